//! The words that say what is on a tile.

use strum::VariantArray;

use crate::{
    Cause, Compass, Difficulty, Enemy, Family, Game, Lock, Thing, Tile, WallId,
    names::{self, Lookup},
};

/// What a map says of the plane of walls. The rest is inferred.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ground {
    /// Floor of whichever area its room gets.
    Floor,
    /// Floor that gives its room this area.
    Area(u8),
    /// A door that is passed whichever way it can be.
    Door(Lock),
    /// Exactly this code.
    Code(u16),
}

/// What a map says of the plane of things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Occupant {
    /// A start or an enemy that faces wherever it sees farthest, in place of the way given here.
    Unturned(Thing),
    /// Exactly this code.
    Code(u16),
}

/// What one line says of a tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Meaning {
    pub ground: Option<Ground>,
    pub occupant: Option<Occupant>,
}

impl Meaning {
    /// This, with `under` showing through wherever it says nothing.
    pub fn over(self, under: Self) -> Self {
        Self { ground: self.ground.or(under.ground), occupant: self.occupant.or(under.occupant) }
    }
}

#[derive(Clone, Copy)]
enum Word {
    Ground(Ground),
    Thing(Thing),
    ThingCode(u16),
    Passage { east_west: bool },
    Facing(Compass),
    Patrols,
    From(Difficulty),
}

const DOORS: [(&str, Lock); 4] = [
    ("door", Lock::Plain),
    ("gold-door", Lock::Key(0)),
    ("silver-door", Lock::Key(1)),
    ("elevator-door", Lock::Elevator),
];
const PASSAGES: [(&str, bool); 2] = [("east-west", true), ("north-south", false)];
const TIERS: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easiest), ("normal", Difficulty::Normal), ("hard", Difficulty::Hard)];
const TROOPS: [Enemy; 5] =
    [Enemy::Guard, Enemy::Officer, Enemy::Trooper, Enemy::Dog, Enemy::Mutant];

/// The name that `table` gives to `meaning`.
fn name_in<S: AsRef<str>, T: PartialEq>(table: &[(S, T)], meaning: T) -> Option<&str> {
    table.iter().find(|(_, own)| *own == meaning).map(|(name, _)| name.as_ref())
}

/// `thing` turned to face `way`, if it is something that faces.
pub(super) fn turned(thing: Thing, way: Compass) -> Option<Thing> {
    match thing {
        Thing::Start(_) => Some(Thing::Start(way)),
        Thing::Arrow(_) => Some(Thing::Arrow(way)),
        Thing::Troop { enemy, patrols, from, .. } => {
            Some(Thing::Troop { enemy, facing: way, patrols, from })
        }
        _ => None,
    }
}

/// All the words of one game, read and written.
pub(crate) struct Vocabulary {
    pub(super) family: Family,
    /// By code, from 1.
    walls: Vec<String>,
    things: Vec<(String, Thing)>,
    words: Lookup<Word>,
}

impl Vocabulary {
    pub(crate) fn new(game: &Game) -> Self {
        let things = things(game.family);
        let walls = names::walls(game).filter_map(|(name, id)| match id {
            WallId::Code(code) => Some((name, Word::Ground(Ground::Code(code.into())))),
            WallId::Door(_) => None,
        });
        let mut words: Vec<(String, Word)> = walls.collect();
        let mut add = |name: &str, word| words.push((name.into(), word));
        add("floor", Word::Ground(Ground::Floor));
        add("ambush", Word::Ground(Ground::Code(Tile::Ambush.code())));
        add("secret-exit", Word::Ground(Ground::Code(Tile::FIRST_AREA)));
        add("patrols", Word::Patrols);
        for area in 1..Tile::AREAS as u8 {
            add(&format!("area-{area}"), Word::Ground(Ground::Area(area)));
        }
        DOORS.iter().for_each(|&(name, lock)| add(name, Word::Ground(Ground::Door(lock))));
        PASSAGES.iter().for_each(|&(name, east_west)| add(name, Word::Passage { east_west }));
        TIERS.iter().for_each(|&(name, from)| add(name, Word::From(from)));
        Compass::VARIANTS.iter().for_each(|&way| add(way.into(), Word::Facing(way)));
        things.iter().for_each(|(name, thing)| add(name, Word::Thing(*thing)));
        let walls =
            (1..=WallId::LAST_CODE).map(|code| game.wall_name(WallId::Code(code))).collect();
        Self { family: game.family, walls, things, words: Lookup::new("tile or thing", words) }
    }

    /// Whether `name` means something in a map.
    pub(crate) fn has(&self, name: &str) -> bool {
        Self::raw_code(name).or_else(|| self.words.get(name)).is_some()
    }

    fn raw_code(name: &str) -> Option<Word> {
        let name = names::tidy(name);
        let code = |prefix| name.strip_prefix(prefix)?.parse().ok();
        let tile = code("tile-").map(|code| Word::Ground(Ground::Code(code)));
        tile.or_else(|| code("thing-").map(Word::ThingCode))
    }

