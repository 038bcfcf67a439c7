//! The player's four weapons. Each points along `+z` and is held at the origin.

use super::{
    arms::{Tool, barrels, bore, tube},
    fittings::dial,
    kit::*,
};

/// An open-ended spanner, with its flat side up.
pub fn spanner() -> Model {
    let jaws = egg(7, 7, 2.2).cut(block(5.6, 10, 8, 1).at(0, 4.5, 0).roll(-14));
    let upright = Model::new()
        .with(STEEL, jaws.at(0, 24, 0).blend(block(4.6, 24, 2.6, 1.2).at(0, 8, 0), 3))
        .with(BRASS, block(5.6, 2, 4, 0.8).at(0, 8, 0))
        .with(LACQUER, block(5.2, 14, 3.8, 1.6))
        .with(STEEL, ring(2.6, 1.2).pitch(90).at(0, -9, 0));
    upright.pitch(90)
}

/// A brass revolver.
pub fn pistol() -> Tool {
    let chamber = Model::new().with(COPPER, drum(1.7, 7).at(2.9, 0, 0));
    let model = Model::new()
        .with(WOOD, rod(v(0, 4, 0), v(0, -4, -3), 2.2, 2.9))
        .with(BRASS, block(4.4, 7.5, 14, 1.4).at(0, 7, 5))
        .and(chamber.around(6).pitch(90).at(0, 7, 6.5))
        .with(STEEL, tube(1.9, 10, 26).at(0, 8.6, 0))
        .and(bore(BRASS, 2.5).at(0, 8.6, 26))
        .with(IRON, block(1.2, 3, 2, 0.3).at(0, 11.6, 24.5))
        .with(IRON, rod(v(0, 8, -1.5), v(0, 11, -3.6), 1.1, 1.1))
        .with(BRASS, ring(2.5, 0.7).roll(90).at(0, 1.8, 4));
    Tool::new(model, v(0, 8.6, 27))
}

/// A carbine with a cooling jacket and a pan of cartridges on top.
pub fn repeater() -> Tool {
    let vented = |p: Vec3| if sin(p.z * 90.0) > 0.45 { IRON } else { STEEL };
    let cartridge = Model::new().with(GOLD, rod(v(2.4, 0, 0), v(5.6, 0, 0), 0.7, 1.1));
    let pan =
        cartridge.around(10).with(IRON, drum(6.8, 2.6).at(0, -1.4, 0)).with(LACQUER, ball(1.8));
    let model = Model::new()
        .with(WOOD, rod(v(0, 4, 2), v(0, -3, 0), 2, 2.4))
        .with(WOOD, rod(v(0, 5, -2), v(0, 2.5, -11), 2.4, 3.6).stretched(0.8, 1, 1))
        .with(BRASS, block(7, 6.6, 17, 1.8).at(0, 6.5, 6))
        .with(WOOD, rod(v(0, 3.6, 14), v(0, 4, 22), 2.6, 2.2))
        .painted(tube(3, 14, 30).at(0, 7.4, 0), vented)
        .with(IRON, tube(1.5, 30, 35).at(0, 7.4, 0))
        .and(bore(BRASS, 2.3).at(0, 7.4, 35))
        .with(IRON, block(1.2, 3, 2, 0.3).at(0, 11, 29))
        .and(pan.at(0, 12, 9));
    Tool::new(model, v(0, 7.4, 36))
}

/// A steam-driven rotary gun, with its barrels turned by `spin` degrees.
pub fn rotary_gun(spin: i32) -> Tool {
    let model = Model::new()
        .with(COPPER, rod(v(0, 0, 2), v(0, 0, 7), 8, 8))
        .with(BRASS, tube(8.6, 8, 11))
        .with(BRASS, tube(8.6, 0.5, 2.5))
        .and(barrels(BRASS, 6.6, 25.0, spin).at(0, 0, 10))
        .and(dial(BRASS, 3.2).pitch(-40).yaw(180).at(0, 6.6, -3))
        .pair(IRON, rod(v(6, 0, 2), v(13, 1, -1), 1.8, 1.8))
        .pair(WOOD, rod(v(13, 3, -1), v(13, -6, -3), 2, 2));
    Tool::new(model.at(0, 5, 0), v(0, 5, 36))
}
