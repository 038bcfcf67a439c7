//! What a step costs, and how that grows. Run with `cargo bench -p aardwolf-sim`.

use aardwolf_data::{Game, Level, LevelId, Map};
use aardwolf_sim::{Cheat, Input, Start, World};
use divan::{AllocProfiler, Bencher};

#[global_allocator]
static ALLOCATIONS: AllocProfiler = AllocProfiler::system();

const TURNING: i16 = 20;

/// A square map. The player has a small cell in one corner, and `guards` patrol the rest.
fn world(side: usize, guards: usize) -> World {
    let mut hall = (0..).map(|n| if n % 3 == 0 && n / 3 < guards { 'p' } else { '.' });
    let mut rows = vec![format!("{:#<side$}", "#>.."), "#".repeat(side)];
    rows.extend((2..side).map(|_| hall.by_ref().take(side).collect::<String>()));
    let map = Map::from_text(&format!("p = guard east patrols\n{}", rows.join("\n"))).unwrap();
    let mut game = Game::default();
    game.set_level(LevelId(0), Level::new("bench", map));
    let mut world = World::new(&game, Start::default()).unwrap();
    world.step(Input { cheat: Some(Cheat::Invulnerability), ..Input::default() });
    world
}

fn step(bencher: Bencher, mut world: World) {
    bencher.bench_local(|| world.step(Input { turn: TURNING, ..Input::default() }).len());
}

#[divan::bench(args = [16, 64, 256])]
fn step_by_side_of_map(bencher: Bencher, side: usize) {
    step(bencher, world(side, 10));
}

#[divan::bench(args = [100, 1000, 10_000])]
fn step_by_number_of_patrols(bencher: Bencher, guards: usize) {
    step(bencher, world(256, guards));
}

#[divan::bench]
fn clone_a_floor_of_the_usual_size(bencher: Bencher) {
    let world = world(64, 100);
    bencher.bench(|| world.clone());
}

fn main() {
    divan::main();
}
