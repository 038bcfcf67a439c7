//! Dungeons from other games' files.

mod support;

use std::{collections::BTreeSet, fs};

use aardwolf_crawl::{Cell, Crawl, Dungeon, Event, Facing, Item, Ornament, Outcome};
use aardwolf_data::{Game, Level, LevelId, Map};
use aardwolf_testing::{dat, shared_data};
use support::{Player, pos};

#[test]
fn both_byte_orders_and_the_packed_form_are_the_same_dungeon() {
    let [big, little, packed] = [dat::plain(true), dat::plain(false), dat::packed()]
        .map(|file| Dungeon::from_dat("d", &file).unwrap());
    assert_eq!(big, little);
    assert_eq!(big, packed);
    assert_eq!(big.left_out(), ["weapons: 1"]);
}

#[test]
fn its_lever_door_teleporter_stairs_inscription_and_key_all_work() {
    let mut player = Player::new(Dungeon::from_dat("d", &dat::plain(true)).unwrap());
    let lever = player.crawl.level().on_wall(pos(0, 0), Facing::East).unwrap();
    assert_eq!(lever.ornament, Some(Ornament::Lever));
    assert!(player.blocks(2, 0));
    assert_eq!(player.play("u ee u .. ww").at(), (0, 5, 0));
    assert_eq!(player.crawl.party().held(), Some(Item::SilverKey));
    assert_eq!((player.play("w").at(), player.crawl.party().facing), ((1, 2, 0), Facing::East));
    assert!(
        matches!(player.crawl.dungeon().levels()[0].cell(pos(7, 0)), Cell::Pit(pit) if pit.to.unwrap().pos == pos(3, 0))
    );

    let mut dungeon = player.crawl.dungeon().clone();
    dungeon.start_at(aardwolf_crawl::Place { level: 1, pos: pos(1, 0) }, Facing::West).unwrap();
    assert_eq!(Player::new(dungeon).play("u").events, [Event::Read("HI".into())]);
}

#[test]
fn a_damaged_file_is_refused_with_the_reason() {
    let fault = |file: &[u8]| Dungeon::from_dat("D.DAT", file).unwrap_err().to_string();
    let mut file = dat::plain(false);
    assert!(fault(&file[..100]).starts_with("D.DAT: this is not a Dungeon Master dungeon"));
    file[0] ^= 1;
    assert!(fault(&file).contains("checksum"));
    assert!(fault(&dat::packed()[..40]).contains("ends too soon"));
    assert!(fault(&[[0x81, 0x04, 0x7F, 0].as_slice(), &[0; 30]].concat()).contains("the limit is"));
}

#[test]
fn real_files_load_and_the_demo_can_be_walked() {
    let Some(folder) = shared_data("dungeon-master") else { return };
    let [demo, fan] = ["DUNGEON.DAT", "DUNGEON_TEST.DAT"]
        .map(|name| Dungeon::from_dat(name, &fs::read(folder.join(name)).unwrap()).unwrap());
    assert_eq!((demo.levels().len(), fan.levels().len()), (8, 1));
    let cells =
        || demo.levels().iter().flat_map(|level| level.positions().map(|at| level.cell(at)));
    assert_eq!(cells().filter(|cell| matches!(cell, Cell::Stairs(s) if s.to.is_some())).count(), 2);
    assert!(cells().all(|cell| !matches!(cell, Cell::Pit(pit) if pit.to.is_none())));

    // The first map is a closed hall, which the sequel leaves by a mechanism of its own.
    let hall = &demo.levels()[0];
    assert_eq!(
        explore(demo.clone()).len(),
        hall.positions().filter(|&at| !hall.blocks(at)).count()
    );
    let mut outside = demo.clone();
    outside.start_on(1).unwrap();
    let visited = explore(outside);
    let levels: BTreeSet<_> = visited.iter().map(|place| place.0).collect();
    assert!(visited.len() > 150 && levels.len() > 3, "{} cells of {levels:?}", visited.len());
}

/// Every place that a party gets to by working what is on each side of it and stepping there.
fn explore(dungeon: Dungeon) -> BTreeSet<(u8, i16, i16)> {
    let (mut visited, mut open) = (BTreeSet::new(), vec![Crawl::new(dungeon)]);
    while let Some(crawl) = open.pop() {
        for (way, script) in Facing::ALL.into_iter().flat_map(|way| [(way, "w"), (way, "u....w")]) {
            let mut player =
                Player { crawl: crawl.clone(), inputs: Vec::new(), events: Vec::new() };
            if visited.insert(player.face(way).play(script).at()) {
                open.push(player.crawl);
            }
        }
    }
    visited
}

#[test]
fn a_wolfenstein_level_is_walked_to_its_elevator() {
    const FLOOR: u16 = 108;
    // A start, a gold key, a pushwall, a gold door, and the switch.
    let tiles = vec![FLOOR, FLOOR, 2, 92, FLOOR, 21];
    let map = Map::new(6, 1, tiles, vec![20, 43, 98, 0, 0, 0]).unwrap();
    let mut game = Game::default();
    game.set_level(LevelId(0), Level::new("Test", map));
    let mut player = Player::new(Dungeon::from_level(&game, LevelId(0), |_| false).unwrap());
    assert_eq!(
        player.crawl.level().cell(pos(2, 0)).wall().map(|art| player.crawl.level().wall(art)),
        Some("wall-2")
    );
    assert_eq!(player.play("w u w u").events.last(), Some(&Event::Locked(Item::GoldKey)));
    assert_eq!(player.play("s u w u.. ww u").crawl.outcome(), Some(Outcome::Escaped));
    assert!(Dungeon::from_level(&game, LevelId(1), |_| false).is_err());
}
