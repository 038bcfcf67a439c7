//! A game being played.

mod cheats;
mod ending;
mod history;
mod pilot;
mod recorder;

use std::sync::Arc;

use aardwolf_data::{Difficulty, Game, LevelId, LoadError, SongId};
use aardwolf_render::Frame;
use aardwolf_sim::{Cheat, Event, Phase, Recording, Rules, Run, Start, Tics};
use cheats::Chord;
use history::History;
use pilot::Pilot;
pub(crate) use recorder::Recorder;

use super::{
    Press, Session,
    stage::{Curtain, Moment, Stage, counting_time, thumbnail},
};
use crate::{
    Action, Activity, InputEvent, Key, RulesChoice, TextView,
    clock::minutes_and_seconds,
    context::{Context, Running},
    input::{Command, Control},
    order::Order,
    pages::Page,
    stored::{Contents, Label, Save, Slot},
    wording,
};

/// Keys are still being hammered just after a death or an exit, and must not skip what follows.
const GRACE: Tics = Tics(35);
/// The final figures are recorded for this long. Waiting longer must not use up the rewind.
const TALLY_RECORDED: Tics = Tics(140);
/// Rewinding goes this many times faster than play, and later twice that.
const REWIND_SPEED: usize = 2;
const REWIND_QUICKENS_AT: u32 = 140;
const SLOW_MOTION: u32 = 4;

pub(crate) struct Play {
    run: Run,
    stage: Stage,
    pilot: Pilot,
    history: History,
    /// Tics since the last step.
    waited: u32,
    /// For how many tics time has been running backward.
    rewinding: u32,
    is_slow: bool,
}

fn to_bytes(run: &Run) -> Vec<u8> {
    postcard::to_stdvec(run).expect("a run can be written to memory")
}

impl Play {
    /// A new game under the rules of the settings.
    pub fn begin(
        level: LevelId,
        difficulty: Difficulty,
        seed: u8,
        context: &mut Context,
    ) -> Result<Self, LoadError> {
        let for_dos = context.recorder.as_ref().is_some_and(Recorder::wants_dos_demo);
        let (rules, seed) = match context.settings.options.rules {
            RulesChoice::Dos if for_dos => (Rules::DOS_DEMO, 0),
            choice => (choice.rules(), seed),
        };
        let start = Start { level, difficulty, rules, seed };
        let run = Run::new(context.game(), start)?;
        Recorder::begin(context, |game| Recording::new(game, start));
        Ok(Self::new(run, context))
    }

    /// Goes on from a save or a demo.
    pub fn resume(run: Run, context: &mut Context) -> Self {
        Recorder::resume(context, &run);
        Self::new(run, context)
    }

    fn new(run: Run, context: &Context) -> Self {
        let (stage, pilot, history) = (Stage::new(context), Pilot::default(), History::default());
        Self { run, stage, pilot, history, waited: 0, rewinding: 0, is_slow: false }
    }

    pub fn behind_loading_screen(mut self) -> Self {
        self.stage.lower(Curtain::Loading);
        self
    }

    fn step_length(&self) -> u32 {
        self.run.world().rules().tics().0 * if self.is_slow { SLOW_MOTION } else { 1 }
    }

    fn has_control(&self) -> bool {
        let is_playing =
            self.run.phase() == Phase::Playing && self.run.world().victory_time().is_none();
        is_playing && !self.stage.holds_play() && self.rewinding == 0
    }

    /// Whether the run is not stepped until a key is pressed. The last life's death waits, since
    /// it could not be rewound afterward.
    fn awaits_key(&self) -> bool {
        let (phase, time) = (self.run.phase(), self.run.phase_time());
        !self.pilot.proceed
            && match phase {
                Phase::Tallied(_) => time >= TALLY_RECORDED,
                Phase::Dead => self.run.world().status().lives == 0 && time >= Phase::DISSOLVE,
                _ => false,
            }
    }

