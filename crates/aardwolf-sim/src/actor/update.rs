//! Each actor's turn: animate, then behave.

use super::{Actor, Marking, Pose, Sequence, Slot, roster::Round, step::Action};
use crate::{Outcome, TilePos, World, occupancy::Occupant, sound};

/// Whether an actor is still there after something that it did.
#[derive(Clone, Copy, PartialEq, Eq)]
#[must_use]
pub(super) enum Fate {
    Stays,
    Vanishes,
}

impl World {
    /// Updates every actor, oldest first, those created on the way included.
    pub(crate) fn update_actors(&mut self) {
        let mut round = Round::default();
        while let Some(slot) = self.actors.next(&mut round) {
            let actor = &self.actors[slot];
            let is_active = actor.awake || self.areas.is_connected(actor.area);
            if is_active && self.update_actor(slot) == Fate::Vanishes {
                self.actors.remove(&mut round);
            }
        }
    }

    fn update_actor(&mut self, slot: Slot) -> Fate {
        let Actor { marking, tile, timer, .. } = self.actors[slot];
        if marking == Marking::Firm {
            self.occupants.set(tile, Occupant::Nothing);
        }
        if timer != 0 && self.animate(slot) == Fate::Vanishes {
            return Fate::Vanishes;
        }
        if let Some(behaviour) = self.actors[slot].pose.step().behaviour
            && self.behave(slot, behaviour) == Fate::Vanishes
        {
            return Fate::Vanishes;
        }
        let tile = self.actors[slot].tile;
        let claims = match marking {
            Marking::Firm => true,
            Marking::Weak => self.occupants.get(tile) == Occupant::Nothing,
            Marking::Never => false,
        };
        if claims {
            self.occupants.set(tile, Occupant::Actor(slot));
        }
        Fate::Stays
    }

    fn animate(&mut self, slot: Slot) -> Fate {
        self.actors[slot].timer -= self.tics() as i16;
        while self.actors[slot].timer <= 0 {
            if let Some(action) = self.actors[slot].pose.step().action
                && self.act(slot, action) == Fate::Vanishes
            {
                return Fate::Vanishes;
            }
            // If the action entered a sequence, this skips that sequence's first step.
            let actor = &mut self.actors[slot];
            let Some(next) = actor.pose.next() else { return Fate::Vanishes };
            actor.pose = next;
            match next.step().tics(self.rules) {
                0 => {
                    actor.timer = 0;
                    break;
                }
                tics => actor.timer += tics,
            }
        }
        Fate::Stays
    }

    fn act(&mut self, slot: Slot, action: Action) -> Fate {
        let Actor { position, area, .. } = self.actors[slot];
        match action {
            Action::Shoot => self.shoot_at_player(slot),
            Action::Bite => self.bite(slot),
            Action::Maul => self.maul(slot),
            Action::Launch => self.launch(slot, 0),
            Action::Salvo(degrees) => {
                self.shoot_at_player(slot);
                self.launch(slot, degrees.into());
            }
            Action::BeginVolley => self.actors[slot].counter = 0,
            Action::ContinueVolley => self.continue_volley(slot),
            Action::Puff => self.leave_smoke(slot),
            Action::Lurch => return self.lurch(slot),
            Action::Cry => self.cry(slot),
            Action::Unsuit => self.unsuit(slot),
            Action::Revive => self.revive(slot),
            Action::ReplayDeath => self.replay_death(slot),
            Action::Win => self.outcome = Some(Outcome::Victory),
            Action::Stomp if self.areas.is_connected(area) => self.play_at(sound::STOMP, position),
            Action::Stomp => {}
            Action::Slurp => self.play(sound::SLURP),
            Action::Pant => self.play(sound::ANGEL_PANTS),
            Action::Shout => self.play_at(sound::HERO_SHOUTS, position),
        }
        Fate::Stays
    }

    /// Starts one of the sequences of the actor's class, if the class has it.
    pub(crate) fn enter(&mut self, slot: Slot, sequence: Sequence) {
        let actor = &mut self.actors[slot];
        let pose = Pose::first(actor.class, sequence);
        if pose.exists() {
            (actor.pose, actor.timer) = (pose, pose.step().tics(self.rules));
        }
    }

    /// Creates an actor in the middle of a tile, a random part of the way through its pose.
    ///
    /// That part may be 0 tics, in which case it glides along without animating.
    pub(crate) fn place_actor(&mut self, tile: TilePos, pose: Pose) -> Option<Slot> {
        let timer = match pose.step().tics(self.rules) {
            0 => 0,
            tics => self.dice.roll() as i16 % tics,
        };
        let slot = self.actors.add(Actor {
            timer,
            area: self.ground.get(tile).area(),
            speed: self.speed_of(pose.class),
            hit_points: self.hit_points_of(pose.class),
            ..Actor::new(pose, tile.centre(), tile)
        })?;
        self.occupants.set(tile, Occupant::Actor(slot));
        Some(slot)
    }
}