    /// What a list of words says, such as `guard north patrols hard`.
    pub(super) fn meaning(&self, words: &str) -> Result<Meaning, Cause> {
        let (mut ground, mut occupant) = (None, None);
        let (mut passage, mut facing, mut from, mut patrols) = (None, None, None, None);
        let mut taken = [None; 6];
        for name in words.split(|c: char| c.is_whitespace() || c == ',').filter(|w| !w.is_empty()) {
            let (slot, ()) = match Self::raw_code(name).map_or_else(|| self.words.find(name), Ok)? {
                Word::Ground(said) => (0, ground = Some(said)),
                word @ (Word::Thing(_) | Word::ThingCode(_)) => (1, occupant = Some(word)),
                Word::Passage { east_west } => (2, passage = Some(east_west)),
                Word::Facing(way) => (3, facing = Some(way)),
                Word::From(tier) => (4, from = Some(tier)),
                Word::Patrols => (5, patrols = Some(true)),
            };
            if let Some(earlier) = taken[slot].replace(name) {
                return Err(Cause::invalid(format!("a tile cannot be `{earlier}` and `{name}`")));
            }
        }
        if let Some(Ground::Door(lock)) = ground
            && let Some(east_west) = passage.take()
        {
            ground = Some(Ground::Code(Tile::Door { east_west, lock }.code()));
        }
        let occupant = match occupant {
            Some(Word::Thing(mut thing)) => {
                if let Thing::Troop { patrols: walks, from: tier, .. } = &mut thing {
                    *walks = patrols.take().unwrap_or(*walks);
                    *tier = from.take().unwrap_or(*tier);
                }
                Some(self.occupant(thing, &mut facing)?)
            }
            Some(Word::ThingCode(code)) => Some(Occupant::Code(code)),
            _ => None,
        };
        let unused = [
            (passage.and(taken[2]), "a door"),
            (facing.and(taken[3]), "a start, a turn or an ordinary enemy"),
            (from.and(taken[4]).or(patrols.and(taken[5])), "an ordinary enemy"),
        ];
        match unused.into_iter().find_map(|(name, owner)| name.zip(Some(owner))) {
            Some((name, owner)) => Err(Cause::invalid(format!("`{name}` goes only with {owner}"))),
            None if taken == [None; 6] => Err(Cause::invalid("nothing follows `=`")),
            None => Ok(Meaning { ground, occupant }),
        }
    }

    /// Takes `facing` if `thing` has a use for it.
    fn occupant(&self, mut thing: Thing, facing: &mut Option<Compass>) -> Result<Occupant, Cause> {
        if let Some(faced) = turned(thing, facing.unwrap_or(Compass::East)) {
            match (facing.take(), thing) {
                (Some(_), _) => thing = faced,
                (None, Thing::Arrow(_)) => return Err(Cause::invalid("a turn needs a direction")),
                (None, _) => return Ok(Occupant::Unturned(thing)),
            }
        }
        let code = thing.code(self.family).map(Occupant::Code);
        code.ok_or_else(|| Cause::invalid("only a turn can point between two sides"))
    }

    /// The words for a code of the plane of walls. A door's passage is said only if `passage`.
    pub(crate) fn tile_words(&self, code: u16, passage: bool) -> String {
        let words = match Tile::from_code(code) {
            Tile::Wall(code) => self.walls.get(usize::from(code) - 1).cloned(),
            Tile::Door { east_west, lock } => name_in(&DOORS, lock).map(|door| {
                let way = name_in(&PASSAGES, east_west).filter(|_| passage);
                way.map_or(door.into(), |way| format!("{door} {way}"))
            }),
            Tile::Ambush => Some("ambush".into()),
            Tile::Floor(0) => Some("secret-exit".into()),
            Tile::Floor(area) => Some(format!("area-{area}")),
            Tile::Unzoned => None,
        };
        words.unwrap_or_else(|| format!("tile-{code}"))
    }

    /// The words for a code of the plane of things.
    pub(crate) fn thing_words(&self, code: u16) -> String {
        let words = Thing::from_code(code, self.family).and_then(|thing| match thing {
            Thing::Start(way) => Some(format!("start {}", <&str>::from(way))),
            Thing::Arrow(way) => Some(format!("turn {}", <&str>::from(way))),
            Thing::Troop { enemy: Enemy::Dog, patrols: false, .. } => None,
            Thing::Troop { enemy, facing, patrols, from } => {
                let tier = name_in(&TIERS[1..], from);
                let words = [Some(enemy.into()), Some(facing.into()), patrols.then_some("patrols")];
                Some(words.into_iter().chain([tier]).flatten().collect::<Vec<_>>().join(" "))
            }
            other => name_in(&self.things, other).map(str::to_owned),
        });
        words.unwrap_or_else(|| format!("thing-{code}"))
    }
}

/// Everything that can be placed, before it is turned or given a difficulty.
fn things(family: Family) -> Vec<(String, Thing)> {
    let mut things = vec![
        ("start".into(), Thing::Start(Compass::East)),
        ("turn".into(), Thing::Arrow(Compass::East)),
        ("pushwall".into(), Thing::Pushwall),
        ("exit".into(), Thing::Exit),
        ("corpse".into(), Thing::Corpse),
    ];
    things.extend(names::objects(family).into_iter().map(|(name, c)| (name, Thing::Object(c))));
    for enemy in TROOPS {
        // The DOS games place no dog for the codes of a standing one.
        let (patrols, from) = (enemy == Enemy::Dog, Difficulty::Easiest);
        let thing = Thing::Troop { enemy, facing: Compass::East, patrols, from };
        things.push((<&str>::from(enemy).into(), thing));
    }
    for thing in (1..=Thing::LAST_CODE).filter_map(|code| Thing::from_code(code, family)) {
        match thing {
            Thing::Boss(enemy) => things.push((<&str>::from(enemy).into(), thing)),
            Thing::Ghost(0) => things.push(("ghost".into(), thing)),
            Thing::Ghost(look) => things.push((format!("ghost-{}", look + 1), thing)),
            _ => {}
        }
    }
    things
}