    fn step(&mut self, context: &mut Context) -> Option<Order> {
        if let Phase::Tally(tally) = self.run.phase() {
            self.pilot.proceed |= self.run.phase_time() >= counting_time(&tally);
        }
        let input = match self.has_control() {
            true => self.pilot.input(self.run.world(), context),
            false => self.pilot.waiting_input(),
        };
        context.held.forget_taps();
        self.history.push(&self.run, input);
        self.stage.before_step(&self.run);
        if let Err(fault) = self.run.step(context.loaded.game(), input) {
            context.report(fault);
        }
        if let Some(recorder) = &mut context.recorder {
            recorder.push(input, &self.run);
        }
        self.stage.after_step(&self.run, true, context);
        let retry = self.run.events().iter().find_map(|event| match event {
            Event::FloorBegan { retry } => Some(*retry),
            _ => None,
        });
        match retry {
            Some(true) => self.stage.lower(Curtain::Blood),
            Some(false) => {
                self.stage.lower(Curtain::Loading);
                Recorder::flush(context);
                return autosave(self.run.world().level(), context);
            }
            None => {}
        }
        self.run.phase().is_final().then_some(Order::EndGame)
    }

    fn rewind(&mut self, context: &mut Context) {
        let speed = REWIND_SPEED << usize::from(self.rewinding > REWIND_QUICKENS_AT);
        self.stage.before_step(&self.run);
        if let Some((steps, run)) = self.history.go_back(context.game(), speed) {
            if let Some(recorder) = &mut context.recorder {
                recorder.undo(steps);
            }
            self.stage.jumped_back(&self.run, &run);
            self.run = run;
        }
        context.held.forget_taps();
        context.sound.with_mixer(|mixer| mixer.stop_effects());
        self.pilot = Pilot::default();
    }

    fn chord(&mut self, chord: Chord, context: &mut Context) -> Option<Order> {
        if context.held.has_keys(&[Key::Tab]) {
            self.stage.take_back_map_key();
        }
        match chord {
            Chord::Cheat(cheat, notice) => {
                self.pilot.cheat = Some(cheat);
                context.notices.post(notice);
            }
            Chord::Notice(notice) => context.notices.post(notice),
            Chord::Order(order) => return Some(order),
            Chord::SlowMotion => self.is_slow.toggle(),
            Chord::EnableDebugKeys => {
                context.settings.options.debug_keys = true;
                context.notices.post("The debug keys are on. Tab+X lists them");
            }
        }
        None
    }

    /// What the player can do at this point, if that is worth saying.
    fn caption(&self, context: &Context) -> Option<String> {
        if self.rewinding > 0 {
            return Some("<< Rewinding".to_owned());
        }
        let is_dead = matches!(self.run.phase(), Phase::Dying | Phase::Dead);
        let rewind =
            context.control_name(Action::Rewind).map(|name| format!("Hold {name} to rewind"));
        let go_on = context.control_name(Action::Use).filter(|_| self.awaits_key());
        let parts: Vec<_> =
            rewind.into_iter().chain(go_on.map(|name| format!("{name} gives up"))).collect();
        (is_dead && !parts.is_empty()).then(|| parts.join("; "))
    }
}

/// The order to save on entering `level`, if the player wants that.
pub(crate) fn autosave(level: LevelId, context: &Context) -> Option<Order> {
    let name = format!("Auto: {}", wording::place(context.game(), level));
    context.settings.options.autosave.then_some(Order::Save(Slot::Auto(level), name))
}

impl Session for Play {
    fn press(&mut self, press: &mut Press, context: &mut Context) -> Option<Order> {
        if let Some(Control::Key(key)) = press.control
            && self.has_control()
            && let Some(chord) = cheats::chord(key, self.run.world(), context)
        {
            press.actions.clear();
            context.held.spend(Control::Key(key));
            return self.chord(chord, context);
        }
        let goes_on = matches!(press.command, Some(Command::Accept | Command::Click(..)))
            || press.actions.iter().any(|action| matches!(action, Action::Fire | Action::Use));
        if goes_on && !self.has_control() {
            let is_leaving = matches!(self.run.phase(), Phase::Leaving(_) | Phase::Dying);
            let is_due =
                self.run.phase_time() >= GRACE || matches!(self.run.phase(), Phase::Tallied(_));
            self.pilot.proceed |= !self.stage.holds_play() && !is_leaving && is_due;
            self.stage.hurry();
            if let Some(control) = press.control {
                context.held.spend(control);
            }
            return None;
        }
        for &action in &press.actions {
            context.held.tap(action);
            self.pilot.choose_weapon(action, self.run.world());
            self.stage.act(action, context);
        }
        None
    }

