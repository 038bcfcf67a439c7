//! The rules, one at a time, in small typed dungeons.

mod support;

use std::assert_matches;

use aardwolf_crawl::{Cell, Event, Facing, Item, Outcome, Party};
use support::{Player, pos};

fn quarters_shut(player: &Player, x: i16) -> u8 {
    let Cell::Door(door) = player.crawl.level().cell(pos(x, 0)) else { panic!("no door") };
    door.shut
}

fn items_at(player: &Player, level: usize, x: i16) -> Vec<Item> {
    let floor = player.crawl.dungeon().levels()[level].on_floor(pos(x, 0));
    floor.iter().flat_map(|floor| &floor.items).map(|lying| lying.item).collect()
}

#[test]
fn the_six_arrows_step_and_turn_and_the_edge_is_wall() {
    let mut player = Player::typed("...\n.@.\n...");
    assert_eq!(player.play("w").at(), (0, 1, 0));
    assert_eq!(player.play("w").events.last(), Some(&Event::Bumped));
    assert_eq!(player.play("d s").at(), (0, 2, 1));
    assert_eq!(player.play("q w a").at(), (0, 1, 2));
    assert_eq!(player.play("ee").crawl.party().facing, Facing::East);
}

#[test]
fn a_door_opens_a_quarter_each_tick_and_lets_the_party_by_at_the_last() {
    let mut player = Player::typed("@+.");
    assert_eq!(quarters_shut(player.play("u"), 1), 3);
    assert_eq!(player.play("w").at(), (0, 0, 0));
    assert_eq!(quarters_shut(player.play("."), 1), 1);
    assert_eq!(player.play("w").at(), (0, 1, 0));
}

#[test]
fn a_door_that_shuts_on_the_party_hurts_it_and_springs_back() {
    let mut player = Player::typed("@pd.\np: plate shuts d\nd: door open");
    player.play("ww");
    assert_eq!((player.crawl.party().health, quarters_shut(&player, 2)), (95, 0));
    assert_eq!(quarters_shut(player.play("w......"), 2), 4);
}

#[test]
fn locks_take_their_own_key_and_only_once() {
    let text = "kd.\n#@#\n#.#\n#l#\nk: floor\nd: brass-key, gold-key";
    let mut player = Player::typed(
        &format!("{text}\nl: lock gold-key toggles t\n")
            .replace("kd.", "td.")
            .replace("k: floor", "t: pit"),
    );
    assert_eq!(player.play("ee w u").events.last(), Some(&Event::Locked(Item::GoldKey)));
    player.play("ss uu ww uu.");
    assert_eq!(player.crawl.party().slots.iter().flatten().collect::<Vec<_>>(), [&Item::BrassKey]);
    assert_matches!(player.crawl.level().cell(pos(0, 0)), Cell::Pit(pit) if !pit.open);

    let mut player =
        Player::typed("k@d.\nk: iron-key\n@: start facing east\nd: door lock iron-key");
    assert!(player.play("u....").blocks(2, 0));
    assert!(!player.play("s u w u....").blocks(2, 0));
    assert_eq!(player.crawl.party().slot_of(Item::IronKey), None);
}

#[test]
fn an_item_keeps_a_plate_down() {
    let mut player = Player::typed("@p.d.\n@: start, cog\np: plate holds d\nd: door");
    assert!(!player.play("u w....").blocks(3, 0));
    assert!(player.play("w....").blocks(3, 0));
    assert!(!player.play("s g w.....").blocks(3, 0));
}

#[test]
fn a_door_with_conditions_opens_for_just_that_combination() {
    let text = "ab##\n@.d.\n@: start facing north\na: lever\nb: lever\nd: door when a not b";
    for (script, opens) in [("", false), ("u", true), ("du", false), ("udu", false), ("uduu", true)]
    {
        assert_eq!(
            Player::typed(text).play(script).play("......").blocks(2, 1),
            !opens,
            "{script}"
        );
    }
}

