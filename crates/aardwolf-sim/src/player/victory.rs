//! The two ways in which an episode is seen to be won: the hero's run, and a boss's death replayed.

use aardwolf_data::{Compass, Family};
use serde::{Deserialize, Serialize};

use crate::{
    Angle, Class, Event, Outcome, Player, TILE, Tics, World,
    actor::{Pose, Sequence, Slot},
};

const SOUTH: i32 = 270;
const GLIDE_DEGREES_PER_TIC: i32 = 3;
const GLIDE_SPEED: i32 = 4096;
/// How far north of the exit tile's north edge the view comes to rest.
const GLIDE_LENGTH: i32 = 5 * TILE + 12288;
const RUNNER_TILES: u8 = 6;
const NEAREST_CAMERA: i32 = TILE * 5 / 4;
const CAMERA_STEP: usize = 4096;
const REPLAY_LABEL: u16 = 1;

/// While a victory is shown, doors and gunners stand still and the player cannot be hurt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Victory {
    Run { since: Tics },
    Replay { since: Tics },
}

impl World {
    /// For how long a victory has been showing, if one has begun. The controls do nothing then.
    pub fn victory_time(&self) -> Option<Tics> {
        let (Victory::Run { since } | Victory::Replay { since }) = self.victory?;
        Some(Tics(self.time.0.saturating_sub(since.0)))
    }

    /// Whether the weapon and a demo's label are drawn. Wolfenstein hides both for a victory.
    pub fn shows_overlays(&self) -> bool {
        self.victory.is_none() || self.family == Family::Spear
    }

    /// The sprite that blinks over the replay of a boss's death, while it is lit.
    pub fn replay_label(&self) -> Option<u16> {
        let is_lit = self.victory_time()?.0 & 32 != 0;
        (is_lit && matches!(self.victory, Some(Victory::Replay { .. }))).then_some(REPLAY_LABEL)
    }

    /// Each push that ends on an exit tile does this, so a step can make two runners.
    pub(super) fn begin_victory_run(&mut self) {
        self.victory = Some(Victory::Run { since: self.time });
        if self.family == Family::Spear {
            return;
        }
        let pose = Pose::first(Class::Runner, Sequence::Chase);
        if let Some(slot) = self.place_actor(self.player.tile.toward(Compass::South), pose) {
            let runner = &mut self.actors[slot];
            runner.position = self.player.position;
            runner.direction = Some(Compass::North);
            runner.counter = RUNNER_TILES;
        }
    }

    /// Turns the view south, never by way of 0°, and draws it back through whatever is there.
    pub(super) fn glide(&mut self) {
        let most = GLIDE_DEGREES_PER_TIC * self.tics();
        let angle = self.player.angle;
        self.face_toward(angle.turned((SOUTH - angle.degrees()).clamp(-most, most)));
        let rest = (i32::from(self.player.tile.y) * TILE).saturating_sub(GLIDE_LENGTH);
        let (y, speed) = (self.player.position.y, GLIDE_SPEED * self.tics());
        if y > rest {
            self.player.position.y = y.saturating_sub(speed).max(rest);
        }
    }

    /// Cuts to a view of the boss dying again, or after that wins the game.
    pub(crate) fn replay_death(&mut self, boss: Slot) {
        if self.victory.is_some() {
            self.outcome = Some(Outcome::Victory);
            return;
        }
        self.victory = Some(Victory::Replay { since: self.time });
        let target = self.actors[boss].position;
        let kill_spot = self.kill_spot.unwrap_or(self.player.position);
        let angle = Angle::bearing(kill_spot, target);
        let camera = (NEAREST_CAMERA..i32::MAX)
            .step_by(CAMERA_STEP)
            .map(|distance| target - angle.stride(distance))
            .take_while(|camera| self.walls.contains(camera.tile()))
            .find(|&camera| self.has_room(camera, Player::HALF_WIDTH))
            .unwrap_or(kill_spot);
        self.face_toward(angle);
        self.player =
            Player { position: camera, tile: camera.tile(), sight_point: camera, ..self.player };
        self.enter(boss, Sequence::Replay);
        self.report(Event::ReplayBegan);
    }
}
