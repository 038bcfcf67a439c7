//! A bot with no window. Before each move it tries every move on a clone of the world.
//!
//! Run it with `cargo run -p aardwolf-sim --example look_ahead`.

use aardwolf_data::{Game, Level, LevelId, LoadError, Map};
use aardwolf_sim::{Input, Start, TILE, World};

const MAP: &str = "
    #############
    #>...$....g.#
    #..$....a...#
    #......g..$.#
    #############";

/// How good a world is: treasure and kills, health, and being near what is still to be had.
fn worth(world: &World) -> i32 {
    let (here, status) = (world.player().position, world.status());
    let treasure = world.items().filter(|item| item.pickup.is_some_and(|it| it.is_treasure()));
    let enemies = || world.actors().filter(|actor| actor.shootable);
    let prizes = treasure.map(|item| item.tile.centre()).chain(enemies().map(|it| it.position));
    let nearest = prizes.map(|prize| prize.reach(here)).min().unwrap_or(0);
    let opposition: i32 = enemies().map(|enemy| i32::from(enemy.hit_points)).sum();
    10 * status.score as i32 + i32::from(status.health) - 5 * opposition - nearest * 16 / TILE
}

/// The world after a turn and then a third of a second of walking, with or without a shot.
fn after(world: &World, turn: i16, forward: i16, fire: bool) -> World {
    let mut future = world.clone();
    future.step(Input { turn, ..Input::default() });
    for _ in 0..25 {
        future.step(Input { forward, fire, ..Input::default() });
    }
    future
}

fn main() -> Result<(), LoadError> {
    let mut game = Game::default();
    game.set_level(LevelId(0), Level::new("Hall", Map::from_text(MAP)?));
    let mut world = World::new(&game, Start::default())?;

    while world.counts().percents() != [100, 0, 100] && world.outcome().is_none() {
        let ways = [(0, true), (Input::WALK, false)];
        let turns = (-18..18).map(|tens_of_degrees| tens_of_degrees * 200);
        let futures =
            turns.flat_map(|turn| ways.map(|(pace, fire)| after(&world, turn, pace, fire)));
        world = futures.max_by_key(worth).expect("there are moves to choose from");
        let (status, tile) = (world.status(), world.player().tile);
        println!(
            "{} at {},{}: health {}, score {}",
            world.time(),
            tile.x,
            tile.y,
            status.health,
            status.score
        );
    }
    Ok(())
}
