//! One floor in play.

mod counts;
mod setup;
mod soundness;

use std::collections::BTreeMap;

use aardwolf_data::{
    Compass, Difficulty, Edition, Enemy, EnemyChanges, Family, LevelId, limits, stored::at_most,
};
pub use counts::{Count, Counts};
use serde::{Deserialize, Serialize};
pub use setup::Start;

use crate::{
    Angle, Cell, Door, Event, Eye, Flash, Grid, Input, Item, ListedSprite, Player, Point, Pushwall,
    Rules, Status, Tics, TilePos, Visited,
    actor::{Roster, Slot},
    area::{Areas, Ground},
    grid::Bordered,
    occupancy::Occupant,
    player::{Cheats, Face, Flashes, Victory},
    random::Dice,
    sound::Voice,
    view::Pass,
};

/// How play on a floor ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    /// By the elevator.
    Exit,
    /// By the secret elevator.
    SecretExit,
    /// By taking the Spear of Destiny.
    SpearTaken,
    /// By winning the episode.
    Victory,
    /// By dying.
    Died,
    /// By a cheat.
    Warp(LevelId),
}

impl Outcome {
    /// A word for listings: `exit`, `secret-exit`, `victory` or `died`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Exit | Self::SpearTaken | Self::Warp(_) => "exit",
            Self::SecretExit => "secret-exit",
            Self::Victory => "victory",
            Self::Died => "died",
        }
    }
}

/// Something unseen that a map puts on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mark {
    /// No mark.
    Nothing,
    /// Turns a patrol.
    Arrow(Compass),
    /// A secret wall that has not been pushed yet.
    Pushwall,
    /// Stepping here wins the episode.
    Exit,
}

impl Bordered for Mark {
    const OUTSIDE: Self = Self::Nothing;
}

/// Far more than a full map and all that its enemies drop.
const MOST_STORED_ITEMS: usize = 16 * limits::MAP_TILES;

/// What the last step left for listeners. It is not stored, and does not tell two worlds apart.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scratch {
    pub visited: Visited,
    pub events: Vec<Event>,
}

impl PartialEq for Scratch {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// One floor in play. It holds all of its own state, so a clone or a stored copy goes on
/// identically. Deserialising refuses a world that play could not have made safe to step.
/// That check is in the [`Deserialize`] trait, not in the inherent function of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(remote = "Self")]
pub struct World {
    pub(crate) rules: Rules,
    pub(crate) family: Family,
    pub(crate) edition: Edition,
    pub(crate) difficulty: Difficulty,
    pub(crate) level: LevelId,
    pub(crate) floor_number: u16,
    pub(crate) changes: BTreeMap<Enemy, EnemyChanges>,

    pub(crate) walls: Grid<Cell>,
    pub(crate) occupants: Grid<Occupant>,
    pub(crate) ground: Grid<Ground>,
    pub(crate) marks: Grid<Mark>,
    pub(crate) explored: Grid<bool>,
    pub(crate) areas: Areas,
    pub(crate) doors: Vec<Door>,
    pub(crate) pushwall: Pushwall,
    #[serde(deserialize_with = "at_most::<MOST_STORED_ITEMS, _, _>")]
    pub(crate) items: Vec<Option<Item>>,
    pub(crate) actors: Roster,

    pub(crate) player: Player,
    pub(crate) status: Status,
    pub(crate) face: Face,
    pub(crate) flashes: Flashes,
    pub(crate) cheats: Cheats,
    pub(crate) counts: Counts,
    pub(crate) time: Tics,

    pub(crate) dice: Dice,
    pub(crate) cosmetic_dice: Dice,
    pub(crate) voice: Voice,
    /// Whether a gun has fired or an enemy been hurt during this step.
    pub(crate) noise: bool,

    /// Where the player stood on killing a boss whose death is replayed.
    pub(crate) kill_spot: Option<Point>,
    pub(crate) victory: Option<Victory>,
    pub(crate) killer: Option<Slot>,
    /// Whether the turn toward the killer has begun.
    pub(crate) dying: bool,
    pub(crate) outcome: Option<Outcome>,

