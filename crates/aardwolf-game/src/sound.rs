//! The game's sound, shared with the thread that plays it.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use aardwolf_audio::Mixer;
use aardwolf_data::{Family, Game, SongId, SoundId};

use crate::settings::Options;

/// Where a front end pulls sound from. It may be sent to another thread.
#[derive(Clone)]
pub struct SoundOutput(Arc<Mutex<Mixer>>);

impl SoundOutput {
    fn mixer(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes the next samples: left and right in turn, from −1 to 1.
    pub fn fill(&self, samples: &mut [f32]) {
        let (frames, odd) = samples.as_chunks_mut();
        self.mixer().mix(frames);
        odd.fill(0.0);
    }

    /// Whether there will be only silence until the [`App`](crate::App) is next called.
    pub fn is_silent(&self) -> bool {
        self.mixer().is_silent()
    }
}

/// The effects of pages, by the numbers that every game has for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    CursorLands = 4,
    CursorMoves = 5,
    Refusal = 6,
    Assigned = 28,
    Accept = 32,
    Back = 39,
    TallyTick = 42,
    TallyDone = 43,
    TallyNone = 47,
    TallyAll = 48,
}

/// The songs of pages.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Tune {
    Title,
    Menu,
    Help,
    Tally,
    Scores,
    Collapse,
    Ending,
}

impl Tune {
    pub fn of(self, game: &Game) -> SongId {
        let [wolfenstein, spear] = match self {
            Self::Title => [7, 23],
            Self::Menu => [14, 14],
            Self::Help => [0, 0],
            Self::Tally => [16, 16],
            Self::Scores => [23, 20],
            Self::Collapse => [24, 7],
            Self::Ending => [24, 6],
        };
        SongId(if game.family == Family::Spear { spear } else { wolfenstein })
    }
}

/// The game's end of the sound. Without an output, everything here does nothing.
#[derive(Default)]
pub(crate) struct Sound {
    output: Option<SoundOutput>,
    song: Option<(Arc<Game>, SongId)>,
    is_paused: bool,
}

impl Sound {
    pub fn connect(&mut self, rate: u32) -> SoundOutput {
        self.song = None;
        self.output.insert(SoundOutput(Arc::new(Mutex::new(Mixer::new(rate))))).clone()
    }

    pub fn with_mixer(&self, work: impl FnOnce(&mut Mixer)) {
        if let Some(output) = &self.output {
            work(&mut output.mixer());
        }
    }

    pub fn cue(&self, game: &Game, cue: Cue) {
        self.with_mixer(|mixer| mixer.play(game, SoundId(cue as u8)));
    }

    pub fn configure(&self, options: &Options) {
        self.with_mixer(|mixer| {
            mixer.settings.effects_volume = f32::from(options.effects_volume) / 100.0;
            mixer.settings.music_volume = f32::from(options.music_volume) / 100.0;
            mixer.settings.samples = options.recordings;
            mixer.settings.synth = options.synthesiser;
        });
    }

    /// Makes this the song, without starting it again if it already is.
    pub fn keep_playing(&mut self, song: Option<(&Arc<Game>, SongId)>, paused: bool) {
        let identity = |game, id| (Arc::as_ptr(game), id);
        let playing = self.song.as_ref().map(|(game, id)| identity(game, *id));
        let is_new = playing != song.map(|(game, id)| identity(game, id));
        // This is asked after every event, and seldom needs to wait for the mixer's lock.
        if is_new || paused != self.is_paused {
            self.with_mixer(|mixer| {
                match song {
                    Some((game, id)) if is_new => mixer.play_song(game, id),
                    Some(_) => {}
                    None => mixer.stop_song(),
                }
                mixer.pause_song(paused);
            });
            (self.song, self.is_paused) = (song.map(|(game, id)| (game.clone(), id)), paused);
        }
    }
}
