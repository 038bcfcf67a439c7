//! A demo wound forward through the stretch of time that is being exported.

use aardwolf_data::Game;
use aardwolf_render::{Snapshot, Tween};
use aardwolf_sim::{Event, Playback, Tics, World};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Keeps a moment that falls exactly on a step from being rounded into the next.
const HAIR: f64 = 1e-6;

pub struct Reel<'a> {
    pub game: &'a Game,
    /// The stretch that is wanted, in seconds. The demo may end sooner.
    pub wanted: std::ops::Range<f64>,
    playback: Playback,
    /// The world before the last step, unless that step cut to another view.
    before: Option<Snapshot>,
    steps_per_second: f64,
    progress: ProgressBar,
}

impl<'a> Reel<'a> {
    pub fn new(game: &'a Game, playback: Playback, from: f64, to: Option<f64>) -> Self {
        let steps_per_second =
            f64::from(Tics::PER_SECOND) / f64::from(playback.world().rules().tics().0);
        let wanted = from..to.unwrap_or(f64::MAX).min(playback.steps() as f64 / steps_per_second);
        let style = ProgressStyle::with_template("Exporting {wide_bar} {percent:>3}%, {eta} left");
        let progress = ProgressBar::new(((wanted.end - from) * steps_per_second) as u64)
            .with_style(style.expect("the template is valid"))
            .with_finish(ProgressFinish::AndClear);
        Self { game, wanted, playback, before: None, steps_per_second, progress }
    }

    /// The time at the end of the last step.
    pub fn seconds(&self) -> f64 {
        self.playback.position() as f64 / self.steps_per_second
    }

    pub fn world(&self) -> &World {
        self.playback.world()
    }

    pub fn events(&self) -> &[Event] {
        self.playback.events()
    }

    /// Plays one step, unless the demo or the wanted stretch is over.
    pub fn step(&mut self) -> bool {
        let before = Snapshot::of(self.world());
        if self.seconds() >= self.wanted.end || !self.playback.step(self.game) {
            return false;
        }
        let is_cut = |event: &Event| matches!(event, Event::FloorBegan { .. } | Event::ReplayBegan);
        self.before = (!self.events().iter().any(is_cut)).then_some(before);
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

    /// Where `seconds` lies within the last step.
    pub fn tween(&self, seconds: f64) -> Option<Tween<'_>> {
        let fraction = (1.0 - (self.seconds() - seconds) * self.steps_per_second) as f32;
        self.before.as_ref().map(|before| Tween { before, fraction })
    }

    /// Checks that something was exported, and that it is what was recorded.
    pub fn finish(self) -> Result<()> {
        let (end, from) = (self.seconds(), self.wanted.start);
        ensure!(
            from + HAIR < end.min(self.wanted.end),
            "it ends at {end:.1} s, so there is nothing from {from} s on"
        );
        if let Some(step) = self.playback.lost_sync_at() {
            let seconds = step as f64 / self.steps_per_second;
            anyhow::bail!("it is out of sync by {seconds:.1} s; --to can export what comes before");
        }
        Ok(())
    }
}
