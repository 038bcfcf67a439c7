//! Tests of the rules on small maps. Expected values are the original's, not our own output.

mod bosses;
mod demos;
mod enemies;
mod modern;
mod player;
mod properties;
mod quirks;
mod runs;
mod spear;
mod stage;