    fn event(&mut self, event: InputEvent, context: &mut Context) -> bool {
        if let InputEvent::MouseMotion { x, y } = event
            && self.has_control()
        {
            self.pilot.move_mouse(x, y, context);
            return true;
        }
        false
    }

    fn tic(&mut self, context: &mut Context) -> Option<Order> {
        self.stage.tic(context);
        let rewinds = context.is_on(Action::Rewind);
        self.rewinding = if rewinds { self.rewinding.saturating_add(1) } else { 0 };
        if !rewinds && (self.stage.holds_play() || self.awaits_key()) {
            context.held.forget_taps();
            return None;
        }
        self.waited += 1;
        if self.waited < self.step_length() {
            return None;
        }
        self.waited = 0;
        if rewinds {
            self.rewind(context);
            return None;
        }
        self.step(context)
    }

    fn rest(&self) -> Option<u32> {
        Some(if self.awaits_key() && self.rewinding == 0 { self.stage.until_breath() } else { 0 })
    }

    fn draw(&mut self, frame: &mut Frame, fraction: f32, context: &Context) {
        let progress = ((self.waited as f32 + fraction) / self.step_length() as f32).min(1.0);
        let unsent =
            if self.pilot.mouse_turns(self.run.world(), context) { self.pilot.turn } else { 0.0 };
        let moment = Moment {
            progress,
            // The mouse's share of the last step was shown as it came, and is not eased in again.
            turn_ahead: unsent + self.pilot.turned * (1.0 - progress),
            is_demo: false,
            caption: self.caption(context),
        };
        self.stage.draw(&self.run, &moment, frame, context);
    }

    fn text(&self, context: &Context) -> TextView {
        let mut view = self.stage.text(&self.run, context);
        view.notices.extend(self.caption(context));
        view
    }

    fn song(&self, context: &Context) -> Option<(Arc<Game>, SongId)> {
        Stage::song(&self.run, context)
    }

    fn activity(&self) -> Activity {
        Activity::Playing
    }

    fn running(&self) -> Running {
        let is_dead = matches!(self.run.phase(), Phase::Dying | Phase::Dead);
        Running::Game { can_save: !is_dead && !self.run.phase().is_final() }
    }

    fn run(&self) -> Option<&Run> {
        Some(&self.run)
    }

    fn save(&mut self, context: &Context) -> Option<Save> {
        let world = self.run.world();
        let name = wording::place(context.game(), world.level());
        let details = vec![
            name.replace("Episode ", "Ep. "),
            format!("Skill {} of 4", world.difficulty() as u8 + 1),
            format!("Health {}%", world.status().health),
            format!("Time {}", minutes_and_seconds(world.time().seconds())),
        ];
        Some(Save {
            label: Label { stamp: context.stamp.clone(), name, details },
            thumbnail: thumbnail(world, context),
            contents: Contents::Run(to_bytes(&self.run)),
        })
    }

    fn warp(&mut self, level: LevelId) {
        self.pilot.cheat = Some(Cheat::Warp(level));
    }

    fn reload(&mut self, is_same_play: bool, context: &mut Context) -> Result<(), LoadError> {
        if !is_same_play {
            self.run.reload(context.game())?;
            self.history = History::default();
            Recorder::begin(context, |game| Recording::resuming(game, &self.run));
        }
        self.stage.renew(context);
        Ok(())
    }

    fn finish(self: Box<Self>, context: &mut Context) -> Vec<Box<dyn Page>> {
        Recorder::flush(context);
        ending::pages(&self.run, context)
    }
}
