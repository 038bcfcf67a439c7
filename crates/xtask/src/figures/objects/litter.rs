//! What lies on the floor and can be walked over. It is dull, so as not to be taken for a pickup.

use crate::{
    figures::{
        effects::{scattered, wobble},
        fittings::spring,
        troops::guard,
        wreck::unlit,
    },
    sculpt::*,
};

const RUST: Material = Material::matt(&[223, 222, 220, 218, 215, 63, 62, 61]);

/// `count` pieces, strewn within `radius`.
fn strewn(count: u8, radius: f32, piece: impl Fn(u8) -> Model) -> Model {
    let place = |n: u8| {
        let out = radius * ((f32::from(n) + 0.4) / f32::from(count)).sqrt();
        piece(n).yaw(70.0 * wobble(n)).moved(scattered(n).pitch(90) * v(out, 0, out * 0.55))
    };
    (0..count).map(place).collect()
}

/// Old cogs and springs.
pub fn cogs(count: u8) -> Model {
    strewn(count, 8.0 + 2.4 * f32::from(count), |n| match n % 3 {
        0 => Model::new().with(RUST, cog(6.5, 8, 1.8).pitch(-58).at(0, 3, 0)),
        1 => Model::new().with(STEEL, cog(4.6, 8, 1.6).pitch(-65).at(0, 2, 0)),
        _ => spring(2.2, 10.0, 3).roll(90).at(5, 2.5, 0),
    })
}

/// Fallen masonry.
pub fn rubble() -> Model {
    strewn(11, 22.0, |n| {
        let size = 9.0 - 0.55 * f32::from(n);
        let stone = block(size * 1.3, size * 0.8, size, 0.8).roll(25.0 * wobble(n + 1));
        Model::new().with(STONE, stone.at(0, size * 0.4, 0))
    })
}

/// Books pulled from their shelves.
pub fn books() -> Model {
    let book = |cover: Material| {
        Model::new().with(IVORY, block(11, 2.4, 8.6, 0).at(0.4, 1.8, 0)).with(
            cover,
            block(12, 3.8, 9, 0.5).cut(block(12, 2.2, 12, 0).at(1, 0, 0)).at(0, 1.8, 0),
        )
    };
    strewn(4, 19.0, |n| book([CRIMSON, LEAF, VELVET, WOOD][usize::from(n)]))
        .and(book(WOOD).yaw(20).at(5, 3.8, 0))
}

/// A wooden pail.
pub fn bucket() -> Model {
    Model::new()
        .with(WOOD, cone(6, 8, 12).cut(cone(4, 7, 12).at(0, 2, 0)))
        .with(STEEL, ring(6.6, 0.7).at(0, 3, 0))
        .with(STEEL, ring(7.8, 0.7).at(0, 10, 0))
        .with(STEEL, ring(8, 0.6).within(block(20, 4, 10, 0).at(0, 0, -5)).pitch(55).at(0, 11, 0))
}

/// Worn-out parts of guards.
pub fn scrap_heap() -> Model {
    let guard = guard::body();
    let boots = guard.foot.clone().roll(30).at(14, 3, 7).and(guard.foot.yaw(-70).at(-15, 0, 6));
    let parts = unlit(guard.head.pitch(-25).roll(20).at(1, 6, 2)).and(boots);
    let mound = Model::new().with(IRON, egg(15, 5, 8).at(0, 3, -2));
    parts.repainted(|m| if m == BRASS { RUST } else { m }).and(mound).and(cogs(5).at(0, 2, 3))
}

/// A beast's skull, its ribs and a long bone, each upright.
pub fn skeleton_pieces() -> [Model; 3] {
    let skull = Model::new()
        .with(IVORY, egg(5, 4.6, 4.6).blend(rod(v(0, -1.5, 2), v(0, -3.4, 7), 2.6, 1.8), 1.5))
        .pair(SOOT, ball(1.7).at(2.3, 0.6, 3.2))
        .with(SOOT, ball(1).at(0, -2.8, 8.2));
    let rib = |n: i32| {
        Model::new()
            .with(IVORY, ring(6.0 - (n - 2).abs() as f32 * 0.7, 0.8).at(0, 5.0 + 3.8 * n as f32, 0))
    };
    let ribs =
        (0..4).map(rib).collect::<Model>().with(IVORY, rod(v(0, -2, -4), v(0, 20, -4), 1.1, 1.1));
    let knuckles = |y: i32| Model::new().pair(IVORY, ball(1.4).at(0.9, y, 0));
    [skull, ribs, knuckles(6).and(knuckles(-6)).with(IVORY, drum(1, 12))]
}

/// An earlier prisoner.
pub fn skeleton() -> Model {
    let [skull, ribs, bone] = skeleton_pieces();
    let bones = strewn(4, 13.0, |_| bone.clone().roll(90).at(0, 1.4, 0));
    ribs.pitch(-90)
        .yaw(80)
        .at(6, 4, 0)
        .and(skull.pitch(-20).yaw(20).at(-19, 4.6, 2))
        .and(bones.at(11, 0, 5))
}
