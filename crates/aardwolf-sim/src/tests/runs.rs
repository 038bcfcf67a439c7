use super::stage::*;
use crate::run::level_after;

const LIFT: &str = "#####\n#$k>X\n#####";

fn finish_floor(game: &Game, run: &mut Run) {
    run.step(game, OPERATE).unwrap();
    while !run.phase().is_final() && run.phase() != Phase::Playing {
        run.step(game, PROCEED).unwrap();
    }
}

#[test]
fn the_tally_pays_for_time_under_par_and_for_full_marks() {
    let mut game = game_of(Family::Wolfenstein, [0, 1], LIFT);
    game.levels.get_mut(&LevelId(0)).unwrap().par = Some(90);
    let mut run = Run::new(&game, start(ONE_TIC)).unwrap();
    run.world.offer_item(0);
    run.world.offer_item(1);
    run.world.time = Tics(70 * 30);
    run.step(&game, OPERATE).unwrap();
    for _ in 0..1000 {
        run.step(&game, IDLE).unwrap();
    }
    let Phase::Tally(tally) = run.phase() else { panic!("{:?}", run.phase()) };
    assert_eq!((tally.seconds, tally.percents, tally.bonus()), (30, [0, 0, 100], 40_000));
    assert_eq!(run.world().status().score, 100);

    assert_eq!(sounds(run.step(&game, PROCEED).unwrap()), [44]);
    assert_eq!(run.step(&game, PROCEED).unwrap(), [Event::FloorBegan { retry: false }]);
    let Status { score, lives, keys, .. } = *run.world().status();
    assert_eq!((run.world().level(), score, lives, keys), (LevelId(1), 40_100, 4, 0));
}

#[test]
fn a_secret_floor_pays_a_flat_sum_and_over_100_percent_pays_nothing() {
    let tally = Tally {
        is_rated: true,
        seconds: 91,
        par: Some(90),
        percents: [101, 99, 0],
        by_secret_exit: false,
    };
    assert_eq!([tally.bonus(), Tally { is_rated: false, ..tally }.bonus()], [0, 15_000]);
}

#[test]
fn floors_follow_in_the_originals_order() {
    let mut game = game_of(Family::Wolfenstein, 0..30, LIFT);
    game.episodes[2].after_secret = 7;
    let after =
        |game: &Game, level, secret| level_after(game, LevelId(level), secret).map(|next| next.0);
    assert_eq!([after(&game, 0, false), after(&game, 13, true)], [Some(1), Some(19)]);
    assert_eq!([after(&game, 29, false), after(&game, 29, true)], [Some(27); 2]);

    let spear = game_of(Family::Spear, 0..21, LIFT);
    let by_secret_exit = [3, 11, 5].map(|level| after(&spear, level, true));
    assert_eq!(by_secret_exit, [Some(18), Some(19), Some(5)]);
    let by_exit = [18, 19, 9].map(|level| after(&spear, level, false));
    assert_eq!(by_exit, [Some(4), Some(12), Some(10)]);

    let short = game_of(Family::Wolfenstein, [0, 1, 10], LIFT);
    assert_eq!([after(&short, 0, true), after(&short, 1, false)], [Some(1), None]);
}

#[test]
fn the_ending_averages_over_every_rated_floor() {
    let game = game_of(Family::Wolfenstein, 0..8, LIFT);
    let mut run = Run::new(&game, Start { level: LevelId(6), ..start(ONE_TIC) }).unwrap();
    for _ in 0..2 {
        run.world.offer_item(0);
        run.world.time = Tics(70 * 61);
        finish_floor(&game, &mut run);
    }
    assert_eq!(run.phase(), Phase::Won(Ending { seconds: 122, percents: [0, 0, 200 / 8] }));
}

#[test]
fn the_endings_clock_stops_and_has_a_code() {
    let ending = |seconds| Ending { seconds, percents: [0; 3] };
    assert_eq!([ending(5999).clock(), ending(6000).clock()], [(99, 59), (99, 99)]);
    assert_eq!(&ending(12 * 60 + 34).time_code(), b"JNE");
}

