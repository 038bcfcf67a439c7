//! A demo shown and sounded at its caller's pace, for making a video of it.

use aardwolf_render::Frame;
use aardwolf_sim::Playback;

use super::stage::{Moment, Stage};
use crate::{
    LoadedGame, LookChoice, MemoryStorage, Setup, SoundOutput, context::Context, settings::Hud,
};

/// A demo as the demo player shows it under the default settings, without the player's controls.
pub struct Film {
    playback: Playback,
    stage: Stage,
    context: Context,
}

impl Film {
    /// Starts before the first step of `playback`, which was opened with `game`. The classic look
    /// has its status bar regardless. Pixels are [`Argb`](aardwolf_render::PixelOrder::Argb).
    pub fn new(game: LoadedGame, playback: Playback, look: LookChoice, status_bar: bool) -> Self {
        let mut context = Context::new(Setup::new(game), Box::new(MemoryStorage::default()));
        context.settings.options.look = look;
        context.settings.options.hud = if status_bar { Hud::StatusBar } else { Hud::Off };
        Self { playback, stage: Stage::new(&context), context }
    }

    /// The demo, as far as it has been played.
    pub fn playback(&self) -> &Playback {
        &self.playback
    }

    /// Starts the sound, at `rate` samples a second. Pull each step's share after that step.
    pub fn sound_output(&mut self, rate: u32) -> SoundOutput {
        let output = self.context.sound.connect(rate);
        self.context.apply_settings();
        output
    }

    /// Plays one step, unless the demo is over.
    pub fn step(&mut self) -> bool {
        let Self { playback, stage, context } = self;
        stage.before_step(playback.run());
        if !playback.step(context.game()) {
            return false;
        }
        (0..playback.world().rules().tics().0).for_each(|_| stage.tic(context));
        let song = Stage::song(playback.run(), context);
        context.sound.keep_playing(song.as_ref().map(|(game, id)| (game, *id)), false);
        stage.after_step(playback.run(), true, context);
        true
    }

    /// Draws every pixel of `frame`, with `progress` of the last step made, from 0 to 1.
    pub fn draw(&mut self, progress: f32, frame: &mut Frame) {
        let moment = Moment { progress, turn_ahead: 0.0, is_demo: false, caption: None };
        self.stage.draw(self.playback.run(), &moment, frame, &self.context);
    }
}
