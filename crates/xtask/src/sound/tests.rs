//! Measures the free game's sound as the game loads and plays it.

use aardwolf_audio::Mixer;
use aardwolf_data::{Family, Game, SongId, SoundId, names};
use rayon::prelude::*;

use super::music::{TUNES, Tune};

/// Low, to be quick. The chip runs at its own rate regardless.
const RATE: u32 = 14_000;

fn decibels(values: &[f32]) -> f32 {
    10.0 * (values.iter().map(|value| value * value).sum::<f32>() / values.len() as f32).log10()
}

fn peak(values: &[f32]) -> f32 {
    values.iter().fold(0.0, |peak, value| value.abs().max(peak))
}

#[test]
fn every_sound_in_use_is_there_at_a_fair_level_without_clipping_or_clicks() {
    let game = aardwolf_content::load(None, &[]).unwrap();
    let mut bytes = 0;
    let in_use = names::sounds(Family::Wolfenstein).into_iter().zip(0..);
    for (name, number) in in_use.filter(|(name, _)| !name.starts_with("spare-")) {
        let sample = game.sounds.get(&SoundId(number)).and_then(|sound| sound.sample.as_ref());
        let values = &sample.unwrap_or_else(|| panic!("{name} is missing")).values;
        let values: Vec<_> = values.iter().map(|&value| f32::from(value) / 32768.0).collect();
        let loudest = values.chunks(256).map(decibels).fold(f32::MIN, f32::max);
        let mean = values.iter().sum::<f32>() / values.len() as f32;
        assert!((-24.0..-1.0).contains(&loudest), "{name} reaches {loudest} dB");
        assert!(peak(&values) < 0.99, "{name} clips");
        assert!(mean.abs() < 0.01, "{name} is off centre by {mean}");
        assert!(peak(&values[values.len() - 16..]) < 0.06, "{name} is cut short");
        assert!(peak(&values[..256]) > 0.02, "{name} starts late");
        bytes += values.len();
    }
    assert!(bytes < 900 << 10, "{bytes} bytes");
}

fn song_id(game: &Game, tune: &Tune) -> SongId {
    let id = game.songs.keys().find(|&&id| game.song_name(id) == tune.song);
    *id.unwrap_or_else(|| panic!("{} is missing", tune.song))
}

#[test]
fn every_tune_loops_on_the_beat_with_no_key_left_down() {
    let game = aardwolf_content::load(None, &[]).unwrap();
    for tune in TUNES {
        let (score, records) = (tune.score().unwrap(), &game.songs[&song_id(&game, tune)].0);
        let seconds = 60.0 * f64::from(score.steps) / f64::from(score.steps_per_minute);
        let waits = records[..records.len() - 1].iter().map(|record| f64::from(record.wait));
        assert!((45.0..=90.0).contains(&seconds), "{} lasts {seconds} s", tune.song);
        assert!((waits.sum::<f64>() + 1.0 - 700.0 * seconds).abs() < 1.0, "{}", tune.song);
        assert!(
            records.iter().all(|record| record.register != 0xB0),
            "the first channel is for effects"
        );
        for key in 0xB1..=0xB8 {
            let last = records.iter().rfind(|record| record.register == key);
            assert!(last.is_some_and(|record| record.value & 0x20 == 0), "{}: {key:#x}", tune.song);
        }
    }
}

#[test]
fn every_tune_is_about_as_loud_as_the_others_and_sounds_the_same_the_second_time() {
    let game = aardwolf_content::load(None, &[]).unwrap();
    TUNES.par_iter().for_each(|tune| {
        let score = tune.score().unwrap();
        let length = (score.steps * 42_000 / score.steps_per_minute * (RATE / 700)) as usize;
        let second = RATE as usize;
        let mut frames = vec![[0.0; 2]; length + 3 * second];
        let mut mixer = Mixer::new(RATE);
        mixer.play_song(&game, song_id(&game, tune));
        mixer.mix(&mut frames);

        let values: Vec<_> = frames.iter().map(|[left, _]| *left).collect();
        let (level, name) = (decibels(&values), tune.song);
        assert!((-26.0..-21.0).contains(&level), "{name} is at {level} dB");
        assert!(peak(&values) < 0.5, "{name} leaves no room for effects");
        assert!(
            values.chunks_exact(second).all(|part| decibels(part) > level - 15.0),
            "{name} has a gap"
        );
        let [first, again] =
            [0, length].map(|start| decibels(&values[start + second..][..2 * second]));
        assert!((first - again).abs() < 1.5, "{name} starts at {first} dB, then at {again}");
    });
}