#[test]
fn a_condition_that_is_false_from_the_start_opens_nothing() {
    let text = "a@dq\n@: start facing west\na: alcove jewel\n\
                d: door when not a once\nq: pit when not a, cog";
    let mut player = Player::typed(text);
    assert_eq!(player.play("......").events, []);
    assert!(player.blocks(2, 0));
    assert_eq!(items_at(&player, 0, 3), [Item::Cog]);
    assert!(!player.play("u......").blocks(2, 0));
    assert_eq!(items_at(&player, 0, 3), []);
}

#[test]
fn a_lock_in_a_secret_wall_opens_only_what_it_is_wired_to() {
    let text = "s@d.\n@: start facing east, jewel\ns: secret wired, lock jewel opens d\nd: door";
    let mut player = Player::typed(text);
    player.play("u ee u....");
    assert_eq!((player.blocks(0, 0), player.blocks(2, 0)), (true, false));
}

#[test]
fn a_delayed_signal_waits_its_ticks() {
    let mut player =
        Player::typed("b@s.\n@: start facing west\nb: button opens s after 3\ns: secret wired");
    assert!(player.play("u..").blocks(2, 0));
    assert!(!player.play(".").blocks(2, 0));
}

#[test]
fn a_trick_wall_waits_for_the_party_to_leave() {
    let mut player = Player::typed("@s.\ns: secret open, plate shuts s");
    assert!(!player.play("w...").blocks(1, 0));
    assert!(player.play("w").blocks(1, 0));
    assert_eq!(Player::typed("@i%.\ni: illusion").play("w u ww").at(), (0, 3, 0));
}

#[test]
fn stairs_let_out_facing_away_and_turning_takes_them_again() {
    let mut player = Player::typed("@>\nlevel:\n#.\n#<");
    assert_eq!((player.play("w").at(), player.crawl.party().facing), ((1, 1, 1), Facing::North));
    assert_eq!((player.play("q").at(), player.crawl.party().facing), ((0, 1, 0), Facing::West));
}

#[test]
fn pits_drop_the_party_through_every_level_that_has_one() {
    let mut player = Player::typed("@^\nlevel:\n.^\nlevel:\n..");
    assert_eq!((player.play("w").at(), player.crawl.party().health), ((2, 1, 0), 60));
    assert_eq!(Player::typed("@^").play("w").crawl.outcome(), Some(Outcome::Died));
    assert_eq!(Player::typed("@f\nf: pit false").play("w").crawl.party().health, 100);
}

#[test]
fn opening_a_pit_drops_what_lies_on_it() {
    let mut player = Player::typed(
        "l@q\n@: start facing west\nl: lever holds q\nq: pit shut, jewel\nlevel:\n...",
    );
    player.play("u");
    assert_eq!((items_at(&player, 0, 2), items_at(&player, 1, 2)), (vec![], vec![Item::Jewel]));
}

#[test]
fn teleporters_chain_and_a_ring_of_them_ends() {
    let mut player =
        Player::typed("@a#b#c\na: teleporter to b\nb: teleporter to c facing south\nc: floor");
    assert_eq!((player.play("w").at(), player.crawl.party().facing), ((0, 5, 0), Facing::South));
    assert_eq!(
        Player::typed("@a#b\na: teleporter to b\nb: teleporter to a").play("w").at(),
        (0, 1, 0)
    );
    assert_eq!(Player::typed("@s.\ns: spinner").play("w...").crawl.party().facing, Facing::West);
}

#[test]
fn a_thrown_item_crosses_a_pit_and_drops_at_a_wall_or_its_range() {
    let thrown = |row: &str, item: &str| {
        let mut player = Player::typed(&format!("{row}\n=: door portcullis\n@: start, {item}"));
        player.play("u t........");
        (0..8).find(|&x| !items_at(&player, 0, x).is_empty())
    };
    assert_eq!(thrown("@^.#", "cog"), Some(2));
    assert_eq!(thrown("@.....", "cog"), Some(3));
    assert_eq!(thrown("@=....", "cog"), Some(3));
    assert_eq!(thrown("@=....", "gold-key"), Some(0));
}

