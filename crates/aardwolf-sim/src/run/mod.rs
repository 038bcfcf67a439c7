//! A whole game: floor after floor, with the deaths and tallies between them.

mod order;
mod phase;
mod tally;

use std::collections::BTreeMap;

use aardwolf_data::{Cause, Family, Game, LevelId, LoadError};
pub(crate) use order::level_after;
pub use phase::Phase;
use serde::{Deserialize, Serialize};
pub(crate) use tally::Rating;
pub use tally::{Ending, Tally};

use crate::{
    Cheat, Event, Input, Outcome, Start, Status, Tics, World, player::Victory, sound, view::Pass,
};

/// A victory that has not ended by now never will: the hero's way is blocked.
const LONGEST_VICTORY: Tics = Tics(20 * Tics::PER_SECOND);

/// A game from its first floor to its end, driven by [`step`](Self::step) alone.
///
/// It can be cloned and serialised at any step, and goes on identically.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub(crate) world: World,
    /// The world as it was just before the cut to a boss's replay, while that is still shown.
    before_replay: Option<Box<World>>,
    pub(crate) phase: Phase,
    phase_time: Tics,
    /// What the score goes back to after a death.
    pub(crate) entry_score: u32,
    /// How each rated floor was last left.
    pub(crate) ratings: BTreeMap<LevelId, Rating>,
}

impl Run {
    /// Starts a new game.
    ///
    /// # Errors
    /// If the game lacks the level, or the level has no place for the player to start.
    pub fn new(game: &Game, start: Start) -> Result<Self, LoadError> {
        let mut world = World::new(game, start)?;
        grant_last_key(&mut world);
        Ok(world.into())
    }

    /// Plays one step of [`Rules::tics`](crate::Rules::tics), and gives what happened.
    ///
    /// # Errors
    /// If the next level cannot be set up. The game is then over.
    pub fn step(&mut self, game: &Game, input: Input) -> Result<&[Event], LoadError> {
        self.world.scratch.events.clear();
        self.phase_time += self.world.rules.tics();
        let may_go_on = input.proceed || self.phase_time >= self.phase.length();
        match self.phase {
            Phase::Playing => self.play(game, input),
            Phase::ReplayPause if may_go_on => self.enter(Phase::ReplayCaption),
            Phase::ReplayCaption if may_go_on => {
                self.before_replay = None;
                self.enter(Phase::Playing);
            }
            Phase::Dying if self.world.turn_to_killer() => self.enter(Phase::Dead),
            Phase::Dead if may_go_on => self.lose_life(game)?,
            Phase::Leaving(outcome) if may_go_on => self.leave(game, outcome)?,
            Phase::Tally(tally) if may_go_on => {
                self.world.award(tally.bonus());
                self.entry_score = self.world.status.score;
                self.enter(Phase::Tallied(tally));
            }
            Phase::Tallied(tally) if may_go_on => {
                let next = level_after(game, self.world.level, tally.by_secret_exit);
                self.go_to(game, next)?;
            }
            _ => {}
        }
        Ok(self.events())
    }

    /// The floor as it is to be shown.
    pub fn world(&self) -> &World {
        match (&self.before_replay, self.phase) {
            (Some(before), Phase::ReplayPause | Phase::ReplayCaption) => before,
            _ => &self.world,
        }
    }

    /// What is going on.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// For how long the phase has lasted.
    pub fn phase_time(&self) -> Tics {
        self.phase_time
    }

    /// What happened during the last step.
    pub fn events(&self) -> &[Event] {
        self.world.events()
    }

    /// Ends the game, as losing the last life would.
    pub fn give_up(&mut self) {
        self.enter(Phase::GameOver);
    }

    /// Sets the floor up afresh from an edited `game`. The player keeps the status, and the place
    /// if it is still free. Outside play there is nothing to do: the next floor comes from `game`.
    ///
    /// # Errors
    /// If the level can no longer be set up. Nothing changes then.
    pub fn reload(&mut self, game: &Game) -> Result<(), LoadError> {
        if self.phase != Phase::Playing {
            return Ok(());
        }
        let mut world = self.set_up(game, self.world.level)?;
        let player = self.world.player;
        if world.has_room(player.position, crate::Player::HALF_WIDTH) {
            world.place_player(player.position, player.angle);
            world.player.turn_remainder = player.turn_remainder;
        }
        world.time = self.world.time;
        world.status.attack = Default::default();
        (self.world, self.before_replay) = (world, None);
        Ok(())
    }

    /// Checks that a stored run can be shown and played on with `game`.
    ///
    /// # Errors
    /// If it is of another family, or on a level that the game lacks.
    pub fn validate(&self, game: &Game) -> Result<(), Cause> {
        let (name, world) = (&game.name, self.world());
        if world.family != game.family {
            Err(Cause::invalid(format!("it was not made with {name}")))
        } else if !game.levels.contains_key(&world.level) {
            Err(Cause::invalid(format!("it is on level {}, which {name} lacks", world.level)))
        } else {
            Ok(())
        }
    }

