//! A demo being watched: in the title loop, or in the demo player.

mod bar;

use std::{collections::BTreeMap, sync::Arc};

use aardwolf_data::{Cause, Game, LoadError, SongId};
use aardwolf_render::Frame;
use aardwolf_sim::{Playback, Run};
use bar::Bar;

use super::{
    Press, Session,
    stage::{Curtain, Moment, Stage},
};
use crate::{
    Action, Activity, InputEvent, Key, MouseButton, PadButton, TextView,
    clock::{TICS_PER_SECOND, minutes_and_seconds},
    context::{Context, Running},
    input::{Command, Control, Device},
    order::Order,
};

/// Speeds, in eighths of the normal one.
const SPEEDS: [u32; 8] = [1, 2, 4, 8, 16, 32, 64, 128];
const NORMAL: u32 = 8;
/// Above this speed, effects are only noise.
const FASTEST_HEARD: u32 = 16;
const SHORT_JUMP_SECONDS: u32 = 5;
const LONG_JUMP_SECONDS: u32 = 30;
/// Keyframes are at least this many steps apart, and there are at most this many.
const CLOSEST_KEYFRAMES: usize = 140;
const MOST_KEYFRAMES: usize = 128;
/// A long seek is spread over several tics, so that the game never stands still.
const SEEK_STEPS_PER_TIC: usize = 1000;

pub(crate) struct Watch {
    name: String,
    playback: Playback,
    stage: Stage,
    /// The title loop's demos have no controls, and end by themselves.
    is_attract: bool,
    keyframes: BTreeMap<usize, Playback>,
    /// The position being sought.
    goal: Option<usize>,
    is_paused: bool,
    speed: u32,
    /// Eighths of a tic since the last step.
    waited: u32,
    bar: Bar,
    is_dragging: bool,
}

impl Watch {
    pub fn attract(playback: Playback, context: &Context) -> Self {
        let mut watch = Self { is_attract: true, ..Self::new("", playback, context) };
        watch.stage.lower(Curtain::Black);
        watch
    }

    pub fn new(name: &str, playback: Playback, context: &Context) -> Self {
        Self {
            name: name.to_owned(),
            stage: Stage::new(context),
            keyframes: BTreeMap::from([(0, playback.clone())]),
            playback,
            is_attract: false,
            goal: None,
            is_paused: false,
            speed: NORMAL,
            waited: 0,
            bar: Bar::default(),
            is_dragging: false,
        }
    }

    fn tics_per_step(&self) -> u32 {
        self.playback.world().rules().tics().0
    }

    fn is_still(&self) -> bool {
        self.is_paused || self.playback.is_over()
    }

    fn step(&mut self, context: &mut Context) {
        let was_in_sync = self.playback.lost_sync_at().is_none();
        self.playback.step(context.game());
        let position = self.playback.position();
        if !self.is_attract
            && position
                .is_multiple_of(CLOSEST_KEYFRAMES.max(self.playback.steps() / MOST_KEYFRAMES))
        {
            self.keyframes.entry(position).or_insert_with(|| self.playback.clone());
        }
        if was_in_sync && self.playback.lost_sync_at().is_some() {
            let fault = format!("the demo is out of sync by {}", self.clock(position));
            context.report(Cause::invalid(fault).in_file(&self.name));
        }
    }

    fn seek(&mut self, goal: usize, context: &mut Context) {
        let goal = goal.min(self.playback.steps());
        let position = self.playback.position();
        if let Some((&nearest, keyframe)) = self.keyframes.range(..=goal).next_back()
            && (goal < position || nearest > position)
        {
            self.playback = keyframe.clone();
        }
        for _ in 0..(goal - self.playback.position()).min(SEEK_STEPS_PER_TIC) {
            self.step(context);
        }
        self.goal = (self.playback.position() < goal && !self.playback.is_over()).then_some(goal);
        self.stage.cut(self.playback.run());
        context.sound.with_mixer(|mixer| mixer.stop_effects());
    }

    fn jump(&mut self, steps: u32, onward: bool, context: &mut Context) {
        let from = self.goal.unwrap_or(self.playback.position());
        let steps = steps as usize;
        self.seek(if onward { from + steps } else { from.saturating_sub(steps) }, context);
    }

    fn seek_to_pointer(&mut self, context: &mut Context) {
        self.seek((self.bar.pointed_share() * self.playback.steps() as f32) as usize, context);
    }

    fn take_over(&self) -> Option<Order> {
        let run = self.playback.run();
        (!run.phase().is_final()).then(|| Order::TakeOver(Box::new(run.clone())))
    }

    fn clock(&self, steps: usize) -> String {
        minutes_and_seconds(
            (steps as u64 * u64::from(self.tics_per_step()) / u64::from(TICS_PER_SECOND)) as u32,
        )
    }

    fn state(&self) -> String {
        let pace = match self.speed {
            _ if self.playback.is_over() => "End".to_owned(),
            _ if self.is_paused => "Paused".to_owned(),
            ..NORMAL => format!("1/{} speed", NORMAL / self.speed),
            _ => format!("{}x", self.speed / NORMAL),
        };
        format!(
            "{} / {}  {pace}",
            self.clock(self.playback.position()),
            self.clock(self.playback.steps())
        )
    }

    fn hint(context: &Context) -> &'static str {
        match context.held.device {
            Device::KeysAndMouse => "Enter takes over. Space pauses. Arrows seek and set speed.",
            Device::Pad => "West takes over. South pauses. The pad seeks and sets speed.",
        }
    }
}

