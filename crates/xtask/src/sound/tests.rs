//! Measures the free game's sound as the game loads and plays it.

use aardwolf_data::{Family, Game, SongId, SoundId, names};

use super::music::{TUNES, Tune};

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
