//! The rocket, its trail and its blast.

use super::{
    arms::tube,
    effects::{SMOKE, cloud, fireball, flash, sparks},
    sheet::{Sheet, floating},
};
use crate::sculpt::*;

/// Every sprite of the rocket.
pub fn sheet() -> Sheet {
    let flying = rocket().with(FLAME, rod(v(0, 0, -13), v(0, 0, -21), 3.4, 0.8));
    let puffs = [(2.0, 3.2), (4.0, 3.6), (6.5, 3.0), (9.0, 1.6)];
    let blasts = [
        flash(15).and(sparks(FLAME, 18.0, 9)),
        fireball(22.0).and(sparks(FLAME, 29.0, 14)),
        cloud(SMOKE, 17.0, 7.0, 16).and(sparks(EMBER, 24.0, 11).and(fireball(8.0)).at(0, 0, 12)),
    ];
    Sheet::new("rocket")
        .turning("fly", &flying, floating)
        .series("smoke", puffs.map(|(radius, puff)| floating(cloud(SMOKE, radius, puff, 7))))
        .series("blast", blasts.map(floating))
}

/// A rocket that points along `+z`.
pub fn rocket() -> Model {
    let fin = Model::new().with(LACQUER, slab(&[(3, -3), (7, -8), (7, -12), (3, -10)], 1.4));
    Model::new()
        .with(ENAMEL, tube(3.6, -10, 6))
        .with(LACQUER, egg(4, 4, 8.5).within(tube(5, 0, 9)).at(0, 0, 5))
        .with(BRASS, tube(4, 3.5, 5))
        .and(fin.around(4).yaw(45).pitch(90))
}