impl Session for Watch {
    fn press(&mut self, press: &mut Press, context: &mut Context) -> Option<Order> {
        let step_tics = self.tics_per_step();
        let steps = |seconds| seconds * TICS_PER_SECOND / step_tics;
        let pauses = press.actions.extract_if(.., |action| *action == Action::Pause).count() > 0;
        match (press.control, press.command) {
            (
                Some(Control::Key(Key::Enter | Key::NumpadEnter) | Control::Pad(PadButton::West)),
                _,
            ) => {
                return self.take_over();
            }
            (Some(Control::Key(key @ (Key::Comma | Key::Period))), _) => {
                self.is_paused = true;
                self.jump(1, key == Key::Period, context);
            }
            (_, Some(Command::Click(..))) if self.bar.is_pointed_at() => {
                self.is_dragging = true;
                self.seek_to_pointer(context);
            }
            (_, Some(Command::Accept | Command::Click(..))) if self.playback.is_over() => {
                self.seek(0, context)
            }
            (_, Some(Command::Accept | Command::Click(..))) => self.is_paused.toggle(),
            (_, Some(way @ (Command::Left | Command::Right))) => {
                self.jump(steps(SHORT_JUMP_SECONDS), way == Command::Right, context);
            }
            (_, Some(way @ (Command::PageUp | Command::PageDown))) => {
                self.jump(steps(LONG_JUMP_SECONDS), way == Command::PageDown, context);
            }
            (_, Some(Command::Home)) => self.seek(0, context),
            (_, Some(Command::End)) => self.seek(usize::MAX, context),
            (_, Some(Command::Up | Command::Scroll(-1))) => {
                self.speed =
                    SPEEDS.into_iter().find(|&speed| speed > self.speed).unwrap_or(self.speed);
            }
            (_, Some(Command::Down | Command::Scroll(_))) => {
                self.speed =
                    SPEEDS.into_iter().rfind(|&speed| speed < self.speed).unwrap_or(self.speed);
            }
            _ => self.is_paused ^= pauses,
        }
        press.actions.iter().for_each(|&action| self.stage.act(action, context));
        None
    }

    fn event(&mut self, event: InputEvent, context: &mut Context) -> bool {
        match event {
            InputEvent::Pointer { x, y } => {
                self.bar.point(x, y);
                if self.is_dragging {
                    self.seek_to_pointer(context);
                }
            }
            InputEvent::MouseButton { button: MouseButton::Left, down: false }
            | InputEvent::Focus(false) => {
                self.is_dragging = false;
            }
            _ => {}
        }
        self.is_dragging
    }

    fn tic(&mut self, context: &mut Context) -> Option<Order> {
        self.stage.tic(context);
        if let Some(goal) = self.goal {
            self.seek(goal, context);
        } else if !self.is_still() && !self.stage.holds_play() && !self.is_dragging {
            let step_length = NORMAL * self.tics_per_step();
            self.waited += self.speed;
            while self.waited >= step_length && !self.playback.is_over() {
                self.waited -= step_length;
                self.stage.before_step(self.playback.run());
                self.step(context);
                self.stage.after_step(self.playback.run(), self.speed <= FASTEST_HEARD, context);
            }
            self.waited %= step_length;
        }
        (self.is_attract && self.playback.is_over()).then_some(Order::EndGame)
    }

    fn rest(&self) -> Option<u32> {
        (!self.is_still() || self.goal.is_some()).then_some(0)
    }

    fn draw(&mut self, frame: &mut Frame, fraction: f32, context: &Context) {
        let waited = self.waited as f32 + fraction * self.speed as f32;
        let progress = waited / (NORMAL * self.tics_per_step()) as f32;
        let moment = Moment {
            progress: if self.is_still() { 1.0 } else { progress.min(1.0) },
            turn_ahead: 0.0,
            is_demo: self.is_attract,
            caption: None,
        };
        let mut above = frame.rect();
        let place_above_bar = self.bar.fit(above);
        if !self.is_attract && !context.prints_text {
            above = place_above_bar;
            let done = self.playback.position() as f32 / self.playback.steps().max(1) as f32;
            self.bar.draw(done, &self.state(), Self::hint(context), frame, context);
        }
        if above.height > 0 {
            self.stage.draw(self.playback.run(), &moment, &mut frame.part(above), context);
        }
    }

    fn text(&self, context: &Context) -> TextView {
        let mut view = self.stage.text(self.playback.run(), context);
        if !self.is_attract {
            view.notices.push(self.state());
            view.notices.extend(self.is_still().then(|| Self::hint(context).to_owned()));
        }
        view
    }

    fn song(&self, context: &Context) -> Option<(Arc<Game>, SongId)> {
        Stage::song(self.playback.run(), context)
    }

    fn stops_music(&self) -> bool {
        self.is_still()
    }

    fn activity(&self) -> Activity {
        if self.is_attract { Activity::Menu } else { Activity::Watching }
    }

    fn running(&self) -> Running {
        if self.is_attract { Running::Nothing } else { Running::Demo }
    }

    fn run(&self) -> Option<&Run> {
        Some(self.playback.run())
    }

    fn reload(&mut self, _: bool, context: &mut Context) -> Result<(), LoadError> {
        self.stage.renew(context);
        Ok(())
    }
}
