//! The rules of Wolfenstein 3D and Spear of Destiny as a deterministic simulation.
//!
//! A [`World`] is one floor: [`World::step`] takes an [`Input`] and gives [`Event`]s. A [`Run`] is
//! a whole game, with its deaths, tallies and changes of floor. Both hold all of their own state,
//! can be cloned and serialised, and give the same results on every machine.
//!
//! The original aims, wakes enemies and collects items while it draws. So the simulation casts the
//! original's rays itself, and a display only reads the world.

mod actor;
mod area;
mod demo;
mod door;
mod dos_save;
mod event;
mod grid;
mod input;
mod item;
mod line;
mod occupancy;
mod player;
mod pushwall;
mod random;
pub mod ray;
mod rules;
mod run;
mod sound;
mod trace;
mod units;
mod view;
mod world;

pub use actor::{ActorId, ActorView, Class, Traits, Views};
pub use demo::{Playback, Recording};
pub use door::{Door, Motion};
pub use dos_save::DosSave;
pub use event::Event;
pub use grid::{Bordered, Grid};
pub use input::Input;
pub use item::{Item, Object, Pickup};
pub use player::{Cheat, Flash, Player, Status, Weapon};
pub use pushwall::Pushwall;
pub use ray::{Cell, CellKind, Visited};
pub use rules::{Preset, Rules};
pub use run::{Ending, Phase, Run, Tally};
pub use units::{Angle, Fraction, Point, TILE, Tics, TilePos};
pub use view::{Eye, ListedSprite, ViewSize};
pub use world::{Count, Counts, Mark, Outcome, Start, World};

#[cfg(test)]
mod tests;
