//! No clicks and no clipping.

use aardwolf_audio::Mixer;
use aardwolf_data::{Game, SongId, SoundId};

use crate::{measure::*, sounds::*};

#[test]
fn nothing_that_can_be_done_to_a_sound_clicks() {
    let mut game =
        game_of([recording(60.0, 1.0, 7042), adlib(vec![40; 140]), adlib(vec![45; 140])]);
    game.songs = game_with_song(&[(50, 700)]).songs;
    type Change = fn(&mut Mixer, &Game);
    let changes: [(&str, Change); 9] = [
        ("repeat", |mixer, game| mixer.play_at(game, SoundId(0), [0.0, 2.0])),
        ("steal", |mixer, game| mixer.play(game, SoundId(2))),
        ("stop effects", |mixer, _| mixer.stop_effects()),
        ("turn", |mixer, _| mixer.listener.degrees = 180.0),
        ("mute effects", |mixer, _| mixer.settings.effects_volume = 0.0),
        ("mute music", |mixer, _| mixer.settings.music_volume = 0.0),
        ("pause", |mixer, _| mixer.pause_song(true)),
        ("stop song", |mixer, _| mixer.stop_song()),
        ("new song", |mixer, game| mixer.play_song(game, SongId(0))),
    ];
    for (name, change) in changes {
        // At several moments, since a cut at a crossing of zero would pass.
        for moment in [0.100, 0.103, 0.107] {
            let mut mixer = Mixer::new(RATE);
            mixer.play_song(&game, SongId(0));
            mixer.play_at(&game, SoundId(0), [0.0, 2.0]);
            mixer.play(&game, SoundId(1));
            let mut values = take(&mut mixer, moment);
            change(&mut mixer, &game);
            values.extend(take(&mut mixer, 0.05));
            assert!(peak(&values) > 0.3);
            assert!(largest_step(&values) < 0.03, "{name}: {}", largest_step(&values));
        }
    }
}

#[test]
fn a_recording_that_starts_and_ends_away_from_zero_does_not_click() {
    let mut mixer = Mixer::new(RATE);
    mixer.play(&game_of([recording(60.0, 0.1, 44_100)]), SoundId(0));
    let values = take(&mut mixer, 0.2);
    assert!(peak(&values) > 0.5 && largest_step(&values) < 0.02);
}

#[test]
fn a_loud_mix_is_turned_down_not_clipped() {
    let game = game_of(vec![recording(200.0, 0.5, 11_025); 8]);
    let mut mixer = Mixer::new(RATE);
    (0..8).for_each(|index| mixer.play(&game, SoundId(index)));
    let values = take(&mut mixer, 0.45);
    assert!((0.9..1.0).contains(&peak(&values)));
    // Flattened peaks would show as a third harmonic.
    assert!(amplitude(&values, 600.0, RATE) < 0.01 * amplitude(&values, 200.0, RATE));

    take(&mut mixer, 0.5);
    mixer.play(&game, SoundId(0));
    assert_near(amplitude(&take(&mut mixer, 0.4), 200.0, RATE), 0.75, 0.01);
}
