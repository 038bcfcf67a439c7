//! What holds for any map and any input.

use proptest::{collection::vec, prelude::*, sample::Index, test_runner::RngSeed};

use super::stage::*;

/// Unsealed maps with doors anywhere, things inside walls and codes that mean nothing.
fn games() -> impl Strategy<Value = Game> {
    let tile = prop_oneof![12 => 106..111u16, 2 => 0..23u16, 2 => 90..102u16, 1 => any::<u16>()];
    let bosses = [106, 107, 125, 142, 143, 160, 161, 178, 179, 196, 197, 214, 215, 224];
    let thing = prop_oneof![
        16 => Just(0),
        4 => 0..270u16,
        2 => Just(98),
        1 => proptest::sample::select(bosses.to_vec()),
        1 => any::<u16>(),
    ];
    let cells = vec((tile, thing), 144);
    (1..=12usize, 1..=12usize, cells, any::<Index>(), any::<bool>()).prop_map(
        |(width, height, cells, start, is_spear)| {
            let (tiles, mut things): (Vec<_>, Vec<_>) =
                cells.into_iter().take(width * height).unzip();
            *start.get_mut(&mut things) = 20;
            let level = Level::new("random", Map::new(width, height, tiles, things).unwrap());
            let family = if is_spear { Family::Spear } else { Family::Wolfenstein };
            let mut game = Game { family, ..Game::default() };
            for id in [0, 1, 9, 20] {
                game.set_level(LevelId(id), level.clone());
            }
            game
        },
    )
}

fn starts() -> impl Strategy<Value = Start> {
    let rules = prop_oneof![
        Just(Rules::modern()),
        (4..=20u8, 1..=10u8).prop_map(|(v, t)| Rules::dos(v, t))
    ];
    (rules, any::<u8>()).prop_map(|(rules, seed)| Start { seed, ..start(rules) })
}

/// Inputs that are each held for a while.
fn inputs() -> impl Strategy<Value = Vec<Input>> {
    let amount = || prop_oneof![3 => Just(0), 4 => -100..=100i16, 1 => any::<i16>()];
    let cheats = [Cheat::Arsenal, Cheat::Invulnerability, Cheat::PassWalls, Cheat::FinishFloor];
    let cheat = proptest::option::weighted(0.1, proptest::sample::select(cheats.to_vec()));
    let held = ([amount(), amount(), amount()], any::<[bool; 3]>(), 0..8u8, cheat, 1..20usize)
        .prop_map(
            |([turn, forward, side_step], [fire, operate, proceed], weapon, cheat, steps)| {
                let weapon = Weapon::from_repr(weapon);
                vec![
                    Input { turn, forward, side_step, fire, operate, weapon, proceed, cheat };
                    steps
                ]
            },
        );
    vec(held, 20..40).prop_map(|held| held.concat())
}

fn play(game: &Game, run: &mut Run, inputs: &[Input]) -> Vec<Event> {
    inputs.iter().flat_map(|&input| run.step(game, input).unwrap().to_vec()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1992),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_clone_and_a_stored_copy_go_on_identically(
        game in games(), start in starts(), inputs in inputs(), cut: Index,
    ) {
        let (before, after) = inputs.split_at(cut.index(inputs.len()));
        let mut run = Run::new(&game, start).unwrap();
        play(&game, &mut run, before);
        let stored = postcard::from_bytes(&postcard::to_stdvec(&run).unwrap()).unwrap();
        let copies = [run.clone(), stored];
        let events = play(&game, &mut run, after);
        for mut copy in copies {
            prop_assert!(play(&game, &mut copy, after) == events && copy == run);
        }
        prop_assert_eq!(run.world.unsound_part(), None);
    }

    #[test]
    fn a_damaged_copy_is_refused_or_plays_on_without_a_panic(
        game in games(), start in starts(), inputs in inputs(), damage in vec(any::<(Index, u8)>(), 16),
    ) {
        let mut run = Run::new(&game, start).unwrap();
        play(&game, &mut run, &inputs[..20]);
        let stored = postcard::to_stdvec(&run).unwrap();
        for (place, byte) in damage {
            let mut damaged = stored.clone();
            *place.get_mut(&mut damaged) = byte;
            if let Ok(mut run) = postcard::from_bytes::<Run>(&damaged)
                && run.validate(&game).is_ok()
            {
                play(&game, &mut run, &inputs[..inputs.len().min(60)]);
                prop_assert!(run.world().face().index < run.world().face().series.count());
            }
        }
    }
}
