use std::assert_matches;

use aardwolf_data::{DosRecord, Pic};

use super::stage::*;

const ROOM: &str = "
    #####
    #...#
    #.>.#
    #...#
    #####";

fn way_moved(rules: Rules, input: Input) -> Point {
    let mut world = world_under(rules, ROOM);
    let from = world.player.position;
    world.step(input);
    world.player.position - from
}

/// Each length is one short, because the cosine of 0 is 65535/65536.
#[test]
fn a_walk_is_5250_a_tic_a_run_twice_that_and_backward_two_thirds() {
    let east = |forward| way_moved(ONE_TIC, Input { forward, ..IDLE }).x;
    assert_eq!([east(35), east(70), east(-35), east(-70)], [5249, 10499, -3499, -6999]);
}

#[test]
fn running_while_side_stepping_is_faster_still() {
    let way = way_moved(ONE_TIC, Input { forward: 70, side_step: 70, ..IDLE });
    assert_eq!((way.x.pow(2) + way.y.pow(2)).isqrt(), 14847);
    assert!(way.y > 0, "to the right of east is south");
}

#[test]
fn one_push_is_at_most_45055() {
    assert_eq!(way_moved(Rules::dos(19, 10), Input { forward: 100, ..IDLE }).x, 45054);
}

#[test]
fn the_player_keeps_no_velocity() {
    let mut world = world(ROOM);
    world.hold(WALK, 3);
    let stopped_at = world.player.position;
    world.step(IDLE);
    assert_eq!(world.player.position, stopped_at);
}

#[test]
fn turns_of_less_than_a_degree_add_up() {
    let mut world = world(ROOM);
    world.hold(Input { turn: 7, ..IDLE }, 2);
    assert_eq!((world.player.angle.degrees(), world.player.heading()), (0, 7186));
    world.step(Input { turn: 7, ..IDLE });
    assert_eq!((world.player.angle.degrees(), world.player.heading()), (359, 7179));
}

/// What one pistol shot does to an alerted trooper that stands still, if the first roll is `roll`.
fn shot_damage(tiles: usize, roll: i32) -> (i32, i32) {
    let mut world = world_under(Rules::modern(), &duel("trooper east", tiles));
    (world.edit(0).alerted, world.edit(0).reaction) = (true, 999);
    world.hold(FIRE, 12);
    let second_roll = world.rig(roll);
    assert!(world.step(FIRE).contains(&Event::Attacked(Weapon::Pistol)));
    (100 - i32::from(world.actor(0).hit_points), second_roll)
}

#[test]
fn a_shot_deals_a_quarter_of_a_roll_nearby_a_sixth_farther_off_and_may_miss_from_four_tiles() {
    assert_eq!(shot_damage(1, 200).0, 50);
    assert_eq!(shot_damage(2, 200).0, 33);
    assert_eq!(shot_damage(3, 200).0, 33);
    assert_eq!(shot_damage(4, 47).0, 0);
    let (damage, second_roll) = shot_damage(4, 48);
    assert_eq!(damage, second_roll / 6);
}

#[test]
fn a_shot_takes_the_nearest_enemy_within_a_tenth_of_the_view_of_its_centre() {
    let hit = |angle| {
        let mut world = world("g = trooper east\n#######\n#>.g.g#\n#######");
        world.place_player(world.player.position, Angle::new(angle));
        world.hold(FIRE, 13);
        ((world.actor(0).column - 151).abs(), [0, 1].map(|place| world.actor(place).alerted))
    };
    assert_matches!(hit(0), (0, [true, false]));
    assert_matches!(hit(8), (..30, [true, false]));
    assert_matches!(hit(9), (30.., [false, false]));
}

#[test]
fn an_enemy_that_is_not_alerted_takes_double_damage() {
    let mut world = world(&duel("trooper east", 3));
    world.wound(world.slot(0), 10);
    world.wound(world.slot(0), 11);
    assert_eq!((world.actor(0).hit_points, world.actor(0).pose.sequence), (69, Sequence::PainOdd));
}

#[test]
fn each_gun_has_its_own_rate_of_fire() {
    let fired = |weapon| {
        let mut world = world(ROOM);
        world.status.gain_weapon(weapon);
        world.hold(FIRE, 1 + 60);
        14 - world.status.ammo
    };
    assert_eq!([Weapon::Pistol, Weapon::MachineGun, Weapon::ChainGun].map(fired), [1, 5, 9]);
}

#[test]
fn the_knife_comes_out_with_the_last_bullet_and_the_gun_back_with_a_clip() {
    let mut world = world(&duel("clip", 2));
    world.status.ammo = 1;
    world.hold(FIRE, 25);
    assert_eq!(world.status.weapon, Weapon::Knife);
    world.hold(WALK, 20);
    assert_eq!((world.status.weapon, world.status.ammo), (Weapon::Pistol, 8));
}

