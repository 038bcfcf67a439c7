//! What can be carried: each as it lies on the floor, and as an icon for the inventory.

use aardwolf_crawl::Item;

use super::{HOLE, Pictures};
use crate::{
    figures::{effects::grub_heap, fittings::key},
    sculpt::*,
};

/// Each item, and how far its icon is tipped so as to fill a square.
const ITEMS: [(Item, i32); 12] = [
    (Item::Torch, 42),
    (Item::Ration, 0),
    (Item::Tonic, 0),
    (Item::Cog, 0),
    (Item::Wrench, 42),
    (Item::Hammer, 42),
    (Item::Jewel, 0),
    (Item::Coins, 0),
    (Item::BrassKey, -30),
    (Item::IronKey, -30),
    (Item::SilverKey, -30),
    (Item::GoldKey, -30),
];

pub fn all() -> Pictures {
    let pictures = ITEMS.into_iter().flat_map(|(item, tip)| {
        let (model, zoom) = model(item);
        let lying = Camera::new(48, 40).render(&model.clone().pitch(14));
        let icon = Camera::new(21, 19).zoomed(zoom).render(&model.roll(tip).pitch(10));
        let name = item.name();
        [
            (format!("items/{name}"), lying.trimmed().on(HOLE)),
            (format!("parts/{name}-icon"), icon.on(HOLE)),
        ]
    });
    pictures.collect()
}

/// An item about the origin, and the zoom at which it fits an icon.
fn model(item: Item) -> (Model, f32) {
    let lying_key = |metal| (key(metal).scaled(1.15).roll(80).at(-7, 1, 0), 0.72);
    match item {
        Item::Torch => (torch(), 0.62),
        Item::Ration => (ration(), 0.78),
        Item::Tonic => (tonic(), 0.85),
        Item::Cog => (
            Model::new()
                .with(STEEL, cog(9, 9, 3))
                .with(BRASS, ring(3.4, 1.3).pitch(90).at(0, 0, 1.5))
                .pitch(-12)
                .yaw(22),
            1.0,
        ),
        Item::Wrench => (wrench(), 0.6),
        Item::Hammer => (hammer(), 0.52),
        Item::Jewel => (jewel(), 1.1),
        Item::Coins => (coins(), 0.8),
        Item::BrassKey => lying_key(COPPER),
        Item::IronKey => lying_key(Material::polished(&[0, 30, 28, 27, 26, 25, 23, 21, 19, 17])),
        Item::SilverKey => lying_key(ENAMEL),
        Item::GoldKey => lying_key(GOLD),
    }
}

fn torch() -> Model {
    let wrap = |x: i32| Model::new().with(IVORY, ring(2.8, 1.5).roll(78).at(x, 0, 0));
    let head: Model = [8, 11, 14].into_iter().map(wrap).collect();
    head.with(WOOD, rod(v(-17, 0, 0), v(14, 0, 0), 1.7, 2.6))
        .with(BRASS, ring(2.5, 0.9).roll(90).at(4.5, 0, 0))
        .with(EMBER, ball(2.6).at(16, 0, 0))
}

/// A jar of termites, which is what an aardwolf likes best.
fn ration() -> Model {
    let pot = lathe(&[(0, -8), (6, -8), (10, -3), (9, 2), (0, 2)]);
    grub_heap(1.5, 2.4, |n| 5.0 - 0.3 * n).with(COPPER, pot).with(BRASS, ring(9, 1.1).at(0, 2, 0))
}

fn tonic() -> Model {
    Model::new()
        .with(ACID, ball(7).at(0, -4, 0))
        .with(ENAMEL, drum(2.4, 8).at(0, 5, 0))
        .with(BRASS, ring(2.8, 1).at(0, 3, 0))
        .with(WOOD, cone(2.2, 3, 3).at(0, 8.5, 0))
        .with(ENAMEL.flat(1.0), egg(1, 2, 1).roll(-30).at(-3, -1.5, 5.6))
}

fn wrench() -> Model {
    let jaws = drum(6.5, 3).pitch(90).at(13, 0, 0).cut(block(10, 5.4, 9, 0).at(17, 0, 0));
    Model::new()
        .with(STEEL, block(26, 4.4, 2.4, 1).at(-3, 0, 0).blend(jaws, 1.5))
        .with(LACQUER, block(13, 5.2, 3.4, 1.4).at(-11, 0, 0))
}

fn hammer() -> Model {
    Model::new()
        .with(WOOD, rod(v(-20, 0, 0), v(16, 0, 0), 2.2, 1.9))
        .with(SOOT, rod(v(-19, 0, 0), v(-10, 0, 0), 2.5, 2.4))
        .with(STEEL, block(10, 19, 9, 1.5).at(12, 0, 0))
        .with(BRASS, block(10.8, 5, 9.8, 0.8).at(12, 0, 0))
}

fn jewel() -> Model {
    const RUBY: Material = Material::polished(&[46, 43, 40, 37, 34, 32, 53, 51, 49, 15]);
    let facets = |p: Vec3| (p.x.abs() + p.z.abs() + 0.8 * p.y.abs() - 7.5) * 0.6;
    Model::new().with(RUBY, Shape::new(v(-8, -10, -8), v(8, 10, 8), facets)).yaw(-28)
}

fn coins() -> Model {
    let coin =
        |x: i32, z: i32, n: i32| Model::new().with(GOLD, drum(4, 1.3).at(x + n % 2, 2 * n - 5, z));
    let pile = |(x, z, count): (i32, i32, i32)| (0..count).map(move |n| coin(x, z, n));
    [(-7, 0, 3), (0, -4, 6), (7, 1, 2), (0, 7, 1)].into_iter().flat_map(pile).collect()
}
