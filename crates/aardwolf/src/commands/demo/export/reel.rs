//! A demo wound forward through the stretch of time that is being exported.

use aardwolf_game::Film;
use aardwolf_render::Frame;
use aardwolf_sim::Tics;
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Keeps a moment that falls exactly on a step from being rounded into the next.
const HAIR: f64 = 1e-6;

pub struct Reel {
    pub film: Film,
    /// The stretch that is wanted, in seconds. The demo may end sooner.
    pub wanted: std::ops::Range<f64>,
    steps_per_second: f64,
    progress: ProgressBar,
}

impl Reel {
    pub fn new(film: Film, from: f64, to: Option<f64>) -> Self {
        let playback = film.playback();
        let steps_per_second =
            f64::from(Tics::PER_SECOND) / f64::from(playback.world().rules().tics().0);
        let wanted = from..to.unwrap_or(f64::MAX).min(playback.steps() as f64 / steps_per_second);
        let style = ProgressStyle::with_template("Exporting {wide_bar} {percent:>3}%, {eta} left");
        let progress = ProgressBar::new(((wanted.end - from) * steps_per_second) as u64)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { film, wanted, steps_per_second, progress }
    }

    /// The time at the end of the last step.
    pub fn seconds(&self) -> f64 {
        self.film.playback().position() as f64 / self.steps_per_second
    }

    /// Plays one step, unless the demo or the wanted stretch is over.
    pub fn step(&mut self) -> bool {
        if self.seconds() >= self.wanted.end || !self.film.step() {
            return false;
        }
        self.progress.inc(u64::from(self.seconds() > self.wanted.start));
        true
    }

    /// Plays the step in which `seconds` falls. Gives `false` if that is past the end.
    pub fn wind_to(&mut self, seconds: f64) -> bool {
        while self.seconds() <= seconds + HAIR {
            if !self.step() {
                return false;
            }
        }
        seconds + HAIR < self.wanted.end
    }

    /// Draws the moment `seconds`, which lies within the last step.
    pub fn draw(&mut self, seconds: f64, frame: &mut Frame) {
        let progress = 1.0 - (self.seconds() - seconds) * self.steps_per_second;
        self.film.draw(progress as f32, frame);
    }

    /// Checks that something was exported, and that it is what was recorded.
    pub fn finish(self) -> Result<()> {
        let (end, from) = (self.seconds(), self.wanted.start);
        ensure!(
            from + HAIR < end.min(self.wanted.end),
            "it ends at {end:.1} s, so there is nothing from {from} s on"
        );
        if let Some(step) = self.film.playback().lost_sync_at() {
            let seconds = step as f64 / self.steps_per_second;
            anyhow::bail!("it is out of sync by {seconds:.1} s; --to can export what comes before");
        }
        Ok(())
    }
}
