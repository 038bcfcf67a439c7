//! Decides what plays, and adds it all up.

use std::time::Duration;

use aardwolf_data::{Game, SongId, SoundId};

use crate::{
    BLOCK, Listener, Settings, StereoBlock,
    master::Master,
    settings::gain,
    source::{Form, SongPlayer, Stage},
    usable_rate,
    voice::Voice,
};

/// How many recordings play at once.
const RECORDINGS: usize = 8;
/// A recording asked for on every tic would be a buzz, so it keeps its voice at least this long.
const SHORTEST_REPEAT_SECONDS: f32 = 0.05;

/// An effect that has a voice.
struct Effect {
    id: SoundId,
    priority: u16,
    place: Option<[f32; 2]>,
    synthesised: bool,
    /// In frames.
    age: usize,
    voice: Voice,
}

impl Effect {
    fn is_playing(&self) -> bool {
        self.voice.stage() == Stage::Playing
    }

    /// What a newcomer needs to take this voice.
    fn claim(&self) -> u16 {
        if self.is_playing() { self.priority } else { 0 }
    }
}

struct Music {
    id: SongId,
    paused: bool,
    voice: Voice,
}

/// Plays one song, one synthesised effect and several recordings at once.
///
/// A sound or song that the game lacks is silence, not an error.
pub struct Mixer {
    /// Volumes change at once. The other settings apply from the next effect on.
    pub settings: Settings,
    /// Placed sounds stay where they began, and are heard from wherever this is now.
    pub listener: Listener,
    rate: u32,
    /// Oldest first.
    effects: Vec<Effect>,
    music: Option<Music>,
    /// Voices that were cut off, for the few milliseconds that they take to fade.
    leaving: Vec<Voice>,
    master: Master,
    block: StereoBlock,
    /// How much of `block` has been handed out.
    taken: usize,
}

impl Mixer {
    /// A silent mixer that gives `rate` frames a second, which is kept between 1,000 and 384,000.
    pub fn new(rate: u32) -> Self {
        let rate = usable_rate(rate);
        Self {
            settings: Settings::default(),
            listener: Listener::default(),
            rate,
            effects: Vec::new(),
            music: None,
            leaving: Vec::new(),
            master: Master::new(rate),
            block: [[0.0; 2]; BLOCK],
            taken: BLOCK,
        }
    }

    /// Frames a second.
    pub fn rate(&self) -> u32 {
        self.rate
    }

    /// Plays an effect in both ears alike.
    ///
    /// If no voice is free it takes the one with the lowest priority, unless that is above its own.
    pub fn play(&mut self, game: &Game, id: SoundId) {
        self.start(game, id, None);
    }

    /// Plays an effect at a place given in tiles, east and south of the map's corner.
    pub fn play_at(&mut self, game: &Game, id: SoundId, place: [f32; 2]) {
        self.start(game, id, Some(place));
    }

    fn start(&mut self, game: &Game, id: SoundId, place: Option<[f32; 2]>) {
        let Some(sound) = game.sounds.get(&id) else { return };
        let Some(form) = Form::choose(sound, &self.settings) else { return };
        let synthesised = form.is_synthesised();
        let rivals = self.effects.iter().enumerate().filter(|(_, e)| e.synthesised == synthesised);
        let voices = if synthesised { 1 } else { RECORDINGS };

        // A sound that is repeated from one place cuts itself off, or a chain gun would take every voice.
        let repeated = rivals.clone().find(|(_, e)| e.id == id && e.place == place);
        let crowded = rivals.clone().count() >= voices;
        let weakest = rivals.min_by_key(|(_, effect)| effect.claim()).filter(|_| crowded);
        let too_soon = |effect: &Effect| {
            effect.is_playing() && (effect.age as f32) < SHORTEST_REPEAT_SECONDS * self.rate as f32
        };
        if !synthesised && repeated.is_some_and(|(_, effect)| too_soon(effect)) {
            return;
        }
        if let Some((index, loser)) = repeated.or(weakest) {
            if loser.claim() > sound.priority {
                return;
            }
            let loser = self.effects.remove(index);
            self.fade_out(loser.voice);
        }
        let voice = Voice::new(form.start(self.rate), self.rate);
        self.effects.push(Effect {
            id,
            priority: sound.priority,
            place,
            synthesised,
            age: 0,
            voice,
        });
    }

