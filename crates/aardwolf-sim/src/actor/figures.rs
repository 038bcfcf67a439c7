//! An enemy's figures, once a pack's changes are applied.

use aardwolf_data::{EnemyChanges, Family};

use super::{
    Class,
    kind::{Haste, Loot},
};
use crate::{Object, TILE, Weapon, World};

/// The greatest speed that a pack can give.
pub(crate) const FASTEST: i32 = TILE;

impl World {
    fn changed<T>(&self, class: Class, figure: impl Fn(&EnemyChanges) -> Option<T>) -> Option<T> {
        let Class::Enemy(enemy) = class else { return None };
        figure(self.changes.get(&enemy)?)
    }

    pub(crate) fn hit_points_of(&self, class: Class) -> i16 {
        let by_difficulty = self.changed(class, |changes| changes.hit_points);
        by_difficulty.unwrap_or(class.kind().hit_points)[self.difficulty as usize]
    }

    pub(crate) fn speed_of(&self, class: Class) -> i32 {
        self.changed(class, |changes| changes.speed).unwrap_or(class.kind().speed).clamp(0, FASTEST)
    }

    /// The speed on being alerted of an actor that has had `speed`.
    pub(crate) fn chase_speed_of(&self, class: Class, speed: i32) -> i32 {
        let kind = class.kind();
        // A pack that changes only the patrolling speed leaves the chase as it was.
        let speed = self.changed(class, |changes| changes.speed).map_or(speed, |_| kind.speed);
        let own = match kind.haste {
            Haste::Times(factor) => speed * factor,
            Haste::To(speed) => speed,
        };
        self.changed(class, |changes| changes.chase_speed).unwrap_or(own).clamp(0, FASTEST)
    }

    pub(crate) fn points_of(&self, class: Class) -> u32 {
        let changed = self.changed(class, |changes| changes.points);
        changed.map_or(class.kind().points, |points| points.try_into().unwrap_or(0))
    }

    pub(crate) fn loot_of(&self, class: Class) -> Option<Object> {
        loot(
            class,
            self.changed(class, |changes| changes.drop),
            self.family,
            self.status.best_weapon,
        )
    }
}

/// What an enemy leaves to a player whose best weapon is `best`, if a pack has given it `code`.
pub(super) fn loot(
    class: Class,
    code: Option<u16>,
    family: Family,
    best: Weapon,
) -> Option<Object> {
    match (code, class.kind().loot) {
        (Some(code), _) => Object::from_code(code, family),
        (_, Loot::Nothing) => None,
        (_, Loot::Gun) if best < Weapon::MachineGun => Some(Object::MACHINE_GUN),
        (_, Loot::Gun | Loot::Clip) => Some(Object::DROPPED_CLIP),
        (_, Loot::GoldKey) => Some(Object::GOLD_KEY),
    }
}