#[test]
fn a_creature_hunts_round_a_corner_but_not_through_a_door_or_over_a_pit() {
    let hurt = |map: &str, kind: &str| {
        let mut player = Player::typed(&format!("{map}\nm: {kind}"));
        player.play(&".".repeat(40)).crawl.party().health < Party::FULL_HEALTH
    };
    assert!(hurt("@.\n#.\n#m", "mite"));
    assert!(!hurt("@+m", "mite"));
    assert!(!hurt("@^m", "mite"));
    assert!(hurt("@^m", "moth"));
    assert!(!hurt("@.......m", "mite"));
}

#[test]
fn a_raised_blow_misses_a_party_that_steps_away() {
    let mut player = Player::typed(".@m\n@: start facing east\nm: stoker facing west");
    while !player.crawl.level().creature(pos(2, 0)).unwrap().striking {
        player.play(".");
    }
    player.play("s...");
    assert_matches!(player.events.last(), Some(Event::Lunged(..)));
    assert_eq!(player.crawl.party().health, Party::FULL_HEALTH);
}

#[test]
fn blows_and_throws_destroy_a_creature_which_drops_what_it_carries() {
    let mut player = Player::typed("@m\n@: start, wrench\nm: mite carrying jewel");
    assert!(player.play("u xxx").crawl.level().creature(pos(1, 0)).is_some(), "the arm must rest");
    assert_eq!(items_at(player.play("x"), 0, 1), [Item::Jewel]);
    assert_eq!(
        Player::typed("@..m\n@: start, cog\nm: mite").play("u t.....").crawl.party().kills,
        1
    );
}

#[test]
fn only_a_hammer_smashes_a_flimsy_door() {
    for (weapon, holds) in [("wrench", true), ("hammer", false)] {
        let mut player = Player::typed(&format!("@d.\n@: start, {weapon}\nd: door flimsy"));
        assert_eq!(player.play("ux").blocks(1, 0), holds);
    }
}

#[test]
fn the_inventory_fills_but_coins_take_no_room() {
    let mut player = Player::typed(
        &format!("@a\na: alcove coins {}", "cog ".repeat(9))
            .replace("@a", "@a\n@: start facing east"),
    );
    assert_eq!(player.play(&"u".repeat(9)).events.last(), Some(&Event::NoRoom));
    player.play("e 0g q u e 1g q u u");
    assert_eq!(player.crawl.party().treasure, 1);
}

#[test]
fn the_torch_fades_and_another_brings_the_light_back() {
    let mut player = Player::typed("light: 0\n@.\n@: start, torch");
    assert_eq!(player.crawl.light(), 100);
    assert_eq!(player.play(&".".repeat(1300)).crawl.light(), 51);
    assert_eq!(player.play(&".".repeat(1100)).crawl.light(), 0);
    assert!(player.events.contains(&Event::TorchOut));
    assert_eq!(player.play("ur").crawl.light(), 100);
}

#[test]
fn food_and_fountains_heal() {
    let mut player = Player::typed("@^#\nlevel:\n#^#\nlevel:\n#r~\nr: ration");
    assert_eq!(player.play("w q u r").crawl.party().health, 85);
    assert_eq!(player.play("e u").crawl.party().health, 100);
}

#[test]
fn the_map_holds_only_what_has_been_seen() {
    let mut player = Player::typed("@+....");
    let seen = |player: &Player| (0..6).filter(|&x| player.crawl.has_seen(pos(x, 0))).count();
    assert_eq!(seen(&player), 2);
    assert_eq!(seen(player.play("u...")), 4);
}
