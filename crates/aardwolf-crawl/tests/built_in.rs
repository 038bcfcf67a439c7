//! The built-in dungeon, played from its start to its end.

mod support;

use aardwolf_crawl::{Crawl, Dungeon, Event, Facing::*, Item, Outcome};
use support::{Player, pos};

fn old_works() -> Dungeon {
    let files = aardwolf_content::dungeon_files();
    Dungeon::from_text("dungeon.txt", files.get("dungeon.txt").unwrap()).unwrap()
}

/// Checks that a puzzle is one: there is no way to this cell until it is solved.
fn assert_barred(player: &Player, x: i16, y: i16) {
    let here = player.crawl.party().place.pos;
    assert!(!player.ways_to(pos(x, y)).contains_key(&here), "{x},{y} is open from {here:?}");
}

fn pump_cellars(player: &mut Player) {
    player.work(2, 9, North).work(5, 9, North);
    assert_eq!(player.crawl.party().weapon(), Some(Item::Wrench));
    player.work(6, 11, West);
    assert_barred(player, 8, 2);
    assert_eq!(player.walk(8, 6).play("....www").at(), (0, 8, 4), "the gate can be outrun");
    player.work(10, 5, East).walk(8, 6).choose(Item::Cog).play("g");
    assert_barred(player, 12, 13);
    player.walk(8, 4).play("..").work(10, 2, East);
    player.work(8, 1, West).work(5, 1, West).work(4, 1, West);
    assert_barred(player, 16, 9);
    player.work(14, 14, East);
    player.work(9, 9, West).walk(17, 9);
}

fn cold_foundry(player: &mut Player) {
    assert_barred(player, 14, 4);
    player.work(10, 7, North).work(12, 7, North).play("....");
    player.work(17, 2, East).work(13, 4, West);
    assert_eq!(player.crawl.party().weapon(), Some(Item::Hammer));
    player.choose(Item::Wrench).play("g").choose(Item::Torch).play("r").work(14, 10, East);
    assert_barred(player, 8, 8);
    player.walk(10, 8).fight().face(West).play("...x").work(8, 8, West);
    assert_barred(player, 5, 7);
    player.walk(7, 8).face(West).choose(Item::Cog).play("t......");

    assert_barred(player, 1, 9);
    player.work(5, 4, North).walk(1, 7).walk(1, 11);
}

fn great_escapement(player: &mut Player) {
    player.work(10, 10, North).work(8, 12, South);
    player.work(4, 15, West);
    player.walk(14, 11).walk(14, 10).walk(17, 12).walk(20, 10);
    player.work(17, 3, North).play("......");
    assert_barred(player, 20, 4);
    player.work(16, 4, West).walk(17, 3).face(North).choose(Item::Cog).play("g...").walk(21, 4);
    player.work(8, 12, South).work(9, 10, North).play("....");
    assert_barred(player, 10, 8);
    player.work(11, 10, North).play("....");
    assert_barred(player, 10, 2);
    player.walk(10, 7);
    while player
        .crawl
        .level()
        .positions()
        .any(|at| at.y < 8 && player.crawl.level().creature(at).is_some())
    {
        player.play(".").fight();
    }
    let level = player.crawl.level();
    let has_key = |&at: &_| {
        level.on_floor(at).is_some_and(|it| it.items.iter().any(|l| l.item == Item::GoldKey))
    };
    let key = level.positions().find(has_key).expect("the governor drops the key");
    player.work(key.x, key.y, North).walk(10, 1);
}

#[test]
fn it_can_be_won_by_inputs_alone() {
    let mut player = Player::new(old_works());
    for (level, play) in (0..).zip([pump_cellars, cold_foundry, great_escapement]) {
        assert_eq!(player.at().0, level);
        play(&mut player);
    }
    assert_eq!(player.crawl.outcome(), Some(Outcome::Escaped));
    assert!(!player.events.contains(&Event::Fell));

    // The same inputs give the same end, though the game is saved and loaded all along the way.
    let mut again = Crawl::new(old_works());
    for inputs in player.inputs.chunks(7) {
        inputs.iter().for_each(|&input| drop(again.step(input)));
        again = postcard::from_bytes(&postcard::to_stdvec(&again).unwrap()).unwrap();
    }
    assert_eq!(again, player.crawl);
}

#[test]
fn there_is_a_way_back_from_under_each_pit() {
    let mut player = Player::new(old_works());
    assert_eq!(player.walk(10, 13).at(), (1, 10, 13));
    assert_eq!(player.walk(6, 13).at(), (0, 6, 13));

    let mut dungeon = old_works();
    dungeon.start_at(aardwolf_crawl::Place { level: 1, pos: pos(7, 8) }, West).unwrap();
    let mut player = Player::new(dungeon);
    assert_eq!(player.play("w").at(), (2, 6, 8));
    assert_eq!(player.walk(6, 7).at(), (1, 11, 8));
}