#[test]
fn pickups_give_what_they_should() {
    let take = |name, health| {
        let mut world = world(&duel(name, 1));
        world.status.health = health;
        world.hold(WALK, 5);
        let Status { health, ammo, lives, score, keys, .. } = world.status;
        (health, ammo, lives, score, keys, world.counts.treasure.found, world.items().count())
    };
    assert_eq!(take("gore", 10), (11, 8, 3, 0, 0, 0, 0));
    assert_eq!(take("gore", 11), (11, 8, 3, 0, 0, 0, 1));
    assert_eq!(take("dog-food", 50), (54, 8, 3, 0, 0, 0, 0));
    assert_eq!(take("meal", 50), (60, 8, 3, 0, 0, 0, 0));
    assert_eq!(take("first-aid", 80), (100, 8, 3, 0, 0, 0, 0));
    assert_eq!(take("first-aid", 100), (100, 8, 3, 0, 0, 0, 1));
    assert_eq!(take("silver-key", 50), (50, 8, 3, 0, 2, 0, 0));
    assert_eq!(take("crown", 50), (50, 8, 3, 5000, 0, 1, 0));
    assert_eq!(take("machine-gun", 50), (50, 14, 3, 0, 0, 0, 0));
    assert_eq!(take("extra-life", 1), (100, 33, 4, 0, 0, 1, 0));
}

#[test]
fn every_40000_points_give_a_life_up_to_nine() {
    let mut world = world(ROOM);
    let lives = [39_999, 1, 80_000, 900_000].map(|points| {
        world.award(points);
        world.status.lives
    });
    assert_eq!(lives, [3, 4, 6, 9]);
}

#[test]
fn damage_shows_in_the_flash_and_the_face_and_is_quartered_on_the_easiest_difficulty() {
    let mut world = world(ROOM);
    world.hurt_player(35, None);
    world.step(IDLE);
    assert_eq!((world.flash(), world.face()), (Flash::Damage(4), Pic::Face.nth(6)));
    world.difficulty = Difficulty::Easiest;
    world.hurt_player(35, None);
    assert_eq!(world.status.health, 65 - 8);
}

#[test]
fn a_locked_door_needs_its_own_key() {
    let mut world = world("#####\n#>S.#\n#####");
    world.status.gain_key(0);
    assert!(world.step(OPERATE).contains(&Event::DoorLocked { key: 1 }));
    world.step(IDLE);
    world.status.gain_key(1);
    world.step(OPERATE);
    assert_eq!(world.doors[0].motion, Motion::Opening);
}

#[test]
fn a_door_takes_64_tics_each_way_waits_300_and_reopens_when_operated() {
    let mut world = world("#####\n#>D.#\n#####");
    world.step(OPERATE);
    assert_eq!(world.wait_until(|world| world.doors[0].motion == Motion::Open), 64);
    assert_eq!(world.wait_until(|world| world.doors[0].motion == Motion::Closing), 300);
    world.hold(IDLE, 9);
    world.step(OPERATE);
    assert_eq!(world.wait_until(|world| world.doors[0].motion == Motion::Open), 10);
    world.step(OPERATE);
    assert_eq!(world.wait_until(|world| world.doors[0].motion == Motion::Shut), 64);
}

#[test]
fn a_closing_door_reopens_when_its_mark_is_lost() {
    let mut world = world("#####\n#>D.#\n#####");
    world.step(OPERATE);
    world.wait_until(|world| world.doors[0].motion == Motion::Closing);
    world.step(IDLE);
    world.occupants.set(tile(2, 1), Occupant::Nothing);
    world.step(IDLE);
    assert_eq!((world.doors[0].motion, world.doors[0].opening), (Motion::Opening, 65535 - 1024));
}

#[test]
fn an_elevator_switch_works_only_from_east_or_west() {
    let outcome = |map| {
        let mut world = world(map);
        world.step(OPERATE);
        world.outcome()
    };
    assert_eq!(outcome("###\n#>X\n###"), Some(Outcome::Exit));
    assert_eq!(outcome("Q = secret-exit start west\n###\nXQ#\n###"), Some(Outcome::SecretExit));
    assert_eq!(outcome("#X#\n#^#\n###"), None);
}

#[test]
fn the_cheats_give_what_they_should() {
    let mut world = world(ROOM);
    world.step(Input { cheat: Some(Cheat::FreeItems), ..IDLE });
    let Status { score, ammo, lives, weapon, .. } = world.status;
    assert_eq!((score, ammo, lives, weapon), (100_000, 64, 5, Weapon::MachineGun));
    world.step(Input { cheat: Some(Cheat::HurtSelf), ..IDLE });
    assert_eq!(world.status.health, 84);
    world.step(Input { cheat: Some(Cheat::Arsenal), ..IDLE });
    let Status { score, ammo, health, keys, weapon, .. } = world.status;
    assert_eq!((score, ammo, health, keys, weapon), (0, 99, 100, 3, Weapon::ChainGun));
    assert_eq!((world.time(), world.has_cheated()), (Tics(42_003), true));
}

#[test]
fn passing_walls_stops_short_of_the_edge_of_the_map() {
    let mut world = world("######\n######\n##>#.#\n######\n######");
    world.step(Input { cheat: Some(Cheat::PassWalls), ..IDLE });
    world.hold(WALK, 100);
    assert_eq!(world.player.tile, tile(4, 2));
}

#[test]
fn input_survives_a_dos_record() {
    for (buttons, side, fore) in [(0b1000_1011, -128, -128), (0b0001_0000, 127, 127), (0, 0, 0)] {
        let record = DosRecord { buttons, side, fore };
        assert_eq!(DosRecord::from(Input::from(record)), record);
    }
}
