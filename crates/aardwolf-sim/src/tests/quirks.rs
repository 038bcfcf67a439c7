//! Each oddity of the original that is kept, under its name.

use super::stage::*;
use crate::area::Area;

#[test]
fn short_sine() {
    assert_eq!([30, 47, 90].map(|degrees| Angle::new(degrees).sin().0), [32767, 47930, 65535]);
    assert_eq!(Angle::new(180).stride(1000), Point::new(-999, 0));
    assert_eq!((0..=90).map(|degrees| Angle::new(degrees).sin().0).sum::<i32>(), 3_787_563);
}

#[test]
fn gliding_patroller() {
    let game = game_of(
        Family::Wolfenstein,
        [0],
        "p = guard east patrols\n#########\n#<#p....#\n#########",
    );
    // The roll after place 2 is 220, a multiple of the first step's 20 tics.
    let mut world = World::new(&game, Start { seed: 2, ..start(ONE_TIC) }).unwrap();
    world.hold(IDLE, 100);
    let Actor { pose, position, .. } = world.actor(0);
    assert_eq!((pose.index, position.x), (0, tile(3, 1).centre().x + 100 * 512));
}

#[test]
fn early_line_through_a_door() {
    let mut world = world("######\n#>D.g#\n######");
    world.step(OPERATE);
    assert!(!world.has_line_to_player(world.actor(0).position));
    world.step(IDLE);
    assert_eq!(world.doors[0].opening, 1024);
    assert!(world.has_line_to_player(world.actor(0).position));
}

#[test]
fn three_way_search() {
    let way_out = |map| {
        let mut world = world(map);
        (world.edit(0).direction, world.edit(0).awake) = (None, true);
        world.enter(world.slot(0), Sequence::Chase);
        world.step(IDLE);
        world.actor(0).direction
    };
    assert_eq!(way_out("#####\n###.#\n#>#o#\n#####"), Some(Compass::North));
    assert_eq!(way_out("#####\n#>#o#\n###.#\n#####"), None);
}

#[test]
fn point_blank_by_way_left() {
    let attacks = |remaining| {
        let mut world = world_under(Rules::modern(), &duel("guard west", 1));
        world.enter(world.slot(0), Sequence::Chase);
        world.edit(0).remaining = remaining;
        world.rig(255);
        world.step(IDLE);
        world.actor(0).pose.sequence == Sequence::Attack
    };
    assert_eq!([attacks(16383), attacks(16384)], [true, false]);
}

#[test]
fn cancelled_press() {
    let mut world = world("#####\n#>D.#\n#####");
    world.step(FIRE);
    world.hold(OPERATE, 24);
    assert_eq!(world.doors[0].motion, Motion::Shut);
    world.step(OPERATE);
    assert_eq!(world.doors[0].motion, Motion::Opening);
}

/// A guard that is on its way into an open door when it dies.
fn death_at_a_door() -> World {
    let mut world = world("p = guard west patrols\n#########\n#<#..D.p#\n#########");
    world.wait_until(|world| world.doors[0].motion == Motion::Open);
    world.step(IDLE);
    world.slay(0);
    world
}

#[test]
fn stale_claim_holds_a_door() {
    let mut world = death_at_a_door();
    world.hold(IDLE, 1000);
    assert_eq!((world.actor(0).tile, world.doors[0].motion), (tile(6, 1), Motion::Open));
}

#[test]
fn wrapping_door_timer() {
    let mut world = death_at_a_door();
    world.doors[0].waited = i16::MAX;
    world.occupants.set(tile(5, 1), Occupant::Nothing);
    world.hold(IDLE, 1000);
    assert_eq!(world.doors[0].motion, Motion::Open);
}

#[test]
fn woken_by_sight() {
    let mut world = world("g = guard east\n#######\n#g#>.g#\n#######");
    world.step(IDLE);
    assert_eq!([0, 1].map(|place| world.actor(place).awake), [false, true]);
}

#[test]
fn aim_by_view_size() {
    let hits = |view| {
        let map = "g = trooper east\n#######\n#>...g#\n#.....#\n#######";
        let mut world = world_under(Rules::dos(view, 1), map);
        // The enemy is 0.1455 of its depth to one side, between 30/207 and 24/164.
        world.place_player(world.player.position + Point::new(0, 39_000), Angle::new(0));
        world.hold(FIRE, 12);
        world.play(sound::CHAIN_GUN_TAKEN);
        world.rig(255);
        world.step(FIRE);
        world.actor(0).alerted
    };
    assert_eq!([hits(15), hits(19)], [true, false]);
}

