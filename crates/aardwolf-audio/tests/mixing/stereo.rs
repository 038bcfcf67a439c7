//! Left and right.

use aardwolf_audio::{Listener, Mixer};
use aardwolf_data::SoundId;

use crate::{measure::*, sounds::*};

/// The level in each ear, against that of a centred sound.
fn ears(degrees: f32, [east, south]: [f32; 2]) -> [f32; 2] {
    let game = game_of([recording(1000.0, 0.03, 11_025)]);
    let [mut centred, mut placed] = [Mixer::new(RATE), Mixer::new(RATE)];
    placed.listener = Listener { position: [20.0, 30.0], degrees };
    centred.play(&game, SoundId(0));
    placed.play_at(&game, SoundId(0), [20.0 + east, 30.0 + south]);
    let full = peak(&take(&mut centred, 0.03));
    take_both(&mut placed, 0.03).map(|values| peak(&values) / full)
}

#[test]
fn tile_centres_have_the_levels_of_the_dos_table() {
    // Ahead, to the right, and the sixteenths taken from each ear.
    let cases = [
        (0.5, 0.5, [0, 0]),
        (0.5, -2.5, [0, 7]),
        (1.5, 1.5, [4, 0]),
        (-3.5, 2.5, [5, 1]),
        (5.5, -0.5, [4, 4]),
        (20.0, 3.0, [8, 8]),
    ];
    for (ahead, right, taken) in cases {
        for (found, taken) in ears(0.0, [ahead, right]).into_iter().zip(taken) {
            assert_near(found, 1.0 - taken as f32 / 16.0, 0.002);
        }
    }
}

#[test]
fn a_sound_to_the_north_is_on_the_side_that_north_is() {
    let lean = |degrees| {
        let [left, right] = ears(degrees, [0.0, -3.0]);
        right - left
    };
    assert!(lean(0.0) < -0.4 && lean(180.0) > 0.4);
    assert_near(lean(90.0), 0.0, 0.002);
    assert_near(lean(270.0), 0.0, 0.002);
}

#[test]
fn a_passing_sound_changes_smoothly_and_is_never_louder_in_the_far_ear() {
    let path: Vec<_> = (-100..=100).map(|tenths| ears(0.0, [1.2, tenths as f32 / 10.0])).collect();
    for ear in [0, 1] {
        assert!(largest_step(&path.iter().map(|ears| ears[ear]).collect::<Vec<_>>()) < 0.035);
    }
    assert!(path[..100].iter().all(|[left, right]| left >= right));
    assert!(path[100..].iter().all(|[left, right]| left <= right));
}

#[test]
fn a_sound_stays_where_it_began_as_the_listener_turns() {
    let mut mixer = Mixer::new(RATE);
    mixer.play_at(&game_of([recording(1000.0, 1.0, 11_025)]), SoundId(0), [0.0, -3.0]);
    let [left, right] = take_both(&mut mixer, 0.1).map(|values| peak(&values[2000..]));
    mixer.listener.degrees = 180.0;
    let turned = take_both(&mut mixer, 0.1).map(|values| peak(&values[2000..]));
    assert!(left > 1.5 * right);
    assert_near(turned[0], right, 0.005);
    assert_near(turned[1], left, 0.005);
}
