//! The embedded game loads like any other pack.

use aardwolf_data::LevelId;

#[test]
fn the_free_game_loads() {
    let game = aardwolf_content::load(None, &[]).unwrap();
    assert_eq!(game.name, "Aardwolf");
    assert!(game.prefers_rich_look && game.levels.contains_key(&LevelId(0)));
}
