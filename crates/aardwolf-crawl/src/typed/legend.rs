//! The grammar of a legend entry: clauses such as `lever holds d`, between commas.

use aardwolf_data::names::{Lookup, tidy};
use strum::VariantArray;

use super::{
    ArtCheck,
    entry::{Entry, Fitting, Wire},
    words::{At, Parsed, Word, Words},
};
use crate::{
    Cell, Creature, CreatureKind, Door, DoorStyle, Facing, Item, Ornament, Pit, Place, Pos, Stairs,
    Teleporter, TrickWall,
    model::{Effect, Scope, Signal, Turn},
};

/// The first word of a clause.
#[derive(Clone, Copy, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Keyword {
    Wall,
    Floor,
    Door,
    Stairs,
    Pit,
    Teleporter,
    Spinner,
    Secret,
    Illusion,
    Exit,
    Start,
    Lever,
    Button,
    LooseBrick,
    Lock,
    Alcove,
    Sconce,
    Fountain,
    Inscription,
    Decor,
    Plate,
    Mark,
    Prop,
    Note,
}

#[derive(Clone, Copy)]
enum Head {
    Keyword(Keyword),
    Item(Item),
    Creature(CreatureKind),
}

const VERBS: [(&str, (Effect, bool)); 5] = [
    ("opens", (Effect::Send(Signal::Set), false)),
    ("shuts", (Effect::Send(Signal::Clear), false)),
    ("toggles", (Effect::Send(Signal::Toggle), false)),
    ("holds", (Effect::Hold, false)),
    ("releases", (Effect::Hold, true)),
];

const DOOR_STYLES: [(&str, DoorStyle); 4] = [
    ("wood", DoorStyle::Wood),
    ("iron", DoorStyle::Iron),
    ("portcullis", DoorStyle::Portcullis),
    ("energy", DoorStyle::Energy),
];

/// A gate has one input for each face of its cell.
const MOST_CONDITIONS: usize = Facing::ALL.len();

/// Reads legend entries.
pub(super) struct Grammar<'a> {
    heads: Lookup<Head>,
    items: Lookup<Item>,
    facings: Lookup<Facing>,
    verbs: Lookup<(Effect, bool)>,
    check_art: ArtCheck<'a>,
}

/// The next word of a clause, which must be one of `choices`.
fn option(words: &mut Words, choices: &[&'static str]) -> Parsed<Option<&'static str>> {
    let Some(Word { text, at }) = words.next() else { return Ok(None) };
    let choice = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text));
    let unknown = || at.fault(format!("`{text}` is not one of: {}", choices.join(", ")));
    choice.copied().map(Some).ok_or_else(unknown)
}

impl<'a> Grammar<'a> {
    pub fn new(check_art: ArtCheck<'a>) -> Self {
        let keywords = Keyword::VARIANTS.iter().map(|&word| (word.into(), Head::Keyword(word)));
        let items = Item::VARIANTS.iter().map(|&item| (item.name(), Head::Item(item)));
        let kinds = CreatureKind::VARIANTS.iter().map(|&kind| (kind.name(), Head::Creature(kind)));
        Self {
            heads: Lookup::new("thing", keywords.chain(items).chain(kinds)),
            items: Lookup::variants("item"),
            facings: Lookup::new("direction", Facing::ALL.map(|way| (<&str>::from(way), way))),
            verbs: Lookup::new("verb", VERBS),
            check_art,
        }
    }

    /// The name of some art, which must be in `folder`.
    pub fn art(&self, folder: &str, word: Word) -> Parsed<String> {
        let name = tidy(word.text);
        (self.check_art)(folder, &name).map_err(|cause| word.at.blame(cause))?;
        Ok(name)
    }

    pub fn entry(&self, text: Word) -> Parsed<Entry> {
        let mut words = Words::new(text)?;
        let mut entry = Entry { weight: text.text.len(), ..Entry::default() };
        loop {
            let head = words.expect("a thing, such as `door` or `torch`")?;
            self.clause(head, &mut words, &mut entry)?;
            if !words.next_clause()? {
                break;
            }
        }
        let is_on_floor = entry.start || entry.creature.is_some() || entry.floor.is_plate;
        let has_floor_things = is_on_floor || entry.floor.fixture != Default::default();
        match entry.cell() {
            Cell::Wall(_) if has_floor_things => {
                Err(text.at.fault("this is a wall, so it cannot have things on its floor"))
            }
            Cell::Wall(_) | Cell::TrickWall(_) => Ok(entry),
            _ => match entry.faces.first() {
                Some(fitting) => {
                    Err(fitting.at.fault("this needs a wall, but the cell is not one"))
                }
                None => Ok(entry),
            },
        }
    }

