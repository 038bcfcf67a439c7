//! Shows and sounds a run, whoever is playing it.

mod board;
mod hud;
mod map;
mod tally;
mod victory;
mod view;

use std::sync::Arc;

use aardwolf_data::{Game, SongId};
use aardwolf_render::{Colours, Frame, Snapshot, flash_palette};
use aardwolf_sim::{Event, Outcome, Phase, Run};
use board::Board;
use map::Map;
pub(super) use tally::counting_time;
pub(super) use victory::Victory;
pub(crate) use view::thumbnail;
use view::{Shot, Veil, View};

use crate::{
    Action, TextView,
    context::Context,
    settings::Hud,
    sound::Tune,
    ui::{Canvas, Grid, colour, dimmed},
};

const LOADING_TICS: u32 = 60;
const FADE_TICS: u32 = 16;
const REVEAL_TICS: u32 = 41;
const BREATH_TICS: u32 = 35;

/// What hides a floor that is about to begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Curtain {
    /// The loading screen. [`Fade`](Self::Fade) follows.
    Loading,
    /// The view brightens while play goes on.
    Fade,
    /// The view dissolves in from black.
    Black,
    /// The view dissolves in from the red of a death.
    Blood,
}

impl Curtain {
    fn length(self) -> u32 {
        match self {
            Self::Loading => LOADING_TICS,
            Self::Fade => FADE_TICS,
            Self::Black | Self::Blood => REVEAL_TICS,
        }
    }
}

/// How things stand between two steps.
pub(super) struct Moment {
    /// How much of the last step to show, from 0 to 1.
    pub progress: f32,
    /// Degrees to the right that are not in that.
    pub turn_ahead: f32,
    pub is_demo: bool,
    pub caption: Option<String>,
}

pub(super) struct Stage {
    view: View,
    map: Map,
    /// The world before the last step, unless that was a cut.
    before: Option<Snapshot>,
    /// With its age in tics.
    curtain: Option<(Curtain, u32)>,
    tics: u32,
}

impl Stage {
    pub fn new(context: &Context) -> Self {
        Self {
            view: View::new(context.threads),
            map: Map::default(),
            before: None,
            curtain: None,
            tics: 0,
        }
    }

    /// Forgets all that was made from the game's art.
    pub fn renew(&mut self, context: &Context) {
        (self.view, self.before) = (View::new(context.threads), None);
        self.map.forget_art();
    }

    pub fn lower(&mut self, curtain: Curtain) {
        self.curtain = Some((curtain, 0));
    }

    /// Ends the loading screen.
    pub fn hurry(&mut self) {
        if let Some((Curtain::Loading, _)) = self.curtain {
            self.lower(Curtain::Fade);
        }
    }

    pub fn holds_play(&self) -> bool {
        self.curtain.is_some_and(|(curtain, _)| curtain != Curtain::Fade)
    }

    pub fn tic(&mut self, context: &Context) {
        self.tics = self.tics.wrapping_add(1);
        self.map.zoom_by(context.amount(Action::ZoomIn) - context.amount(Action::ZoomOut));
        self.curtain = match self.curtain {
            Some((curtain, age)) if age + 1 < curtain.length() => Some((curtain, age + 1)),
            Some((Curtain::Loading, _)) => Some((Curtain::Fade, 0)),
            _ => None,
        };
    }

    /// The tics until the hero of the tally next breathes.
    pub fn until_breath(&self) -> u32 {
        BREATH_TICS - self.tics % BREATH_TICS
    }

    pub fn act(&mut self, action: Action, context: &mut Context) {
        match action {
            Action::Map => self.map.next_mode(),
            Action::Statistics => context.change_settings(|it| it.options.statistics.toggle()),
            Action::AlwaysRun => {
                context.change_settings(|it| it.options.always_run.toggle());
                let state = if context.settings.options.always_run { "on" } else { "off" };
                context.notices.post(format!("Always run is {state}"));
            }
            _ => {}
        }
    }

    /// The map's key began a chord after all.
    pub fn take_back_map_key(&mut self) {
        self.map.previous_mode();
    }

    pub fn before_step(&mut self, run: &Run) {
        self.before = Some(Snapshot::of(run.world()));
        self.map.remember(run.world());
    }

    /// Shows the world as it is, with no motion from the one before.
    pub fn cut(&mut self, run: &Run) {
        self.before = None;
        self.map.remember(run.world());
    }

    pub fn jumped_back(&mut self, from: &Run, to: &Run) {
        self.curtain = None;
        if from.world().level() != to.world().level() || from.world().time() < to.world().time() {
            self.cut(to);
        }
    }

    pub fn after_step(&mut self, run: &Run, is_heard: bool, context: &mut Context) {
        let is_cut = |event: &Event| matches!(event, Event::FloorBegan { .. } | Event::ReplayBegan);
        if run.events().iter().any(is_cut) {
            self.cut(run);
        }
        if !is_heard {
            return;
        }
        context.sound.with_mixer(|mixer| mixer.hear(context.game(), run.world(), run.events()));
        for event in run.events() {
            match event {
                Event::DoorLocked { key } => {
                    context.notices.post(format!("You need the {} key", hud::key_name(*key)))
                }
                Event::SecretFound => context.notices.post("A secret!"),
                _ => {}
            }
        }
        if let Phase::Tally(tally) = run.phase() {
            let (now, length) = (run.phase_time().0, run.world().rules().tics().0);
            let cues =
                (now.saturating_sub(length)..now).filter_map(|time| tally::cue(&tally, time));
            cues.for_each(|cue| context.cue(cue));
        }
    }

