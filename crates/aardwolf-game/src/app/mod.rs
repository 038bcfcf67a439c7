//! The whole game, as front ends see it.

mod input;
mod open;
mod orders;
mod show;

use std::time::Duration;

use aardwolf_data::LoadError;
use aardwolf_sim::Playback;

use crate::{
    Activity, LoadedGame, Request, Setup, SoundOutput, Start, Storage, Wake,
    clock::{Clock, TICS_PER_SECOND},
    context::{Context, Running},
    input::Repeater,
    order::Order,
    pages::{Listening, MenuId, Page, ScoresPage, Slides},
    session::{Play, Recorder, Session, Watch},
    sound::Tune,
    ui::Grid,
};

/// The parts of the title loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Attraction {
    Rating,
    Title,
    Scores,
    Demo,
}

/// The whole game: its screens, settings, saves and sound.
pub struct App {
    context: Context,
    session: Option<Box<dyn Session>>,
    /// The last is on top.
    pages: Vec<Box<dyn Page>>,
    /// What the title loop is showing, while it runs.
    attraction: Option<Attraction>,
    demos_shown: usize,
    clock: Clock,
    /// Since the start. It is the only source of chance outside the simulation.
    tics: u64,
    repeater: Repeater,
    /// Where pages lay on the frame last drawn, and the pointer's place on them.
    grid: Grid,
    pointer: (i32, i32),
    /// Set by a key that changed the page, so that the letter it types is not given to the next.
    skips_text: bool,
    has_focus: bool,
    is_stale: bool,
    wants_screenshot: bool,
}

impl App {
    /// Starts the game.
    ///
    /// # Errors
    /// If the level, demo or dungeon to start with cannot be played.
    pub fn new(mut setup: Setup, storage: Box<dyn Storage>) -> Result<Self, LoadError> {
        let start = std::mem::replace(&mut setup.start, Start::Title);
        let mut app = Self {
            context: Context::new(setup, storage),
            session: None,
            pages: Vec::new(),
            attraction: None,
            demos_shown: 0,
            clock: Clock::default(),
            tics: 0,
            repeater: Repeater::default(),
            grid: Grid::default(),
            pointer: (0, 0),
            skips_text: false,
            has_focus: true,
            is_stale: true,
            wants_screenshot: false,
        };
        match start {
            Start::Picker => app.carry_out(Order::Menu(MenuId::Games)),
            Start::Title => app.attract(Attraction::Rating),
            Start::Level { level, difficulty } => {
                let play = Play::begin(level, difficulty, 0, &mut app.context)?;
                app.begin(play);
            }
            Start::Demo { name, bytes, rules, difficulty } => {
                app.watch(&name, &bytes, rules, difficulty)?;
            }
            Start::Dungeon(dungeon) => app.enter_dungeon(dungeon.map(|dungeon| *dungeon))?,
        }
        app.settle();
        Ok(app)
    }

    /// Lets time pass. After a sleep, call it before [`handle`](Self::handle), so that the time
    /// goes to the screen that slept.
    pub fn advance(&mut self, elapsed: Duration) {
        let rest = self.rest();
        self.is_stale |= rest == Some(0) && !elapsed.is_zero();
        for _ in 0..self.clock.advance(elapsed, rest.unwrap_or(0)) {
            self.tic();
        }
        self.settle();
    }

    fn tic(&mut self) {
        let rest = if self.session_needs_redraw().is_some() {
            self.context.notices.rest()
        } else {
            self.rest()
        };
        self.is_stale |= rest.is_some_and(|rest| rest <= 1);
        self.tics += 1;
        self.context.notices.tic();
        if let Some(command) = self.repeater.tic() {
            self.repeat(command);
        }
        let order = match (self.pages.last_mut(), &mut self.session) {
            (Some(page), _) => page.tic(&mut self.context),
            (None, Some(session)) => session.tic(&mut self.context),
            (None, None) => None,
        };
        if let Some(order) = order {
            self.carry_out(order);
        }
        self.update_running();
    }

    /// In how many tics anything changes by itself; 0 if it does so between tics too.
    fn rest(&self) -> Option<u32> {
        let screen = match self.pages.last() {
            Some(page) => page.rest(),
            None => self.session.as_ref().and_then(|session| session.rest()),
        };
        [screen, self.repeater.rest(), self.context.notices.rest()].into_iter().flatten().min()
    }

    /// How long the front end may sleep.
    pub fn wake(&self) -> Wake {
        match self.rest() {
            Some(0) => Wake::NextFrame,
            Some(tics) => Wake::After(self.clock.until(tics)),
            None => Wake::OnInput,
        }
    }

    fn update_running(&mut self) {
        self.context.running = self.session.as_ref().map_or(Running::Nothing, |it| it.running());
    }