    fn clause(&self, head: Word, words: &mut Words, entry: &mut Entry) -> Parsed<()> {
        let keyword = match head.meaning(&self.heads)? {
            Head::Keyword(keyword) => keyword,
            Head::Item(item) => {
                entry.floor.fixture.scatter(item);
                return Ok(());
            }
            Head::Creature(kind) => return self.occupant(Some(kind), head.at, words, entry),
        };
        let on_wall = match keyword {
            Keyword::Start => return self.occupant(None, head.at, words, entry),
            Keyword::Plate | Keyword::Mark | Keyword::Prop | Keyword::Note => {
                return self.on_floor(keyword, head.at, words, &mut entry.floor);
            }
            Keyword::Lever => Some(Ornament::Lever),
            Keyword::Button => Some(Ornament::Button),
            Keyword::LooseBrick => Some(Ornament::LooseBrick),
            Keyword::Alcove => Some(Ornament::Alcove),
            Keyword::Sconce => Some(Ornament::Sconce),
            Keyword::Fountain => Some(Ornament::Fountain),
            Keyword::Lock => Some(Ornament::Lock(self.item(words)?)),
            Keyword::Decor => {
                Some(Ornament::Decor(self.art("ornaments", words.expect("a name")?)?))
            }
            Keyword::Inscription => None,
            _ if entry.cell.is_some() => {
                return Err(head.at.fault("a cell can be only one kind of wall or floor"));
            }
            _ => return self.ground(keyword, words, entry).map(|cell| entry.cell = Some(cell)),
        };
        entry.faces.push(self.on_wall(Fitting::showing(on_wall, head.at), words)?);
        Ok(())
    }

    fn item(&self, words: &mut Words) -> Parsed<Item> {
        words.expect("an item")?.meaning(&self.items)
    }

    fn facing(&self, words: &mut Words) -> Parsed<Facing> {
        words.expect("north, east, south or west")?.meaning(&self.facings)
    }

    /// A creature, or the party.
    fn occupant(
        &self,
        kind: Option<CreatureKind>,
        at: At,
        words: &mut Words,
        entry: &mut Entry,
    ) -> Parsed<()> {
        if entry.start || entry.creature.is_some() {
            return Err(at.fault("someone already stands in this cell"));
        }
        entry.start = kind.is_none();
        entry.creature = kind.map(|kind| Creature::new(kind, Facing::North));
        let choices: &[_] = if entry.start { &["facing"] } else { &["facing", "carrying"] };
        while let Some(choice) = option(words, choices)? {
            match (choice, &mut entry.creature) {
                ("carrying", Some(creature)) => {
                    creature.carries.push(self.item(words)?);
                    creature.carries.extend(std::iter::from_fn(|| words.accept_among(&self.items)));
                }
                _ => entry.facing = Some(self.facing(words)?),
            }
        }
        Ok(())
    }

    fn ground(&self, keyword: Keyword, words: &mut Words, entry: &mut Entry) -> Parsed<Cell> {
        let trick = TrickWall { art: 0, open: false, imaginary: false, yields: false };
        let field = Teleporter {
            open: true,
            visible: true,
            to: Place { level: 0, pos: Pos { x: 0, y: 0 } },
            turn: Turn::By(0),
            scope: Scope::Everything,
        };
        let (mut cell, choices): (_, &[_]) = match keyword {
            Keyword::Wall => {
                entry.wall_art = words.next().map(|name| self.art("walls", name)).transpose()?;
                return Ok(Cell::Wall(0));
            }
            Keyword::Stairs => {
                let way = option(words, &["up", "down"])?;
                let up = way.ok_or_else(|| words.missing("`up` or `down`"))? == "up";
                return Ok(Cell::Stairs(Stairs { up, exit: Facing::North, to: None }));
            }
            Keyword::Door => return self.door(words, entry).map(Cell::Door),
            Keyword::Exit => return Ok(Cell::Exit),
            Keyword::Illusion => {
                return Ok(Cell::TrickWall(TrickWall { imaginary: true, ..trick }));
            }
            Keyword::Secret => {
                (Cell::TrickWall(TrickWall { yields: true, ..trick }), &["open", "wired", "when"])
            }
            Keyword::Pit => (
                Cell::Pit(Pit { open: true, hidden: false, imaginary: false, to: None }),
                &["shut", "hidden", "false", "when"],
            ),
            Keyword::Spinner => (
                Cell::Teleporter(Teleporter { visible: false, turn: Turn::By(2), ..field }),
                &["left", "right", "facing", "shut", "when"],
            ),
            Keyword::Teleporter => {
                option(words, &["to"])?;
                let label = words.label()?;
                let level = words.accept("on").then(|| words.expect("a level")?.number(u8::MAX));
                entry.leads_to = Some((label, level.transpose()?));
                (Cell::Teleporter(field), &["facing", "hidden", "shut", "when"])
            }
            _ => return Ok(Cell::Floor),
        };
        while let Some(choice) = option(words, choices)? {
            match (&mut cell, choice) {
                (_, "when") => conditions(words, entry)?,
                (Cell::TrickWall(wall), "open") => wall.open = true,
                (Cell::TrickWall(wall), _) => wall.yields = false,
                (Cell::Pit(pit), "hidden") => pit.hidden = true,
                (Cell::Pit(pit), "false") => pit.imaginary = true,
                (Cell::Pit(pit), _) => pit.open = false,
                (Cell::Teleporter(field), "left") => field.turn = Turn::By(3),
                (Cell::Teleporter(field), "right") => field.turn = Turn::By(1),
                (Cell::Teleporter(field), "facing") => field.turn = Turn::To(self.facing(words)?),
                (Cell::Teleporter(field), "hidden") => field.visible = false,
                (Cell::Teleporter(field), _) => field.open = false,
                _ => {}
            }
        }
        // What opens on a condition is shut until then, and no push changes that.
        match &mut cell {
            _ if entry.when.is_empty() => {}
            Cell::Pit(Pit { open, .. }) | Cell::Teleporter(Teleporter { open, .. }) => {
                *open = false
            }
            Cell::TrickWall(wall) => wall.yields = false,
            _ => {}
        }
        Ok(cell)
    }

