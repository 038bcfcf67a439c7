//! What hangs from the ceiling, which is at the origin.

use super::litter::skeleton_pieces;
use crate::{
    figures::{
        body::{Grip, Pose, STILL},
        effects::wobble,
        fittings::{bars, chain},
        troops::guard,
        weapons::spanner,
        wreck::unlit,
    },
    sculpt::*,
};

/// A ring of candles.
pub fn chandelier() -> Model {
    let branch = Model::new()
        .with(GOLD, wire(&[v(0, -15, 0), v(7, -19, 0), v(14, -18.5, 0), v(17, -15, 0)], 1, 1))
        .with(GOLD, cone(1, 2.8, 1.6).at(17, -15.5, 0))
        .with(IVORY, drum(1.2, 4.5).at(17, -12, 0))
        .with(FLAME, egg(1.6, 2.8, 1.6).at(17, -7.5, 0));
    let stem = [(0, -24), (3, -18), (1, -13), (3, -10), (1, -7), (1, -3), (6, 1), (0, 1)];
    branch.around(6).yaw(8).with(GOLD, lathe(&stem))
}

/// A bulb under a copper shade.
pub fn lamp() -> Model {
    Model::new()
        .with(BRASS, lathe(&[(0, -7), (1, -7), (1, -2), (5, 1), (0, 1)]))
        .with(COPPER, cone(11, 2, 6).at(0, -11, 0))
        .with(BRASS, ring(11, 0.8).at(0, -11, 0))
        .with(FLAME, egg(6.5, 5, 6.5).at(0, -11.5, 0))
}

/// Half a guard, hung up by the wrists for repair.
pub fn hoisted_guard() -> Model {
    let mut guard = guard::body();
    guard.tools[0] = guard.tools[1].clone();
    let hands = [Grip::at(0.1, 1, 0); 2];
    let [torso, head, right, left, leg, _] =
        guard.pieces(Pose { head: STILL.pitch(28).roll(14), hands, ..guard.stand() });
    let rusted = |material| if material == BRASS { WOOD } else { material };
    let body = unlit(torso.and(head).and(right).and(left).and(leg)).repainted(rusted);
    let lead = |x: i32| wire(&[v(4, 24, 0), v(x, 18, 2), v(x - 2, 9 + x, 1)], 0.7, 0.7);
    body.with(LACQUER, lead(3))
        .with(GOLD, lead(8))
        .at(0, -72, 0)
        .and(chain(8.0).at(12.4, 0, 0).both_sides())
}

fn rail() -> Model {
    Model::new()
        .with(IRON, rod(v(-22, -5, 0), v(22, -5, 0), 1.2, 1.2))
        .pair(IRON, rod(v(19, 1, 0), v(19, -5, 0), 1, 1))
}

/// A rail of a fitter's tools.
pub fn tools() -> Model {
    let hammer = Model::new()
        .with(WOOD, drum(1.2, 17).at(0, -8, 0))
        .with(STEEL, block(9, 4.4, 4, 1).at(0, -17, 0));
    let tongs =
        Model::new().pair(STEEL, wire(&[v(2, 0, 0), v(-2.4, -14, 0), v(-0.6, -19, 0)], 0.9, 0.9));
    rail()
        .and(spanner().pitch(90).scaled(0.55).at(-15, -11, 1))
        .and(hammer.at(-4, -6, 1))
        .and(tongs.at(6, -6, 1))
        .with(BRASS, cog(5.5, 8, 1.4).at(16, -11, 2))
}

/// A rail of pans.
pub fn pans() -> Model {
    let pan = |(x, radius, metal): (i32, f32, Material)| {
        let bowl = egg(radius, radius, 3).cut(egg(radius - 1.2, radius - 1.2, 3).at(0, 0, 1.6));
        let pan = Model::new().with(IRON, block(2, 9, 1, 0.4).at(0, -4, 0));
        pan.with(metal, bowl.at(0, -8.0 - radius, 0)).at(x, -5, 2)
    };
    rail().and(
        [(-14, 6.0, COPPER), (1, 7.5, STEEL), (15, 5.0, COPPER)].map(pan).into_iter().collect(),
    )
}

/// A gibbet that reaches almost to the floor.
pub fn cage() -> Model {
    chain(8.0)
        .and(bars(STEEL, 14.0, 3.0, 9.0, 10).at(0, -19, 0))
        .and(bars(STEEL, 14.0, 14.0, 48.0, 10).at(0, -67, 0))
        .with(BRASS, ring(14, 1).at(0, -43, 0))
        .with(IRON, cone(11, 15, 3).at(0, -70, 0))
        .with(GOLD, block(4, 5, 2, 0.8).at(0, -44, 15))
}

/// The gibbet with a prisoner's bones in it.
pub fn occupied_cage() -> Model {
    let [skull, ribs, bone] = skeleton_pieces();
    let limb = bone.clone().roll(-25).at(7, -61, 7).and(bone.roll(14).at(9, -48, 2));
    cage().and(skull.roll(-14).at(1, -34, 3)).and(ribs.at(0, -58, 0)).and(limb.both_sides())
}

/// Creepers that have got in through the roof.
pub fn vines() -> Model {
    let strand = |n: u8| {
        let leaves = (8.0 + 6.0 * wobble(n + 2)) as u8;
        let point = move |k: u8| {
            v(f32::from(n) * 6.2 - 25.0 + 1.6 * wobble(k + n), -4.6 * f32::from(k), 4.0 * wobble(n))
        };
        (0..leaves).fold(Model::new(), |strand, k| {
            let leaf = egg(2.8, 1.6, 1).at(2, 0, 0.5).roll([-35, 215][usize::from((k + n) % 2)]);
            strand
                .with(LEAF, rod(point(k), point(k + 1), 0.6, 0.6))
                .with(LEAF, leaf.moved(point(k)))
        })
    };
    (0..9).map(strand).collect()
}
