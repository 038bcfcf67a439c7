//! What a tool that checks levels needs to know of an enemy.

use std::collections::BTreeSet;

use aardwolf_data::{Enemy, Game};
use strum::VariantArray;

use super::{Class, Pose, Sequence, figures::loot, step::Action};
use crate::{Angle, Object, Weapon};

/// Facts about a kind of enemy in one game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traits {
    /// What it leaves to a player who has only the pistol.
    pub drop: Option<Object>,
    /// Whether it opens doors, locked or not.
    pub opens_doors: bool,
    /// Whether it can be killed.
    pub can_die: bool,
    /// Whether its death, or that of what it turns into, wins the game.
    pub wins: bool,
    /// Every sprite that it, its projectiles and what it turns into can show, in order.
    pub sprites: Vec<u16>,
}

impl Traits {
    /// The facts about `enemy`, with the changes that packs made to it.
    pub fn of(game: &Game, enemy: Enemy) -> Self {
        let class = Class::Enemy(enemy);
        let does = |class, action| poses(class).any(|pose| pose.step().action == Some(action));
        let next_form = does(class, Action::Unsuit).then_some(Class::Enemy(Enemy::Tyrant));
        let projectile = class.kind().projectile.map(|(projectile, _)| projectile);
        let classes = || [Some(class), next_form, projectile].into_iter().flatten();
        let views = |pose: Pose| {
            let turns = (0..8).map(move |eighth| {
                pose.step().views.turn(Angle::new(45 * eighth), Angle::default())
            });
            turns.map(move |turn| pose.sprite(game.family) + turn)
        };
        let code = game.enemies.get(&enemy).and_then(|changes| changes.drop);
        Self {
            drop: loot(class, code, game.family, Weapon::Pistol),
            opens_doors: class.kind().opens_doors,
            can_die: Pose::first(class, Sequence::Die).exists(),
            wins: classes()
                .any(|class| does(class, Action::ReplayDeath) || does(class, Action::Win)),
            sprites: Vec::from_iter(BTreeSet::from_iter(classes().flat_map(poses).flat_map(views))),
        }
    }
}

fn poses(class: Class) -> impl Iterator<Item = Pose> {
    Sequence::VARIANTS.iter().flat_map(move |&sequence| {
        let first = Pose::first(class, sequence);
        (0..first.steps().len() as u8).map(move |index| Pose { index, ..first })
    })
}
