//! Small worlds to test on, and ways to meddle with them.

pub use aardwolf_data::{Compass, Difficulty, Enemy, Family, Game, Level, LevelId, Map, SoundId};

pub use crate::*;
pub(crate) use crate::{
    actor::{Actor, Sequence, Slot},
    occupancy::Occupant,
    random::Dice,
};

pub const IDLE: Input = Input {
    turn: 0,
    forward: 0,
    side_step: 0,
    fire: false,
    operate: false,
    weapon: None,
    proceed: false,
    cheat: None,
};
pub const WALK: Input = Input { forward: Input::WALK, ..IDLE };
pub const FIRE: Input = Input { fire: true, ..IDLE };
pub const OPERATE: Input = Input { operate: true, ..IDLE };
pub const PROCEED: Input = Input { proceed: true, ..IDLE };
pub const ONE_TIC: Rules = Rules::dos(19, 1);

pub fn game_of(family: Family, levels: impl IntoIterator<Item = u16>, map: &str) -> Game {
    let mut game = Game { family, name: "Test".into(), ..Game::default() };
    let map = Map::from_text_in(&game, "map", map).unwrap();
    for level in levels {
        game.set_level(LevelId(level), Level::new("test", map.clone()));
    }
    game
}

pub fn start(rules: Rules) -> Start {
    Start { level: LevelId(0), difficulty: Difficulty::Hard, rules, seed: 0 }
}

pub fn world_under(rules: Rules, map: &str) -> World {
    World::new(&game_of(Family::Wolfenstein, [0], map), start(rules)).unwrap()
}

pub fn world(map: &str) -> World {
    world_under(ONE_TIC, map)
}

/// A corridor in which the player looks east at `thing`, which is `tiles` away.
pub fn duel(thing: &str, tiles: usize) -> String {
    let wall = "#".repeat(tiles + 4);
    format!("Q = {thing}\n{wall}\n#>{}Q.#\n{wall}", ".".repeat(tiles - 1))
}

pub fn tile(x: i32, y: i32) -> TilePos {
    TilePos::new(x, y)
}

impl World {
    /// Gives the same input for some steps, and all that happens.
    pub(crate) fn hold(&mut self, input: Input, steps: usize) -> Vec<Event> {
        (0..steps).flat_map(|_| self.step(input).to_vec()).collect()
    }

    /// Waits, and gives the number of steps that it took.
    pub(crate) fn wait_until(&mut self, is_done: impl Fn(&Self) -> bool) -> usize {
        let waited = (1..5000).find(|_| {
            self.step(IDLE);
            is_done(self)
        });
        waited.expect("it should have happened by now")
    }

    pub(crate) fn slot(&self, place: usize) -> Slot {
        self.actors.order()[place]
    }

    pub(crate) fn actor(&self, place: usize) -> Actor {
        self.actors[self.slot(place)]
    }

    pub(crate) fn edit(&mut self, place: usize) -> &mut Actor {
        let slot = self.slot(place);
        &mut self.actors[slot]
    }

    pub(crate) fn first_of(&self, class: Class) -> Option<Actor> {
        self.actors.iter().find(|actor| actor.class == class).copied()
    }

    pub(crate) fn slay(&mut self, place: usize) {
        self.wound(self.slot(place), 5000);
    }

    /// Starts an attack of the first actor, against a player who cannot die.
    pub(crate) fn provoke(&mut self) {
        self.cheats.invulnerable = true;
        self.edit(0).alerted = true;
        self.enter(self.slot(0), Sequence::Attack);
    }

    /// Sets the dice so that the next roll is this one, and gives the roll after it.
    pub(crate) fn rig(&mut self, roll: i32) -> i32 {
        self.dice = (0..=255).map(Dice).find(|dice| dice.clone().roll() == roll).unwrap();
        let mut ahead = self.dice;
        [ahead.roll(), ahead.roll()][1]
    }
}

pub fn sounds(events: &[Event]) -> Vec<u8> {
    let sound = |event: &Event| match event {
        Event::Sound { id: SoundId(number), .. } => Some(*number),
        _ => None,
    };
    events.iter().filter_map(sound).collect()
}

pub fn blows(events: &[Event]) -> Vec<u16> {
    let blow = |event: &Event| match event {
        Event::Hurt { amount, .. } => Some(*amount),
        _ => None,
    };
    events.iter().filter_map(blow).collect()
}