    fn fade_out(&mut self, voice: Voice) {
        if voice.is_audible() {
            self.leaving.push(voice);
        }
    }

    /// Stops every effect. The song goes on.
    pub fn stop_effects(&mut self) {
        for effect in std::mem::take(&mut self.effects) {
            self.fade_out(effect.voice);
        }
    }

    /// Whether this effect has begun and not yet ended. Only [`mix`](Self::mix) brings it nearer
    /// its end; [`length`](Self::length) serves where there may be no device to mix for.
    pub fn is_playing(&self, id: SoundId) -> bool {
        self.effects.iter().any(|effect| effect.id == id && effect.is_playing())
    }

    /// How long this effect plays with the present settings: zero if it would not be heard.
    pub fn length(&self, game: &Game, id: SoundId) -> Duration {
        let form = game.sounds.get(&id).and_then(|sound| Form::choose(sound, &self.settings));
        form.map_or(Duration::ZERO, Form::length)
    }

    /// Plays a song from its start, round and round, in place of any other.
    pub fn play_song(&mut self, game: &Game, id: SongId) {
        self.stop_song();
        self.music = game.songs.get(&id).map(|song| {
            let voice = Voice::new(Box::new(SongPlayer::new(song, self.rate)), self.rate);
            Music { id, paused: false, voice }
        });
    }

    /// The song that is playing or paused.
    pub fn song(&self) -> Option<SongId> {
        self.music.as_ref().map(|music| music.id)
    }

    /// Holds the song where it is, or lets it go on from there.
    pub fn pause_song(&mut self, paused: bool) {
        if let Some(music) = &mut self.music {
            music.paused = paused;
        }
    }

    /// Stops the song.
    pub fn stop_song(&mut self) {
        if let Some(music) = self.music.take() {
            self.fade_out(music.voice);
        }
    }

    /// Whether [`mix`](Self::mix) gives only zeros until something is played or changed.
    pub fn is_silent(&self) -> bool {
        self.effects.is_empty()
            && self.leaving.is_empty()
            && self.music.as_ref().is_none_or(|music| self.music_gain(music).is_none())
            && self.master.is_at_rest()
            && self.block[self.taken..].iter().all(|&frame| frame == [0.0; 2])
    }

    /// The gain that the song is heading for, or `None` if it stands still and costs nothing.
    fn music_gain(&self, music: &Music) -> Option<f32> {
        let gain = if music.paused { 0.0 } else { gain(self.settings.music_volume) };
        (gain > 0.0 || music.voice.is_audible()).then_some(gain)
    }

    /// Overwrites `frames` with what comes next: left and right, each between -1 and 1.
    pub fn mix(&mut self, mut frames: &mut [[f32; 2]]) {
        while !frames.is_empty() {
            if self.taken == BLOCK {
                (self.block, self.taken) = (self.next_block(), 0);
            }
            let (now, later) = frames.split_at_mut(frames.len().min(BLOCK - self.taken));
            now.copy_from_slice(&self.block[self.taken..][..now.len()]);
            self.taken += now.len();
            frames = later;
        }
    }

    fn next_block(&mut self) -> StereoBlock {
        let mut mix = [[0.0; 2]; BLOCK];
        let music_gain = self.music.as_ref().and_then(|music| self.music_gain(music));
        if let (Some(music), Some(gain)) = (&mut self.music, music_gain) {
            music.voice.add_to(&mut mix, [gain; 2]);
        }
        let volume = gain(self.settings.effects_volume);
        self.effects.retain_mut(|effect| {
            let ears = effect.place.map_or([1.0; 2], |place| self.listener.gains(place));
            effect.voice.add_to(&mut mix, ears.map(|ear| ear * volume));
            effect.age += BLOCK;
            effect.voice.stage() != Stage::Over
        });
        self.leaving.retain_mut(|voice| {
            voice.add_to(&mut mix, [0.0; 2]);
            voice.is_audible()
        });
        self.master.finish(mix)
    }
}