    fn door(&self, words: &mut Words, entry: &mut Entry) -> Parsed<Door> {
        let mut door = Door::new(DoorStyle::Wood, true);
        let options = ["open", "button", "lock", "parting", "flimsy", "when"];
        let choices = [&DOOR_STYLES.map(|(name, _)| name)[..], &options].concat();
        while let Some(choice) = option(words, &choices)? {
            match choice {
                "open" => door.shut = 0,
                "button" => door.button = true,
                "lock" => (door.button, door.lock) = (true, Some(self.item(words)?)),
                "parting" => door.parts = true,
                "flimsy" => door.flimsy = true,
                "when" => conditions(words, entry)?,
                _ => {
                    door.style =
                        DOOR_STYLES.iter().find(|s| s.0 == choice).map_or(door.style, |s| s.1)
                }
            }
        }
        Ok(door)
    }

    fn on_wall(&self, mut fitting: Fitting, words: &mut Words) -> Parsed<Fitting> {
        let fixture = &mut fitting.fixture;
        let mut choices = vec!["facing"];
        match fixture.ornament {
            None => {
                fixture.text = Some(words.quoted()?);
                choices.push("hidden");
            }
            Some(Ornament::Alcove) => {
                std::iter::from_fn(|| words.accept_among(&self.items))
                    .for_each(|i| fixture.scatter(i));
                choices.push("wants");
            }
            Some(Ornament::Sconce) if !words.accept("empty") => fixture.scatter(Item::Torch),
            _ => {}
        }
        self.fitting_options(&choices, words, &mut fitting)?;
        Ok(fitting)
    }

    fn on_floor(
        &self,
        keyword: Keyword,
        at: At,
        words: &mut Words,
        floor: &mut Fitting,
    ) -> Parsed<()> {
        let ornament = match keyword {
            Keyword::Note => {
                floor.fixture.text = Some(words.quoted()?);
                floor.fixture.text_hidden = words.accept("hidden");
                return Ok(());
            }
            Keyword::Mark => Some(Ornament::Decor(self.art("marks", words.expect("a name")?)?)),
            Keyword::Prop => {
                let name = self.art("props", words.expect("a name")?)?;
                Some(Ornament::Prop { name, blocks: !words.accept("passable") })
            }
            _ => {
                floor.is_plate = true;
                let hidden = words.accept("hidden");
                self.fitting_options(&["wants"], words, floor)?;
                (!hidden).then_some(Ornament::Plate)
            }
        };
        if ornament.is_some() && floor.fixture.ornament.is_some() {
            return Err(at.fault("a floor can show only one plate, mark or prop"));
        }
        floor.fixture.ornament = ornament.or(floor.fixture.ornament.take());
        Ok(())
    }

    /// Reads the rest of a fitting's clause: its own `choices`, and wires.
    fn fitting_options(
        &self,
        choices: &[&'static str],
        words: &mut Words,
        fitting: &mut Fitting,
    ) -> Parsed<()> {
        let choices = [choices, &VERBS.map(|(name, _)| name)].concat();
        while let Some(choice) = option(words, &choices)? {
            match (choice, self.verbs.get(choice)) {
                (_, Some((effect, invert))) => {
                    let mut targets = vec![words.label()?];
                    targets.extend(std::iter::from_fn(|| words.accept_label()));
                    let delay =
                        words.accept("after").then(|| words.expect("ticks")?.number(u8::MAX));
                    let (delay, once) = (delay.transpose()?.unwrap_or(0), words.accept("once"));
                    let wire = |target| Wire { effect, invert, target, delay, once };
                    fitting.wires.extend(targets.into_iter().map(wire));
                }
                ("facing", _) => fitting.face = Some(self.facing(words)?),
                ("wants", _) => fitting.wants = Some(self.item(words)?),
                _ => fitting.fixture.text_hidden = true,
            }
        }
        Ok(())
    }
}

/// Reads what follows `when`, such as `a b not c`.
fn conditions(words: &mut Words, entry: &mut Entry) -> Parsed<()> {
    loop {
        let on = !words.accept("not");
        let label = match words.accept_label() {
            None if on && !entry.when.is_empty() => break,
            label => label.map_or_else(|| words.label(), Ok)?,
        };
        if entry.when.len() == MOST_CONDITIONS {
            return Err(label.at.fault(format!("`when` takes at most {MOST_CONDITIONS} cells")));
        }
        entry.when.push((label, on));
    }
    entry.when_once = words.accept("once");
    Ok(())
}
