//! Start-up: from files in memory to a game.

use aardwolf_content::{game_files, load};
use aardwolf_data::{Game, dos};
use divan::Bencher;

fn main() {
    divan::main();
}

#[divan::bench]
fn free_game() -> Game {
    load(None, &[]).unwrap()
}

/// The free game as DOS files, with as many sprites withheld as the shareware has.
#[divan::bench]
fn dos_files_with_stand_in(bencher: Bencher) {
    let mut game = Game::load(&game_files(), &[]).unwrap();
    game.sprites[187..397].fill(None);
    let files = dos::write(&game, dos::Target::Shareware).unwrap();
    bencher.bench(|| load(Some(&files), &[]).unwrap());
}