#[test]
fn death_turns_to_the_killer_and_restarts_the_floor_with_a_life_less() {
    let game = game_of(Family::Wolfenstein, [0], "g = guard south\n###\n#>#\n#.#\n#g#\n###");
    let mut run = Run::new(&game, start(ONE_TIC)).unwrap();
    run.world.cheat(Cheat::FreeItems);
    run.world.hurt_player(100, Some(run.world.slot(0)));
    run.step(&game, IDLE).unwrap();
    assert_eq!(sounds(run.step(&game, IDLE).unwrap()), [9]);
    assert_eq!((run.world().player().angle.degrees(), run.world().weapon_sprite()), (358, None));
    for _ in 1..45 {
        assert_eq!(run.phase(), Phase::Dying);
        run.step(&game, PROCEED).unwrap();
    }
    assert_eq!((run.phase(), run.world().player().angle.degrees()), (Phase::Dead, 270));

    assert_eq!(run.step(&game, PROCEED).unwrap(), [Event::FloorBegan { retry: true }]);
    let expected = Status { lives: 4, next_life: 120_000, ..Status::default() };
    assert_eq!(*run.world().status(), expected);
}

#[test]
fn the_fourth_death_ends_the_game() {
    let game = game_of(Family::Wolfenstein, [0], LIFT);
    let mut run = Run::new(&game, start(ONE_TIC)).unwrap();
    let mut retries = 0;
    while run.phase() != Phase::GameOver {
        let events = run.step(&game, Input { cheat: Some(Cheat::HurtSelf), ..IDLE }).unwrap();
        retries += usize::from(events.contains(&Event::FloorBegan { retry: true }));
    }
    assert_eq!((retries, run.world().status().lives), (3, 0));
}

#[test]
fn a_warp_goes_only_to_a_level_that_is_there() {
    let game = game_of(Family::Wolfenstein, [0, 5], LIFT);
    let mut run = Run::new(&game, start(ONE_TIC)).unwrap();
    let reached = [3, 5].map(|to| {
        run.step(&game, Input { cheat: Some(Cheat::Warp(LevelId(to))), ..IDLE }).unwrap();
        run.step(&game, IDLE).unwrap();
        (run.world().level().0, run.phase())
    });
    assert_eq!(reached, [(0, Phase::Playing), (5, Phase::Playing)]);
}

#[test]
fn a_next_level_with_no_start_is_an_error_that_names_it() {
    let mut game = game_of(Family::Wolfenstein, [0], LIFT);
    let level = Level::new("empty", Map::from_text("###\n#.#\n###").unwrap());
    game.set_level(LevelId(1), Level { file: "maps/empty.txt".into(), ..level });
    let mut run = Run::new(&game, start(ONE_TIC)).unwrap();
    let input = Input { operate: true, ..PROCEED };
    let fault = (0..9).find_map(|_| run.step(&game, input).err()).unwrap();
    assert_eq!(fault.to_string(), "maps/empty.txt: level 2 has no place for the player to start");
    assert_eq!(run.phase(), Phase::GameOver);
}

#[test]
fn an_edited_map_keeps_the_players_place_unless_it_is_now_a_wall() {
    let mut run =
        Run::new(&game_of(Family::Wolfenstein, [0], "#####\n#>..#\n#####"), start(ONE_TIC))
            .unwrap();
    run.world.hold(Input { turn: 3, ..WALK }, 25);
    run.world.status.ammo = 50;
    let before = run.world.player;
    run.reload(&game_of(Family::Wolfenstein, [0], "#######\n#>...$#\n#######")).unwrap();
    let World { player, status, items, .. } = &run.world;
    assert_eq!((player.position, player.heading()), (before.position, before.heading()));
    assert_eq!((status.ammo, items.len()), (50, 1));

    run.reload(&game_of(Family::Wolfenstein, [0], "####\n#>##\n####")).unwrap();
    assert_eq!(run.world.player.tile, tile(1, 1));
}
