//! Each way in which the modern rules differ, beside what the DOS rules do.

use super::stage::*;

const MODERN: Rules = Rules::modern();

#[test]
fn the_player_can_turn_fast_and_while_side_stepping() {
    let angle = |rules, input| {
        let mut world = world_under(rules, &duel("floor", 2));
        world.step(input);
        world.player.angle.degrees()
    };
    let (flick, circling) =
        (Input { turn: -3600, ..IDLE }, Input { turn: -40, side_step: 35, ..IDLE });
    assert_eq!([angle(MODERN, flick), angle(MODERN, circling)], [180, 2]);
    assert_eq!([angle(ONE_TIC, flick), angle(ONE_TIC, circling)], [6, 0]);
}

#[test]
fn items_are_taken_by_backing_over_them() {
    let ammo = |rules| {
        let mut world = world_under(rules, "######\n#.a.>#\n######");
        world.hold(Input { forward: -Input::RUN, ..IDLE }, 18);
        world.status.ammo
    };
    assert_eq!([ammo(MODERN), ammo(ONE_TIC)], [16, 8]);
}

#[test]
fn a_pushwall_stops_after_two_tiles() {
    let rest = |rules| {
        let mut world = world_under(rules, "########\n#>P....#\n########");
        world.step(OPERATE);
        world.wait_until(|world| world.pushwall().is_none());
        (2..7).find(|&x| world.is_obstructed(tile(x, 1)))
    };
    assert_eq!([MODERN, Rules::DOS_DEMO, ONE_TIC].map(rest), [Some(4), Some(4), Some(5)]);
}

#[test]
fn flames_fly_as_fast_as_in_a_demo() {
    let flown_in_24_tics = |rules: Rules| {
        let mut world = world_under(rules, &duel("decoy", 9));
        world.provoke();
        world.wait_until(|world| world.first_of(Class::Flame).is_some());
        let from = world.actor(1).position.x;
        world.hold(IDLE, (24 / rules.tics().0) as usize);
        (from - world.actor(1).position.x + 50) / 100
    };
    assert_eq!([MODERN, Rules::DOS_DEMO, ONE_TIC].map(flown_in_24_tics), [737, 737, 184]);
}

#[test]
fn ghosts_hurt_as_much_as_in_a_demo() {
    let health = |rules: Rules| {
        let mut world = world_under(rules, "Q = ghost\n####\n#Q<#\n####");
        world.difficulty = Difficulty::Easiest;
        world.hold(IDLE, (40 / rules.tics().0) as usize);
        world.status.health
    };
    assert_eq!([MODERN, Rules::DOS_DEMO, ONE_TIC].map(health), [80, 80, 100]);
}

#[test]
fn a_boss_has_time_for_its_last_words() {
    let fall = |rules| {
        let mut world = world_under(rules, &duel("rocketeer", 5));
        world.slay(0);
        world.wait_until(|world| world.victory.is_some())
    };
    assert_eq!([fall(MODERN), fall(ONE_TIC)], [191, 56]);
}

#[test]
fn the_face_leaves_the_dice_of_play_alone() {
    let dice = |rules| {
        let mut world = world_under(rules, &duel("floor", 2));
        world.step(IDLE);
        (world.dice.0, world.cosmetic_dice.0)
    };
    assert_eq!([dice(MODERN), dice(ONE_TIC)], [(0, 1), (1, 0)]);
}

/// An enemy's chance grows with the length of the step, so its fire needs no rule of its own.
#[test]
fn a_guard_opens_fire_as_often_as_in_the_original_at_full_frame_rate() {
    let shots = |rules: Rules| {
        let mut world = world_under(rules, "g = guard west\n#########\n#>..I..g#\n#########");
        world.cheats.invulnerable = true;
        sounds(&world.hold(IDLE, 20_000)).iter().filter(|&&sound| sound == 58).count()
    };
    let (modern, dos) = (shots(MODERN), shots(ONE_TIC));
    assert!(dos > 100 && modern.abs_diff(dos) < dos / 5, "{modern} against {dos}");
}