    /// Brings all that follows from the screens into line with them.
    fn settle(&mut self) {
        self.update_running();
        let context = &self.context;
        let tune = self.pages.iter().rev().find_map(|page| page.tune(context));
        let song = match (tune, &self.session) {
            (None, Some(session)) => session.song(context),
            _ => Some((context.game().clone(), tune.unwrap_or(Tune::Title).of(context.game()))),
        };
        let is_paused = !self.has_focus
            || self.pages.last().is_some_and(|page| page.stops_music())
            || self.session.as_ref().is_some_and(|session| session.stops_music());
        self.context.sound.keep_playing(song.as_ref().map(|(game, id)| (game, *id)), is_paused);
    }

    /// Takes away every page and the session, and gives the session.
    fn clear(&mut self) -> Option<Box<dyn Session>> {
        self.pages.clear();
        self.attraction = None;
        self.context.running = Running::Nothing;
        self.is_stale = true;
        self.session.take()
    }

    fn begin(&mut self, session: impl Session + 'static) {
        self.clear();
        self.context.held.forget_taps();
        self.session = Some(Box::new(session));
        self.update_running();
    }

    /// Shows this part of the title loop, or else the first one after it that the game has.
    fn attract(&mut self, attraction: Attraction) {
        self.clear();
        let (context, game) = (&self.context, self.context.game());
        match attraction {
            Attraction::Rating => self.pages.extend(Slides::rating(game).map(Page::boxed)),
            Attraction::Title => self.pages.extend(Slides::title(game).map(Page::boxed)),
            Attraction::Scores => {
                self.pages
                    .extend(ScoresPage::passing(10 * TICS_PER_SECOND, context).map(Page::boxed));
            }
            Attraction::Demo => {
                let demo = game.demos.get(self.demos_shown % game.demos.len().max(1));
                let playback = demo.and_then(|demo| Playback::attract(game, demo).ok());
                self.session = playback.map(|it| Box::new(Watch::attract(it, context)) as _);
                self.demos_shown += 1;
            }
        }
        self.attraction = Some(attraction);
        self.fill_empty_screen();
    }

    /// Goes on with the title loop if there is nothing else to show.
    fn fill_empty_screen(&mut self) {
        if self.pages.is_empty() && self.session.is_none() {
            self.attract(match self.attraction {
                Some(Attraction::Title) => Attraction::Scores,
                Some(Attraction::Scores) => Attraction::Demo,
                _ => Attraction::Title,
            });
        }
    }

    /// The most frames a second that the player wants, or `None` for the display's own rate.
    pub fn frame_cap(&self) -> Option<u32> {
        Some(self.context.settings.options.frame_cap.into()).filter(|&cap| cap > 0)
    }

    /// Whether the pointer should be hidden and captured, so that the mouse turns the player.
    pub fn wants_pointer(&self) -> bool {
        self.has_focus && self.activity() == Activity::Playing
    }

    /// What the player is doing.
    pub fn activity(&self) -> Activity {
        match (self.pages.last(), &self.session) {
            (Some(page), _) if page.listening() == Listening::Typing => Activity::Typing,
            (None, Some(session)) => session.activity(),
            _ => Activity::Menu,
        }
    }

    /// The game being played.
    pub fn game(&self) -> &LoadedGame {
        &self.context.loaded
    }

    /// The state of play, if a game or a demo of the ray-cast kind is going on.
    pub fn run(&self) -> Option<&aardwolf_sim::Run> {
        self.session.as_ref()?.run()
    }

    /// The jobs that have arisen for the front end since the last call.
    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.context.requests)
    }

    /// Starts the sound, at `rate` samples a second. Until then no time is spent on it.
    pub fn sound_output(&mut self, rate: u32) -> SoundOutput {
        let output = self.context.sound.connect(rate);
        self.context.apply_settings();
        self.settle();
        output
    }

    /// Shows an error while the game goes on, until it is dismissed or a reload succeeds.
    pub fn show_error(&mut self, error: &str) {
        self.context.notices.show_error(error.to_owned());
        self.is_stale = true;
    }

    /// Takes the error off the screen, for a front end that shows errors itself.
    pub fn dismiss_error(&mut self) {
        self.is_stale |= self.context.notices.error.take().is_some();
    }

    /// Shows a passing message.
    pub fn notify(&mut self, message: &str) {
        self.context.notices.post(message);
        self.is_stale = true;
    }

    /// Tells the game that the front end itself entered or left the full screen.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.context.change_settings(|settings| settings.options.full_screen = full_screen);
        self.context.requests.retain(|request| !matches!(request, Request::FullScreen(_)));
        self.refresh_page();
    }

    /// Finishes what is unwritten. Take the requests once more afterward.
    pub fn close(&mut self) {
        Recorder::flush(&mut self.context);
    }
}
