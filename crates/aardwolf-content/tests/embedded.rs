//! The embedded game loads like any other pack.

use aardwolf_data::{Files, Game, LevelId};

#[test]
fn the_free_game_loads() {
    let game = aardwolf_content::load(None, &[]).unwrap();
    assert_eq!(game.name, "Aardwolf");
    assert!(game.prefers_rich_look && game.levels.contains_key(&LevelId(0)));
}

/// Loading does not look inside built-in art, so this is what finds damage to it.
#[test]
fn built_in_art_is_sound_and_the_same_as_when_it_is_read_at_once() {
    let built_in = aardwolf_content::game_files();
    let mut copy = Files::new(built_in.origin());
    built_in.iter().for_each(|(name, bytes)| copy.insert(name, bytes.to_vec()));
    assert!(Game::load(&copy, &[]).unwrap() == Game::load(&built_in, &[]).unwrap());
}
