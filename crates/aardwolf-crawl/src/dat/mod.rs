//! Dungeon Master's `DUNGEON.DAT`, from the Atari ST, Amiga or PC, packed or plain.

mod fields;
mod ornaments;
mod packed;
mod sections;
mod sensors;
mod squares;
mod text;
mod things;

use std::collections::BTreeMap;

use aardwolf_data::{Cause, LoadError};
use fields::{bits, facing_at, flag, pos_at};
use ornaments::Ornaments;
use sections::{MapHead, Sections};
use sensors::Reading;
use squares::Square;
use things::{Kind, Lists, Thing};

use crate::{
    Cell, Dungeon, Facing, Level, Lying, Ornament, Place, Pos, Quarter, Stairs, model::Trigger,
};

/// The light of a map that needs torches. The file's own torches are not brought over.
const GLOOM: u8 = 55;

impl Dungeon {
    /// Reads a `DUNGEON.DAT`: its geometry, doors, stairs, pits, teleporters, plates, switches,
    /// inscriptions and keys. [`left_out`](Self::left_out) then tells what else it holds.
    pub fn from_dat(file: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        read(bytes).map_err(|cause| cause.in_file(file))
    }
}

fn read(bytes: &[u8]) -> Result<Dungeon, Cause> {
    let bytes = packed::unpack(bytes)?;
    let sections = Sections::new(&bytes)?;
    let mut reader = Reader {
        sections: &sections,
        lists: Lists::new(&sections),
        next_list: 0,
        left_out: BTreeMap::new(),
    };
    let maps = sections.header.maps.iter().zip(0..u8::MAX);
    let levels = maps.map(|(head, number)| reader.level(head, number)).collect::<Result<_, _>>()?;
    let start = sections.header.start;
    let (pos, facing) = (pos_at(start, 0), facing_at(start, 10));
    let left_out = reader.left_out.iter().map(|(what, count)| format!("{what}: {count}")).collect();
    Ok(Dungeon { left_out, ..Dungeon::new(levels, (Place { level: 0, pos }, facing))? })
}

struct Reader<'a> {
    sections: &'a Sections<'a>,
    lists: Lists<'a>,
    next_list: usize,
    left_out: BTreeMap<&'static str, usize>,
}

impl<'a> Reader<'a> {
    fn level(&mut self, head: &MapHead, number: u8) -> Result<Level, Cause> {
        let cut = || Cause::Invalid(format!("map {} ends past the map data", number + 1));
        let mut data = self.sections.map_data.get(head.data_at.into()..).ok_or_else(cut)?;
        let mut take = |count: usize| data.split_off(..count).ok_or_else(cut);
        let squares = take(head.width() * head.height())?;
        let _creature_types = take(bits(head.counts, 4, 4).into())?;
        let ornaments = Ornaments {
            head,
            walls: take(bits(head.ornaments, 0, 4).into())?,
            floors: take(bits(head.ornaments, 8, 4).into())?,
            seed: Ornaments::seed(head, number, self.sections.header.salt),
        };

        let mut level = Level::new(head.width(), head.height())?;
        level.set_theme(Level::THEMES[usize::from(head.depth()) % Level::THEMES.len()]);
        if bits(head.counts, 12, 4) > 0 {
            level.light = GLOOM;
        }
        let mut contents = Vec::new();
        for (index, square) in squares.iter().copied().map(Square).enumerate() {
            let pos = Pos { x: (index / head.height()) as i16, y: (index % head.height()) as i16 };
            let things = if square.has_things() { self.next_things()? } else { Vec::new() };
            let place = Place { level: number, pos };
            level.set_cell(pos, square.cell(place, &things, &self.sections.header.maps));
            contents.push((pos, square, things));
        }
        for (pos, square, things) in contents {
            face_stairs_out(&mut level, pos);
            for thing in things {
                self.place(&mut level, pos, thing, &ornaments)?;
            }
            let faces = Facing::ALL.map(Some).into_iter().chain([None]);
            for face in faces.filter(|&face| square.allows_ornament(face)) {
                if let Some(ornament) = ornaments.random(pos, face) {
                    let fixture = level.fixture_mut((pos, face));
                    if fixture.sensors.is_empty() && fixture.text.is_none() {
                        fixture.ornament.get_or_insert(ornament);
                    }
                }
            }
        }
        Ok(level)
    }

