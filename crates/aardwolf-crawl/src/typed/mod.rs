//! Dungeons typed as text. `docs/making-dungeons.md` describes the format.

mod entry;
mod furnish;
mod legend;
mod link;
mod outline;
mod plan;
mod wire;
mod words;

use aardwolf_data::{Cause, LoadError, decode_text, names::Lookup};
use legend::Grammar;
use outline::{Outline, Section};
use plan::{Budget, Legend, Plan};
use words::{At, Fault, Parsed, Word};

use crate::{Dungeon, Facing, Level, Place};

/// The version of the format. A file that states none has version 1.
const FORMAT: u8 = 1;

/// Says what is wrong, if anything, with asking a folder for the art of this name.
type ArtCheck<'a> = &'a dyn Fn(&str, &str) -> Result<(), Cause>;

#[derive(Clone, Copy, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum Setting {
    Format,
    Title,
    Ending,
    /// The outline takes this one; it is here to be offered for a misspelling.
    Level,
    Theme,
    Walls,
    Floor,
    Ceiling,
    Light,
    Song,
}

impl Dungeon {
    /// Reads a typed dungeon. A bare grid of `#` and `.` is one. Faults name `file`, with their
    /// line and column.
    pub fn from_text(file: &str, bytes: &[u8]) -> Result<Self, LoadError> {
        Self::from_text_with(file, bytes, |_, _| Ok(()))
    }

    /// Like [`from_text`](Self::from_text), but asks `check_art(folder, name)` about each name of
    /// art, so that a wrong one is reported where it stands. The folders are `walls`, `flats`,
    /// `ornaments`, `marks`, `props` and `music`.
    pub fn from_text_with(
        file: &str,
        bytes: &[u8],
        check_art: impl Fn(&str, &str) -> Result<(), Cause>,
    ) -> Result<Self, LoadError> {
        read(&decode_text(file, bytes)?, &Grammar::new(&check_art))
            .map_err(|Fault(at, cause)| cause.at_column(file, at.line, at.column))
    }
}

/// What is said of the whole dungeon, wherever in the file.
#[derive(Default)]
struct Story {
    title: String,
    ending: Vec<String>,
}

fn read(text: &str, grammar: &Grammar) -> Parsed<Dungeon> {
    let Outline { shared, levels: sections } = Outline::new(text)?;
    let (mut budget, mut story) = (Budget::new(), Story::default());
    let (mut levels, mut plans) = (Vec::new(), Vec::new());
    // Settings come first, so that a later format is refused for its number and not its words.
    for (number, section) in sections.iter().enumerate() {
        let (width, height) = (section.width(), section.rows.len());
        budget.spend(width * height + Budget::ENTRY * shared.settings.len(), section.at)?;
        let mut level = Level::new(width, height).map_err(|cause| section.at.blame(cause))?;
        level.name = section.name.to_owned();
        let mut repeated = Story::default();
        settle(&shared, grammar, &mut level, if number == 0 { &mut story } else { &mut repeated })?;
        settle(section, grammar, &mut level, &mut story)?;
        levels.push(level);
    }
    let legend = Legend::built_in(grammar)?.with(&shared, grammar, &mut budget)?;
    for (section, level) in sections.iter().zip(&mut levels) {
        let plan = Plan::new(section, &legend.with(section, grammar, &mut budget)?, &mut budget)?;
        furnish::furnish(level, &plan)?;
        wire::wire(level, &plan, &mut budget)?;
        plans.push(plan);
    }
    link::link(&mut levels, &plans, &mut budget)?;
    let top = sections[0].rows[0].at;
    let start = find_start(&levels, &plans, top)?;
    let dungeon = Dungeon::new(levels, start).map_err(|cause| top.blame(cause))?;
    Ok(Dungeon { title: story.title, ending: story.ending.join("\n"), ..dungeon })
}

/// Applies a section's settings.
fn settle(
    section: &Section,
    grammar: &Grammar,
    level: &mut Level,
    story: &mut Story,
) -> Parsed<()> {
    let names = Lookup::<Setting>::variants("setting");
    for &(key, value) in &section.settings {
        match key.meaning(&names)? {
            Setting::Format if value.text.parse() != Ok(FORMAT) => {
                let Word { text, at } = value;
                return Err(
                    at.fault(format!("this is format {text}, but this program reads {FORMAT}"))
                );
            }
            Setting::Format | Setting::Level => {}
            Setting::Title => story.title = value.text.to_owned(),
            Setting::Ending => story.ending.push(value.text.to_owned()),
            Setting::Theme => {
                let theme = grammar.art("walls", value)?;
                for flat in ["floor", "ceiling"] {
                    grammar.art("flats", Word { text: &format!("{theme}-{flat}"), ..value })?;
                }
                level.set_theme(&theme);
            }
            Setting::Walls => level.set_own_wall(&grammar.art("walls", value)?),
            Setting::Floor => level.floor = grammar.art("flats", value)?,
            Setting::Ceiling => level.ceiling = grammar.art("flats", value)?,
            Setting::Light => level.light = value.number(Level::FULL_LIGHT)?,
            Setting::Song => level.song = Some(grammar.art("music", value)?),
        }
    }
    Ok(())
}

/// The cell marked as the start, or else the first floor of the first level.
fn find_start(levels: &[Level], plans: &[Plan], top: At) -> Parsed<(Place, Facing)> {
    let spots = plans
        .iter()
        .zip(0..u8::MAX)
        .flat_map(|(plan, level)| plan.spots.iter().map(move |s| (level, s)));
    let mut starts = spots.filter(|(_, spot)| spot.entry.start);
    let (level, (pos, facing)) = match (starts.next(), starts.next()) {
        (_, Some((_, second))) => return Err(second.at.fault("the dungeon already has a start")),
        (Some((level, spot)), None) => {
            let outlook = levels[usize::from(level)].outlook(spot.pos);
            (level, (spot.pos, spot.entry.facing.unwrap_or(outlook)))
        }
        (None, None) => {
            let solid =
                || top.fault("there is nowhere to stand; floor is `.` and the start is `@`");
            (0, levels[0].first_floor().ok_or_else(solid)?)
        }
    };
    Ok((Place { level, pos }, facing))
}