#[test]
fn frozen_face() {
    let frozen_steps = |tics| {
        let mut world = world_under(Rules::dos(19, tics), &duel("chain-gun", 1));
        while world.status.weapon != Weapon::ChainGun {
            world.step(WALK);
        }
        let dice = world.dice;
        world.wait_until(|world| world.dice != dice) - 1
    };
    assert_eq!([4, 2, 1].map(frozen_steps), [38, 76, 152]);
}

#[test]
fn too_near_to_lose_sight_of() {
    let mut world = world(&duel("guard east", 3));
    world.step(IDLE);
    world.edit(0).position = world.player.position + Point::new(0, 9000);
    world.step(IDLE);
    assert_eq!((world.actor(0).visible, world.actor(0).column), (true, 151));
    assert!(world.listed_sprites().is_empty());
}

#[test]
fn pickup_by_sight() {
    let mut world = world(&duel("clip", 2));
    world.place_player(tile(3, 1).centre(), Angle::new(0));
    world.step(IDLE);
    assert_eq!(world.status.ammo, 8, "it is underfoot");
    world.hold(Input { forward: -Input::WALK, ..IDLE }, 12);
    assert_eq!(world.status.ammo, 16, "it has come into view");
}

#[test]
fn shielded_by_a_hidden_enemy() {
    let hurt = |near| {
        let mut world = world(&format!(
            "g = trooper east\n{}\n#>.......{near}....g#\n#########.######\n{0}",
            "#".repeat(16)
        ));
        if near == 'g' {
            (world.edit(0).position, world.edit(0).tile) = (tile(9, 2).centre(), tile(9, 2));
        }
        world.hold(FIRE, 12);
        world.play(sound::CHAIN_GUN_TAKEN);
        world.rig(255);
        world.step(FIRE);
        world.actors().any(|actor| actor.hit_points < 100)
    };
    assert_eq!([hurt('.'), hurt('g')], [true, false]);
}

#[test]
fn diagonal_sees_all_round() {
    let notices = |direction| {
        let mut world = world(&duel("officer", 4));
        world.edit(0).direction = Some(direction);
        world.step(IDLE);
        world.actor(0).reaction != 0
    };
    assert_eq!([Compass::East, Compass::NorthEast].map(notices), [false, true]);
}

#[test]
fn jump_into_a_door() {
    let mut world = world("p = guard west patrols\n#########\n#<#..D.p#\n#########");
    world.wait_until(|world| world.actor(0).remaining < 0);
    world.wound(world.slot(0), 0);
    world.wait_until(|world| world.actor(0).pose.sequence == Sequence::Chase);
    assert_eq!(world.actor(0).position.tile(), tile(5, 1));
    assert_eq!(world.doors[0].motion, Motion::Opening);
}

#[test]
fn area_kept_in_a_doorway() {
    let mut world = world("p = guard west patrols\n#########\n#<#..D.p#\n#########");
    let own = world.actor(0).area;
    world.wait_until(|world| world.actor(0).position.tile() == tile(5, 1));
    assert_eq!(world.actor(0).area, own);
    assert_ne!(world.ground.get(tile(5, 1)).area(), own);
}

#[test]
fn erased_claim() {
    let mut world = world("g = guard east\nc = corpse\n######\n#>.gc#\n######");
    (world.edit(0).position, world.edit(0).tile) = (tile(4, 1).centre(), tile(4, 1));
    world.occupants.set(tile(3, 1), Occupant::Nothing);
    world.step(IDLE);
    assert!(world.player_fits(tile(4, 1).centre()), "the corpse has overwritten the guard");
}

#[test]
fn wall_opened_by_a_patroller() {
    let mut world = world("p = guard east patrols\n########\n#<#p#..#\n########");
    world.hold(IDLE, 300);
    assert!(!world.is_obstructed(tile(4, 1)) && !world.walls.get(tile(4, 1)).is_open());
}