    fn next_things(&mut self) -> Result<Vec<Thing<'a>>, Cause> {
        let short = || Cause::invalid("more squares have things than there are lists of them");
        let &first = self.sections.lists.get(self.next_list).ok_or_else(short)?;
        self.next_list += 1;
        self.lists.follow(first)
    }

    fn place(
        &mut self,
        level: &mut Level,
        pos: Pos,
        thing: Thing,
        ornaments: &Ornaments,
    ) -> Result<(), Cause> {
        let on_wall = matches!(level.cell(pos), Cell::Wall(_));
        let site = (pos, on_wall.then_some(Facing::North.turned(thing.side)));
        let mut items = vec![thing];
        match thing.kind {
            Kind::Door | Kind::Teleporter | Kind::Projectile | Kind::Explosion => return Ok(()),
            // The sequel keeps other data in texts with these bits.
            Kind::Text if bits(thing.words[0], 1, 2) != 0 => self.leave_out("other mechanisms"),
            Kind::Text => {
                let words = self.sections.text.get(usize::from(thing.words[0] >> 3)..);
                let words = words
                    .ok_or_else(|| Cause::invalid("a text starts past the end of the texts"))?;
                let fixture = level.fixture_mut(site);
                (fixture.text, fixture.text_hidden) =
                    (Some(text::decode(words)), !flag(thing.words[0], 0));
            }
            Kind::Sensor => {
                let sensor = match sensors::read(thing.words, on_wall, level) {
                    Reading::Sensor(sensor) => Some(sensor),
                    Reading::Eased(sensor) => {
                        self.leave_out("demands for items other than keys");
                        Some(sensor)
                    }
                    Reading::Inert => None,
                    Reading::LeftOut(what) => {
                        self.leave_out(what);
                        None
                    }
                };
                let fixture = level.fixture_mut(site);
                fixture.sensors.extend(sensor);
                let listed = ornaments.listed(thing.words[1] >> 12, on_wall);
                // Whatever a touch works must look as if it can be worked.
                fixture.ornament =
                    match (fixture.sensors.first().map(|sensor| sensor.trigger), listed) {
                        (Some(Trigger::Lock(key)), _) => Some(Ornament::Lock(key)),
                        (Some(Trigger::Touch), Some(Ornament::Decor(_) | Ornament::Lock(_))) => {
                            Some(Ornament::Button)
                        }
                        (_, listed) => listed.or(fixture.ornament.take()),
                    };
            }
            // What they hold is put on the floor, since a key may be among it.
            Kind::Creatures | Kind::Chest => {
                self.leave_out(if thing.kind == Kind::Chest {
                    "chests"
                } else {
                    "groups of creatures"
                });
                items = self.lists.follow(thing.words[0])?;
            }
            Kind::Weapon => self.leave_out("weapons"),
            Kind::Clothing => self.leave_out("pieces of clothing"),
            Kind::Scroll => self.leave_out("scrolls"),
            Kind::Potion | Kind::Miscellaneous => {}
        }
        for item in items.into_iter().filter_map(Thing::item) {
            level
                .fixture_mut(site)
                .items
                .push(Lying { item, quarter: Quarter::clockwise(thing.side) });
        }
        Ok(())
    }

    fn leave_out(&mut self, what: &'static str) {
        *self.left_out.entry(what).or_default() += 1;
    }
}

/// A flight lets out to the north or east, unless wall or more stairs are there.
fn face_stairs_out(level: &mut Level, pos: Pos) {
    if let Cell::Stairs(stairs) = level.cell(pos)
        && let Cell::Wall(_) | Cell::Stairs(_) = level.cell(pos.step(stairs.exit))
    {
        level.set_cell(pos, Cell::Stairs(Stairs { exit: stairs.exit.reversed(), ..stairs }));
    }
}
