//! A dungeon crawl as a deterministic simulation: a party that steps from cell to cell among
//! doors, pits, levers and creatures.
//!
//! A [`Dungeon`] comes from typed text, from a `DUNGEON.DAT`, or from a Wolfenstein level. A
//! [`Crawl`] plays it. Nothing here draws, or touches a clock or a disk.
//!
//! ```
//! use aardwolf_crawl::{Crawl, Dungeon, Event, Input, Move, Outcome};
//!
//! let dungeon = Dungeon::from_text("short.txt", b"#####\n#@.*#\n#####")?;
//! let mut crawl = Crawl::new(dungeon);
//! assert_eq!(crawl.step(Input::Move(Move::Forward)), [Event::Stepped]);
//! crawl.step(Input::Move(Move::Forward));
//! assert_eq!(crawl.outcome(), Some(Outcome::Escaped));
//! # Ok::<(), aardwolf_data::LoadError>(())
//! ```

mod dat;
mod model;
mod rules;
mod typed;
mod wolfenstein;

pub use model::{
    Cell, Creature, CreatureKind, Door, DoorStyle, Dungeon, Facing, Fixture, Item, Level, Lying,
    Ornament, Pit, Place, Pos, Quarter, Stairs, Teleporter, TrickWall,
};
pub use rules::{Crawl, Event, Input, Missile, Move, Outcome, Party, Reach};