    pub(crate) listed: Vec<ListedSprite>,
    #[serde(skip)]
    pub(crate) scratch: Scratch,
}

impl World {
    /// Plays one step of [`Rules::tics`], and gives what happened. Once there is an
    /// [`outcome`](Self::outcome), nothing more does.
    pub fn step(&mut self, input: Input) -> &[Event] {
        self.scratch.events.clear();
        if self.outcome.is_some() {
            return &[];
        }
        self.voice.run_down(self.tics());
        self.noise = false;
        if self.victory.is_none() {
            self.move_doors();
        }
        self.move_pushwall();
        self.update_player(input.allowed_by(self.rules));
        self.update_actors();
        self.flashes.run_down(self.tics());
        self.view_pass(Pass::Play);
        self.update_boredom();
        self.time += self.rules.tics();
        if let Some(cheat) = input.cheat {
            self.cheat(cheat);
        }
        self.events()
    }

    /// Puts the player anywhere, even inside a wall. A point off the map moves to its edge.
    pub fn place_player(&mut self, position: Point, angle: Angle) {
        let within = |at: i32, tiles: usize| at.clamp(0, tiles as i32 * crate::TILE - 1);
        let (width, height) = (self.walls.width(), self.walls.height());
        self.put_player(Point::new(within(position.x, width), within(position.y, height)));
        self.face_toward(angle);
        self.player.sight_point = self.player.position;
        self.areas.connect_from(self.player.area);
        self.view_pass(Pass::Preview);
    }

    /// What happened during the last step.
    pub fn events(&self) -> &[Event] {
        &self.scratch.events
    }

    /// How play on this floor ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The numbering of its sprites and sounds.
    pub fn family(&self) -> Family {
        self.family
    }

    /// How hard it is.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The level that was set up.
    pub fn level(&self) -> LevelId {
        self.level
    }

    /// The number that the status bar shows for this floor.
    pub fn floor_number(&self) -> u16 {
        self.floor_number
    }

    /// The time spent on this floor.
    pub fn time(&self) -> Tics {
        self.time
    }

    /// Where the player is.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// The figures of the status bar.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// Kills, secrets and treasure.
    pub fn counts(&self) -> &Counts {
        &self.counts
    }

    /// The tint of the screen.
    pub fn flash(&self) -> Flash {
        self.flashes.shown
    }

    /// Walls, doors and the moving pushwall, as rays see them. Off the map is wall 1.
    pub fn walls(&self) -> &Grid<Cell> {
        &self.walls
    }

    /// Every door, row by row from the north.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    /// The wall that is moving, if one is.
    pub fn pushwall(&self) -> Option<&Pushwall> {
        Some(&self.pushwall).filter(|wall| wall.is_moving())
    }

    /// How far rays find any [`CellKind::Pushwall`](crate::CellKind::Pushwall) set back, in 64ths
    /// of a tile. It keeps its last value while no wall moves.
    pub fn pushwall_offset(&self) -> u8 {
        self.pushwall.offset
    }

    /// The scenery, and the pickups not yet taken.
    pub fn items(&self) -> impl Iterator<Item = &Item> {
        self.items.iter().flatten()
    }

    /// Arrows, exit tiles and the pushwalls not yet pushed.
    pub fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    /// The tiles that the player has stood on or seen into. A wall has been seen if it is beside one.
    pub fn explored(&self) -> &Grid<bool> {
        &self.explored
    }

    /// Whether a wall, a blocking object or a door that is not fully open fills a tile.
    pub fn is_obstructed(&self, tile: TilePos) -> bool {
        self.occupants.get(tile).is_fixed()
    }

    /// The point from which the classic view is seen.
    pub fn eye(&self) -> Eye {
        Eye::behind(self.player.position, self.player.angle)
    }

    /// The tiles that the last step's rays passed through.
    pub fn visited(&self) -> &Visited {
        &self.scratch.visited
    }

    /// The items and then the actors that are in the classic view. The original draws the first 49.
    pub fn listed_sprites(&self) -> &[ListedSprite] {
        &self.listed
    }

    /// The length of a step.
    #[inline]
    pub(crate) fn tics(&self) -> i32 {
        self.rules.tics().0 as i32
    }

    pub(crate) fn report(&mut self, event: Event) {
        self.scratch.events.push(event);
    }

    /// A random number for something that is only seen or heard.
    pub(crate) fn roll_for_show(&mut self) -> i32 {
        match self.rules.cosmetics_have_their_own_dice() {
            true => self.cosmetic_dice.roll(),
            false => self.dice.roll(),
        }
    }
}
