//! The time taken to mix one second at 48 kHz. 10 ms is 1% of a core.

use aardwolf_audio::{Mixer, Synth};
use aardwolf_data::{Game, Sample, Song, SongId, SongRecord, Sound, SoundId};
use divan::Bencher;

const RATE: u32 = 48_000;
const LOWEST_TONE: SoundId = SoundId(8);

fn main() {
    divan::main();
}

/// Eight recordings, the speaker's dearest tone, and a song that holds a note on every channel.
fn game() -> Game {
    let values = (0..11_025).map(|index: i32| (index * 977) as i16).collect();
    let recording = Sound { sample: Some(Sample { rate: 11_025, values }), ..Sound::default() };
    let mut sounds = vec![recording; 8];
    sounds.push(Sound { speaker: Some(vec![255; 140]), ..Sound::default() });

    let groups = [(0x20..0x36, 0xE1), (0x60..0x76, 0xF0), (0xA0..0xA9, 0x80), (0xB0..0xB9, 0x31)];
    let writes = groups.into_iter().flat_map(|(registers, value)| {
        registers.map(move |register| SongRecord { register, value, wait: 0 })
    });
    let songs = [(SongId(0), Song(writes.collect()))].into();
    Game { sounds: (0..).map(SoundId).zip(sounds).collect(), songs, ..Game::default() }
}

fn one_second(bencher: Bencher, start: impl Fn(&mut Mixer, &Game)) {
    let (game, mut frames) = (game(), vec![[0.0; 2]; RATE as usize]);
    bencher.bench_local(|| {
        let mut mixer = Mixer::new(RATE);
        start(&mut mixer, &game);
        mixer.mix(divan::black_box(&mut frames));
    });
}

#[divan::bench(args = [0, 2, 8])]
fn music_and_recordings(bencher: Bencher, recordings: u8) {
    one_second(bencher, |mixer, game| {
        mixer.play_song(game, SongId(0));
        (0..recordings).for_each(|index| mixer.play_at(game, SoundId(index), [2.0, 3.0]));
    });
}

#[divan::bench]
fn speaker(bencher: Bencher) {
    one_second(bencher, |mixer, game| {
        mixer.settings.synth = Synth::Speaker;
        mixer.play(game, LOWEST_TONE);
    });
}

#[divan::bench]
fn silence(bencher: Bencher) {
    one_second(bencher, |_, _| {});
}
