//! The player's four weapons. Each points along `+z` and is held at the origin.

use super::{
    arms::{barrels, bore, tube},
    fittings::dial,
};
use crate::sculpt::*;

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

/// A revolver.
pub fn pistol() -> Model {
    let chamber = Model::new().with(BRASS, drum(1.7, 7).at(2.8, 0, 0));
    Model::new()
        .with(WOOD, rod(v(0, 3, 0), v(0, -4, -2.5), 2.2, 2.7))
        .with(IRON, block(4.4, 6.5, 14, 1.6).at(0, 5.6, 5))
        .and(chamber.around(6).pitch(90).at(0, 5.6, 6.5))
        .with(STEEL, tube(2.1, 9, 26).at(0, 7.8, 0))
        .with(IRON, block(2.6, 2, 12, 0.6).at(0, 9.4, 5))
        .with(IRON, tube(1.2, 10, 20).at(0, 4.6, 0))
        .and(bore(BRASS, 2.6).at(0, 7.8, 26))
        .with(IRON, block(1.4, 2.4, 2, 0.3).at(0, 10.2, 24.5))
        .with(STEEL, rod(v(0, 6, -1.5), v(0, 8.6, -3.6), 1, 1.1))
        .with(BRASS, ring(2.5, 0.7).roll(90).at(0, 1, 4))
}

/// A carbine with a cooling jacket and a pan of cartridges on its side.
pub fn repeater() -> Model {
    let vented = |p: Vec3| if sin(p.z * 90.0) > 0.45 { IRON } else { STEEL };
    let cartridge = Model::new().with(GOLD, rod(v(3.4, 0, 0), v(5.6, 0, 0), 0.6, 0.9));
    let pan =
        cartridge.around(8).with(SOOT, drum(6.8, 2.6).at(0, -1.4, 0)).with(LACQUER, ball(1.8));
    Model::new()
        .with(WOOD, rod(v(0, 4, 2), v(0, -3, 0), 2, 2.4))
        .with(WOOD, rod(v(0, 5, -2), v(0, 2.5, -11), 2.4, 3.6).stretched(0.8, 1, 1))
        .with(BRASS, block(7, 6.6, 17, 2.4).at(0, 6.5, 6))
        .with(BRASS, tube(3.9, 13, 15).at(0, 7.2, 0))
        .with(IRON, block(2, 2, 11, 0.4).at(0, 9.6, 5))
        .with(WOOD, rod(v(0, 3.6, 14), v(0, 4, 22), 2.6, 2.2))
        .painted(tube(3, 14, 30).at(0, 7.4, 0), vented)
        .with(IRON, tube(1.5, 30, 35).at(0, 7.4, 0))
        .and(bore(BRASS, 2.3).at(0, 7.4, 35))
        .with(IRON, block(1.2, 3, 2, 0.3).at(0, 11, 29))
        .and(pan.scaled(0.8).roll(38).at(-5.5, 8, 10))
}

/// A steam-driven rotary gun.
pub fn rotary_gun() -> Model {
    Model::new()
        .with(LACQUER, block(16, 16, 15, 7).at(0, 0, 3))
        .with(BRASS, tube(8.6, 8, 11))
        .with(BRASS, tube(8.6, 0.5, 2.5))
        .and(barrels(BRASS, 6.6, 25.0).at(0, 0, 10))
        .and(dial(IRON, 2.8).pitch(-55).yaw(180).at(0, 8.4, 4.5))
        .pair(IRON, rod(v(6, 0, 5), v(12, 1, 5), 1.8, 1.8))
        .pair(WOOD, rod(v(12, 4, 5), v(12, -6, 4), 1.6, 1.6))
        .at(0, 5, 0)
}
