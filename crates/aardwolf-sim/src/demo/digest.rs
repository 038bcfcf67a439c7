//! The checksum by which a recording notices that it has gone out of sync.

use crate::{Run, World};

/// Sums up what a player would see go wrong. It is part of the recording format, so it names its
/// fields instead of following the layout of [`World`].
pub(super) fn digest(run: &Run) -> u32 {
    let World { player, status, counts, .. } = &run.world;
    let mut sum = crc32fast::Hasher::new();
    let mut add = |words: [i32; 4]| sum.update(words.map(i32::to_le_bytes).as_flattened());
    add([run.world.level.0.into(), run.world.time.0 as i32, run.world.dice.0.into(), 0]);
    add([player.position.x, player.position.y, player.heading(), status.weapon as i32]);
    add([status.health, status.ammo, status.lives, status.keys].map(i32::from));
    add([status.score, counts.kills.found, counts.secrets.found, counts.treasure.found]
        .map(u32::cast_signed));
    for actor in run.world.actors.iter() {
        add([actor.position.x, actor.position.y, actor.hit_points.into(), actor.timer.into()]);
    }
    sum.finalize()
}