    pub fn song(run: &Run, context: &Context) -> Option<(Arc<Game>, SongId)> {
        let game = context.game();
        let song = match run.phase() {
            Phase::Tally(_) | Phase::Tallied(_) => Tune::Tally.of(game),
            Phase::Won(_) => Tune::Ending.of(game),
            _ => game.levels.get(&run.world().level())?.song?,
        };
        Some((game.clone(), song))
    }

    /// What is shown in place of the view, if anything is.
    fn board(&self, run: &Run) -> Option<Board> {
        let (time, breath) = (run.phase_time(), (self.tics / BREATH_TICS % 2) as u8);
        Some(match (self.curtain, run.phase()) {
            (Some((Curtain::Loading, age)), _) => {
                Board::Loading(age as f32 / (LOADING_TICS - FADE_TICS) as f32)
            }
            (_, Phase::Tally(tally)) => Board::Tally { tally, time: time.0, breath },
            (_, Phase::Tallied(tally)) => Board::Tally { tally, time: u32::MAX, breath },
            (_, Phase::Won(ending)) => Board::Victory(ending),
            (_, Phase::ReplayCaption) if time >= Phase::DISSOLVE => Board::Replay,
            _ => return None,
        })
    }

    /// How bright the screen is, out of [`FADE_TICS`].
    fn light(&self, run: &Run) -> u32 {
        match (self.curtain, run.phase()) {
            (Some((Curtain::Loading, age)), _) => 2 * age.min(LOADING_TICS - age),
            (Some((Curtain::Fade, age)), _) => age,
            (_, Phase::Tally(_)) => run.phase_time().0,
            (_, phase @ Phase::Leaving(Outcome::Exit | Outcome::SecretExit | Outcome::Victory)) => {
                2 * phase.length().0.saturating_sub(run.phase_time().0)
            }
            _ => FADE_TICS,
        }
    }

    fn veil(&self, run: &Run) -> Option<Veil> {
        let falling = |colour, tics| Veil { colour, tics, lifts: false };
        let lifting = |colour, tics| Veil { colour, tics, lifts: true };
        Some(match (self.curtain, run.phase()) {
            (Some((Curtain::Black, age)), _) => lifting(colour::BLACK, age),
            (Some((Curtain::Blood, age)), _) => lifting(colour::BLOOD, age),
            (_, Phase::Dead) => falling(colour::BLOOD, run.phase_time().0),
            (_, Phase::GameOver) => falling(colour::BLOOD, Phase::DISSOLVE.0),
            (_, Phase::ReplayCaption) => falling(colour::TEAL, run.phase_time().0),
            _ => return None,
        })
    }

    pub fn draw(&mut self, run: &Run, moment: &Moment, frame: &mut Frame, context: &Context) {
        let (world, options, theme) = (run.world(), context.settings.options, &context.theme);
        let (board, veil) = (self.board(run), self.veil(run));
        let plain = dimmed(context.game().palette(), self.light(run), FADE_TICS);
        let strength = if board.is_none() && veil.is_none() {
            f32::from(options.flash_strength) / 100.0
        } else {
            0.0
        };
        let colours =
            Colours::new(&flash_palette(&plain, world.flash(), strength), context.pixel_order);
        let plain = Colours::new(&plain, context.pixel_order);
        let grid = Grid::fit(frame.rect());
        let fine = grid.fine();
        let mut area = frame.rect();
        if let Some(board) = board {
            board.paint(world, &mut Canvas::new(frame, grid, &plain), context);
        } else {
            let shot =
                Shot { world, before: self.before.as_ref(), moment, veil, colours: &colours };
            if self.map.covers_view() && veil.is_none() {
                area = view::draw_status(world, &colours, frame, context);
            } else {
                area = self.view.draw(&shot, frame, context);
            }
            if veil.is_none() {
                self.map.draw(world, moment, &plain, &mut frame.part(area), context);
            }
        }
        if context.prints_text {
            return;
        }
        let is_live = board.is_none() && veil.is_none();
        if is_live && options.hud == Hud::Minimal && !view::is_classic(context) {
            hud::minimal(world, &mut Canvas::new(frame, grid.at_bottom(), &plain), theme);
        }
        let mut part = frame.part(area);
        let mut canvas = Canvas::new(&mut part, fine.within(area), &plain);
        if is_live && (options.statistics || self.map.covers_view()) {
            hud::paint_statistics(world, &mut canvas, theme);
        }
        if is_live
            && options.crosshair
            && !self.map.covers_view()
            && world.weapon_sprite().is_some()
        {
            hud::crosshair(&mut canvas);
        }
        if let Some(caption) = moment.caption.clone().or_else(|| self.hint(run, context)) {
            hud::caption(&caption, canvas.visible().height / 5, &mut canvas, theme);
        }
    }

    fn hint(&self, run: &Run, context: &Context) -> Option<String> {
        let is_wanted = context.settings.options.secret_hints && run.phase() == Phase::Playing;
        let is_near = is_wanted
            && self.curtain.is_none()
            && !self.map.covers_view()
            && hud::is_near_secret(run.world());
        is_near.then(|| "There is a draught from a wall nearby".to_owned())
    }

    pub fn text(&self, run: &Run, context: &Context) -> TextView {
        let with_statistics = context.settings.options.statistics || self.map.covers_view();
        TextView {
            page: self.board(run).map(|board| board.text(run.world(), context)),
            figures: hud::figures(run.world(), with_statistics),
            notices: self.hint(run, context).into_iter().collect(),
        }
    }
}