    fn enter(&mut self, phase: Phase) {
        (self.phase, self.phase_time) = (phase, Tics(0));
    }

    fn play(&mut self, game: &Game, mut input: Input) {
        let is_lost =
            |cheat: &mut Cheat| matches!(cheat, Cheat::Warp(to) if !game.levels.contains_key(to));
        input.cheat.take_if(is_lost);
        let world = &mut self.world;
        let awaits_replay = world.kill_spot.is_some() && world.victory.is_none();
        self.before_replay = awaits_replay.then(|| Box::new(world.clone()));
        world.step(input);
        if world.victory_time() >= Some(LONGEST_VICTORY) {
            world.outcome.get_or_insert(Outcome::Victory);
        }
        if let Some(before) = &mut self.before_replay
            && matches!(world.victory, Some(Victory::Replay { .. }))
        {
            before.flashes = Default::default();
            self.enter(Phase::ReplayPause);
        }
        self.notice_outcome();
    }

    /// Leaves play if the floor has ended. The world stays as its last step left it.
    pub(crate) fn notice_outcome(&mut self) {
        match self.world.outcome {
            Some(Outcome::Died) => self.enter(Phase::Dying),
            Some(outcome) => {
                if outcome == Outcome::SpearTaken {
                    self.world.play(sound::SPEAR_TAKEN);
                }
                self.enter(Phase::Leaving(outcome));
            }
            None => {}
        }
    }

    fn lose_life(&mut self, game: &Game) -> Result<(), LoadError> {
        let Status { lives, next_life, glance, .. } = self.world.status;
        let Some(lives) = lives.checked_sub(1) else {
            self.give_up();
            return Ok(());
        };
        self.world.status = Status { lives, next_life, glance, ..Status::default() };
        self.begin_floor(game, self.world.level)
    }

    fn leave(&mut self, game: &Game, outcome: Outcome) -> Result<(), LoadError> {
        self.world.flashes = Default::default();
        match outcome {
            Outcome::Exit | Outcome::SecretExit => {
                self.world.status.keys = 0;
                let tally = Tally::of(game, &self.world);
                if let Some(rating) = tally.rating() {
                    self.ratings.insert(self.world.level, rating);
                }
                self.enter(Phase::Tally(tally));
                Ok(())
            }
            Outcome::SpearTaken => self.follow_spear(game),
            Outcome::Warp(level) => self.go_to(game, Some(level)),
            Outcome::Victory | Outcome::Died => self.go_to(game, None),
        }
    }

    /// The last floor takes the place of this one around the player, who keeps the keys.
    fn follow_spear(&mut self, game: &Game) -> Result<(), LoadError> {
        let (player, keys) = (self.world.player, self.world.status.keys);
        self.entry_score = self.world.status.score;
        self.go_to(game, Some(order::ANGEL).filter(|level| game.levels.contains_key(level)))?;
        let world = &mut self.world;
        if self.phase == Phase::Playing && world.walls.contains(player.tile) {
            world.status.keys = keys;
            world.put_player(player.position);
            world.face_toward(player.angle);
            world.view_pass(Pass::Preview);
        }
        Ok(())
    }

    /// With no level to go to, the game is won.
    fn go_to(&mut self, game: &Game, level: Option<LevelId>) -> Result<(), LoadError> {
        match level {
            Some(level) => self.begin_floor(game, level)?,
            None => self.enter(Phase::Won(Ending::of(game, self.world.level, &self.ratings))),
        }
        Ok(())
    }

    fn begin_floor(&mut self, game: &Game, level: LevelId) -> Result<(), LoadError> {
        let retry = self.phase == Phase::Dead;
        self.world = self.set_up(game, level).inspect_err(|_| self.give_up())?;
        self.world.status.score = self.entry_score;
        grant_last_key(&mut self.world);
        self.world.report(Event::FloorBegan { retry });
        self.enter(Phase::Playing);
        Ok(())
    }

    /// A level with this player in it. Where the original seeds from the clock, the dice go on.
    fn set_up(&self, game: &Game, level: LevelId) -> Result<World, LoadError> {
        let World { difficulty, rules, dice, status, cheats, .. } = self.world;
        let world = World::new(game, Start { level, difficulty, rules, seed: dice.0 })?;
        Ok(World { status, cheats, ..world })
    }
}

/// The Angel's floor begins behind a locked door, for all but the player who has just come to it.
fn grant_last_key(world: &mut World) {
    if world.family == Family::Spear && world.level == order::ANGEL {
        world.status.gain_key(0);
    }
}

/// Goes on from a floor that is in play.
impl From<World> for Run {
    fn from(world: World) -> Self {
        Self {
            entry_score: world.status.score,
            world,
            before_replay: None,
            phase: Phase::Playing,
            phase_time: Tics(0),
            ratings: BTreeMap::new(),
        }
    }
}
