//! Pitch, length, form and priority of effects.

use std::time::Duration;

use aardwolf_audio::{Mixer, Synth};
use aardwolf_data::{Sound, SoundId};

use crate::{measure::*, sounds::*};

const FIRST: SoundId = SoundId(0);

fn playing(sound: Sound, synth: Synth, rate: u32) -> Mixer {
    let mut mixer = Mixer::new(rate);
    mixer.settings.synth = synth;
    mixer.play(&game_of([sound]), FIRST);
    mixer
}

#[test]
fn every_form_has_its_pitch_and_length_at_every_rate() {
    let forms = [
        (recording(440.0, 0.5, 7042), Synth::Adlib, 440.0),
        (recording(440.0, 0.5, 96_000), Synth::Adlib, 440.0),
        (speaker(vec![40; 70]), Synth::Speaker, 1_193_182.0 / (60.0 * 40.0)),
        (adlib(vec![200; 70]), Synth::Adlib, chip_hertz(200)),
    ];
    for (sound, synth, hertz) in forms {
        for rate in [11_025, 44_100, 48_000, 192_000] {
            let mut mixer = playing(sound.clone(), synth, rate);
            assert_eq!(mixer.length(&game_of([sound.clone()]), FIRST), Duration::from_millis(500));
            take(&mut mixer, 0.05);
            assert_near(pitch(&take(&mut mixer, 0.43), rate), hertz, 0.5);
            assert!(mixer.is_playing(FIRST));
            take(&mut mixer, 0.03);
            assert!(!mixer.is_playing(FIRST));
            take(&mut mixer, 0.5);
            assert!(mixer.is_silent());
            assert_eq!(peak(&take(&mut mixer, 0.1)), 0.0);
        }
    }
}

#[test]
fn a_recording_gains_no_mirror_images() {
    let values = take(&mut playing(recording(2000.0, 1.0, 7042), Synth::Adlib, RATE), 0.9);
    let tone = amplitude(&values, 2000.0, RATE);
    for image in [7042.0 - 2000.0, 7042.0 + 2000.0, 14_084.0 - 2000.0] {
        assert!(amplitude(&values, image, RATE) < tone / 3000.0, "{image} Hz");
    }
}

#[test]
fn the_speaker_is_square_and_does_not_alias() {
    let hertz = 1_193_182.0 / (60.0 * 7.0);
    let values = take(&mut playing(speaker(vec![7; 140]), Synth::Speaker, RATE), 0.9);
    let level = |at| amplitude(&values, at, RATE) / amplitude(&values, hertz, RATE);
    assert_near(level(3.0 * hertz), 1.0 / 3.0, 0.01);
    for harmonic in [9.0, 11.0, 13.0, 15.0] {
        assert!(level(RATE as f32 - harmonic * hertz) < 1e-4, "harmonic {harmonic}");
    }
}

#[test]
fn an_adlib_effect_glides_within_one_note() {
    let mut mixer = playing(adlib((100..200).collect()), Synth::Adlib, RATE);
    take(&mut mixer, 0.02);
    let values = take(&mut mixer, 0.65);
    let steepest = peak(&values) * std::f32::consts::TAU * chip_hertz(200) / RATE as f32;
    assert!(largest_step(&values) < 1.5 * steepest);
}

#[test]
fn settings_choose_the_form() {
    let recorded = recording(1000.0, 0.5, 11_025);
    let all = Sound {
        speaker: Some(vec![40; 70]),
        adlib: adlib(vec![200; 70]).adlib,
        ..recorded.clone()
    };
    let cases = [
        (&all, true, Synth::Adlib, Some(1000.0)),
        (&all, true, Synth::Off, Some(1000.0)),
        (&all, false, Synth::Adlib, Some(chip_hertz(200))),
        (&all, false, Synth::Speaker, Some(497.2)),
        (&all, false, Synth::Off, None),
        (&recorded, false, Synth::Speaker, Some(1000.0)),
        (&recorded, false, Synth::Off, None),
    ];
    for (sound, samples, synth, hertz) in cases {
        let mut mixer = Mixer::new(RATE);
        (mixer.settings.samples, mixer.settings.synth) = (samples, synth);
        mixer.play(&game_of([sound.clone()]), FIRST);
        let values = take(&mut mixer, 0.4);
        match hertz {
            Some(hertz) => assert_near(pitch(&values[1000..], RATE), hertz, 1.0),
            None => assert_eq!(peak(&values), 0.0),
        }
    }
}

#[test]
fn the_synthesised_voice_goes_to_an_equal_or_higher_priority() {
    for (priority, wins) in [(49, false), (50, true), (51, true)] {
        let game = game_of([adlib(vec![100; 70]), Sound { priority, ..adlib(vec![200; 70]) }]);
        let mut mixer = Mixer::new(RATE);
        mixer.play(&game, FIRST);
        take(&mut mixer, 0.1);
        mixer.play(&game, SoundId(1));
        let values = take(&mut mixer, 0.3);
        assert_eq!([100, 200].map(|pitch| holds(&values, chip_hertz(pitch))), [!wins, wins]);

        take(&mut mixer, 0.12);
        mixer.play(&game, SoundId(1));
        assert!(mixer.is_playing(SoundId(1)), "an idle voice is anyone's");
    }
}

#[test]
fn eight_recordings_play_at_once_and_a_ninth_takes_the_weakest_voice() {
    let hertz = |index: u8| 300.0 + 170.0 * f32::from(index);
    let priorities = [50, 50, 20, 50, 50, 50, 50, 50, 30, 10];
    let sounds = (0..).zip(priorities);
    let game =
        game_of(sounds.map(|(i, priority)| Sound { priority, ..recording(hertz(i), 1.0, 11_025) }));
    let mut mixer = Mixer::new(RATE);
    for index in 0..10 {
        mixer.play(&game, SoundId(index));
        take(&mut mixer, 0.02);
    }
    let values = take(&mut mixer, 0.5);
    let unheard: Vec<_> = (0..10).filter(|&index| !holds(&values, hertz(index))).collect();
    assert_eq!(unheard, [2, 9]);
}

#[test]
fn a_repeated_sound_keeps_to_one_voice() {
    let game = game_of([recording(500.0, 1.0, 11_025)]);
    let mut mixer = Mixer::new(RATE);
    mixer.play(&game, FIRST);
    let once = peak(&take(&mut mixer, 0.1));
    for _ in 0..6 {
        mixer.play(&game, FIRST);
        assert!(peak(&take(&mut mixer, 0.1)[1000..]) < 1.05 * once);
    }
    take(&mut mixer, 0.8);
    assert!(mixer.is_playing(FIRST), "it began again each time");
}

#[test]
fn odd_sounds_end_in_silence() {
    let mut endless = adlib(vec![200; 3]);
    endless.adlib.as_mut().unwrap().instrument[7] = 0;
    let at_rate = |rate| {
        let mut sound = recording(100.0, 0.01, 8000);
        sound.sample.as_mut().unwrap().rate = rate;
        sound
    };
    for sound in [endless, at_rate(0), at_rate(u32::MAX), recording(1.0, 0.0, 8000), adlib(vec![])]
    {
        let mut mixer = playing(sound, Synth::Adlib, 8000);
        assert!(take(&mut mixer, 4.5).iter().all(|value| value.abs() <= 1.0));
        assert!(mixer.is_silent());
    }
}