#[test]
fn door_neighbours() {
    let world = world(
        "D = door east-west
         #######
         #>,D..#
         ###D..#
         ###...#
         #######",
    );
    let bytes = [1, 2, 3].map(|y| world.walls.get(tile(3, y)).byte());
    assert_eq!(bytes, [0, 129, 64], "lost to ambush floor; a door; floor made a wall");
    let stacked = super::stage::world("D = door east-west\n#####\n#>D.#\n#.D.#\n#####");
    assert_eq!(stacked.walls.get(tile(2, 1)).kind(), CellKind::Pushwall);
}

#[test]
fn skipped_first_step() {
    let mut world = world(&duel("doctor", 5));
    world.slay(0);
    world.wait_until(|world| world.victory.is_some());
    assert_eq!((world.actor(0).pose.sequence, world.actor(0).timer), (Sequence::Die, 1 + 10));
}

/// A rocket that the player has got out of the way of.
fn stray_rocket() -> World {
    let mut world = world("Q = rocketeer\n########\n#>....Q#\n########\n#.######\n########");
    world.provoke();
    world.wait_until(|world| world.first_of(Class::Rocket).is_some());
    world.place_player(tile(1, 3).centre(), Angle::new(0));
    world.wait_until(|world| {
        world.first_of(Class::Rocket).unwrap().pose.sequence == Sequence::Blast
    });
    world
}

#[test]
fn short_blast() {
    assert!(stray_rocket().first_of(Class::Rocket).unwrap().timer <= 3);
}

#[test]
fn projectile_trail() {
    let world = stray_rocket();
    assert!((1..4).all(|x| matches!(world.occupants.get(tile(x, 1)), Occupant::Actor(_))));
}

#[test]
fn blocked_by_his_own_trail() {
    let mut world = world(&duel("armoured-tyrant", 9));
    world.cheats.invulnerable = true;
    world.wound(world.slot(0), 1);
    world.slay(0);
    world.wait_until(|world| world.actors().nth(1).is_some_and(|tyrant| tyrant.tile.x == 5));
    assert!((6..9).all(|x| world.is_in_the_way(world.occupants.get(tile(x, 1)))));
}

#[test]
fn immortal_in_the_total() {
    let world = world(&duel("ghost", 5));
    assert_eq!((world.counts.kills.total, world.actor(0).shootable), (1, false));
}

#[test]
fn zero_gap() {
    let visited = |shift| {
        let mut world = world("#######\n#.....#\n#>.#..#\n#.....#\n#######");
        world.place_player(Point::new(2 * TILE + 22271 + shift, 5 * TILE / 2), Angle::new(0));
        assert_eq!(world.eye().position.x, 2 * TILE + shift);
        world.visited().contains(tile(2, 1))
    };
    assert_eq!([visited(1), visited(0)], [true, false]);
}

#[test]
fn false_dog() {
    let world = world("g = guard west\nQ = thing-135\n######\n#>.gQ#\n######");
    let Actor { class, hit_points, direction, pose, .. } = world.actor(0);
    assert_eq!((class, hit_points, direction), (Class::Enemy(Enemy::Dog), 1, Some(Compass::North)));
    assert_eq!((pose.class, world.counts.kills.total), (Class::Enemy(Enemy::Guard), 1));
    assert_eq!(super::stage::world(&duel("thing-135", 2)).actors().len(), 0);
}

#[test]
fn a_moving_pushwall_blocks_lines_and_ignores_the_hand() {
    let mut world = world("########\n#>P....#\n########");
    world.step(OPERATE);
    world.hold(IDLE, 100);
    assert_eq!(world.step(OPERATE), []);
    assert!(!world.has_line_to_player(tile(3, 1).centre()));
}

#[test]
fn floor_with_no_area_counts_as_connected() {
    let mut world = world("Q = tile-200 guard east\n#####\n#>#Q#\n#####");
    assert_eq!(world.actor(0).area, Area(93));
    world.hold(FIRE, 13);
    assert_ne!(world.actor(0).reaction, 0);
}

#[test]
fn object_codes_past_the_table_are_harmless() {
    let object = |code| Object::from_code(code, Family::Wolfenstein);
    assert_eq!(object(71), Some(Object { sprite: 28, blocks: false, pickup: None }));
    assert_eq!([72, 73, 74].map(object), [None; 3]);
}
