//! Which step of which sequence an address in a DOS save stands for.

use aardwolf_data::{Enemy::*, Family};

use crate::{
    Class::{self, Enemy},
    actor::{
        Pose,
        Sequence::{self, *},
    },
};

pub const STEP_BYTES: u16 = 16;

const TROOP: &[Sequence] = &[Stand, Patrol, PainOdd, PainEven, Attack, Chase, Die];
const HOUND: &[Sequence] = &[Patrol, Attack, Chase, Die];
const BOSS: &[Sequence] = &[Stand, Chase, Die, Attack];
const REPLAYED_BOSS: &[Sequence] = &[Stand, Chase, Replay, Die, Attack];
const ROCKET: &[Sequence] = &[Fly, Smoke, Blast];

/// How far each class's steps lie past the player's idle step, and the order of its sequences.
/// Addresses differ from one executable to the next, but these distances do not.
type Layout = [(u16, Class, &'static [Sequence])];

const WOLFENSTEIN: &Layout = &[
    (750, Class::Rocket, ROCKET),
    (878, Enemy(Guard), TROOP),
    (1230, Enemy(Ghost), &[Chase]),
    (1358, Enemy(Dog), HOUND),
    (1694, Enemy(Officer), TROOP),
    (2062, Enemy(Mutant), TROOP),
    (2446, Enemy(Trooper), TROOP),
    (2894, Enemy(Gatekeeper), BOSS),
    (3198, Enemy(Warden), BOSS),
    (3520, Enemy(Doctor), REPLAYED_BOSS),
    (3776, Class::Syringe, &[Fly]),
    (3840, Enemy(Rocketeer), REPLAYED_BOSS),
    (4096, Enemy(General), REPLAYED_BOSS),
    (4416, Enemy(Decoy), BOSS),
    (4768, Class::Flame, &[Fly]),
    (4800, Enemy(ArmouredTyrant), BOSS),
    (5072, Enemy(Tyrant), &[Chase, Replay, Die, Attack]),
    (5448, Class::Runner, &[Chase, Leap]),
];

const SPEAR: &Layout = &[
    (766, Class::Rocket, ROCKET),
    (894, Class::KnightRocket, ROCKET),
    (1022, Enemy(Guard), TROOP),
    (1374, Enemy(Dog), HOUND),
    (1710, Enemy(Officer), TROOP),
    (2078, Enemy(Mutant), TROOP),
    (2462, Enemy(Trooper), TROOP),
    (2928, Enemy(Trans), BOSS),
    (3264, Enemy(Ubermutant), BOSS),
    (3600, Enemy(Wilhelm), REPLAYED_BOSS),
    (3920, Enemy(DeathKnight), REPLAYED_BOSS),
    (4272, Enemy(Angel), &[Stand, Chase, Die, Attack, Tired]),
    (4704, Class::Spark, &[Fly]),
    (4768, Enemy(Spectre), &[Stand, Chase, Die]),
];

/// The pose whose step lies this far past the player's idle step.
pub fn pose_at(distance: u16, family: Family) -> Option<Pose> {
    let layout = if family == Family::Spear { SPEAR } else { WOLFENSTEIN };
    let &(first, class, sequences) = layout.iter().rfind(|row| row.0 <= distance)?;
    let mut poses = sequences.iter().flat_map(|&sequence| {
        let first = Pose::first(class, sequence);
        // Two of Spear of Destiny's bosses have a replay step that nothing reaches.
        (0..first.steps().len().max(1) as u8).map(move |index| Pose { index, ..first })
    });
    let past = Some(distance - first).filter(|past| past.is_multiple_of(STEP_BYTES))?;
    let mut pose = poses.nth((past / STEP_BYTES).into()).filter(|pose| pose.exists())?;
    if class == Enemy(Ghost) {
        // The second and fourth looks are stored the other way round from their map codes.
        pose.index = [0, 1, 6, 7, 4, 5, 2, 3][usize::from(pose.index)];
    }
    Some(pose)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The distances were measured apart from the tables, so this checks every sequence's length.
    #[test]
    fn each_class_ends_where_the_next_begins() {
        for layout in [WOLFENSTEIN, SPEAR] {
            for [(first, class, sequences), (next, ..)] in layout.array_windows() {
                let len = |&sequence| Pose::first(*class, sequence).steps().len().max(1) as u16;
                let end = first + STEP_BYTES * sequences.iter().map(len).sum::<u16>();
                // A few other variables lie between some of them.
                assert!((end..end + 20).contains(next), "{class:?} ends at {end}, not {next}");
            }
        }
    }
}
