//! Looping, pausing and the volumes.

use aardwolf_audio::Mixer;
use aardwolf_data::{Game, Song, SongId, SongRecord, SoundId};

use crate::{measure::*, sounds::*};

/// Half a second at pitch 100, then half a second at 200.
fn two_notes() -> Mixer {
    let mut mixer = Mixer::new(RATE);
    mixer.play_song(&game_with_song(&[(100, 350), (200, 349)]), SongId(0));
    mixer
}

#[track_caller]
fn assert_note(values: &[f32], expected: u8) {
    assert_near(pitch(&values[500..], RATE), chip_hertz(expected), 0.5);
}

#[test]
fn a_song_loops_a_tick_after_its_last_record() {
    let mut mixer = two_notes();
    for _ in 0..20 {
        assert_note(&take(&mut mixer, 0.5), 100);
        assert_note(&take(&mut mixer, 0.5), 200);
    }
}

#[test]
fn a_paused_song_is_silent_and_goes_on_from_there() {
    let mut mixer = two_notes();
    take(&mut mixer, 0.3);
    mixer.pause_song(true);
    take(&mut mixer, 0.6);
    assert!(mixer.is_silent());
    assert_eq!(mixer.song(), Some(SongId(0)));
    mixer.pause_song(false);
    assert!(!mixer.is_silent());
    assert_note(&take(&mut mixer, 0.19), 100);
    assert_note(&take(&mut mixer, 0.49), 200);
}

#[test]
fn a_missing_song_stops_the_old_one() {
    let mut mixer = two_notes();
    take(&mut mixer, 0.1);
    mixer.play_song(&Game::default(), SongId(3));
    take(&mut mixer, 0.5);
    assert!(mixer.is_silent());
    assert_eq!(mixer.song(), None);
}

#[test]
fn a_song_without_waits_does_not_hang() {
    for records in [vec![], vec![SongRecord { register: 0xB9, value: 0xFF, wait: 0 }; 3]] {
        let game = Game { songs: [(SongId(0), Song(records.into()))].into(), ..Game::default() };
        let mut mixer = Mixer::new(RATE);
        mixer.play_song(&game, SongId(0));
        assert_eq!(peak(&take(&mut mixer, 0.1)), 0.0);
    }
}

#[test]
fn a_flood_of_writes_is_spread_over_time() {
    let mut game = game_with_song(&[(100, 700)]);
    let song = game.songs.get_mut(&SongId(0)).unwrap();
    let flood = std::iter::repeat_n(SongRecord { register: 0, value: 0, wait: 0 }, 100_000);
    *song = Song(flood.chain(song.0.iter().copied()).collect());
    let mut mixer = Mixer::new(RATE);
    mixer.play_song(&game, SongId(0));
    assert_eq!(peak(&take(&mut mixer, 0.25)), 0.0);
    take(&mut mixer, 0.1);
    assert_note(&take(&mut mixer, 0.5), 100);
}

#[test]
fn the_volumes_are_separate() {
    let levels = |effects_volume, music_volume| {
        let mut mixer = two_notes();
        (mixer.settings.effects_volume, mixer.settings.music_volume) =
            (effects_volume, music_volume);
        mixer.play(&game_of([adlib(vec![250; 70])]), SoundId(0));
        let values = take(&mut mixer, 0.45);
        [250, 100].map(|pitch| amplitude(&values, chip_hertz(pitch), RATE))
    };
    let full = levels(1.0, 1.0);
    for (found, shares) in [(levels(0.5, 1.0), [0.25, 1.0]), (levels(1.0, 0.0), [1.0, 0.0])] {
        assert_near(found[0] / full[0], shares[0], 0.01);
        assert_near(found[1] / full[1], shares[1], 0.01);
    }
}

#[test]
fn the_size_of_requests_does_not_matter() {
    let (mut whole, mut pieces) = ([[0.0; 2]; 5000], [[0.0; 2]; 5000]);
    two_notes().mix(&mut whole);
    let mut mixer = two_notes();
    pieces.chunks_mut(37).for_each(|piece| mixer.mix(piece));
    assert!(whole == pieces && peak(whole.as_flattened()) > 0.1);
}
