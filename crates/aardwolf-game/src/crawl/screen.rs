//! The crawl as the player meets it: input and time in, pictures and sounds out.

use std::{sync::Arc, time::Duration};

use aardwolf_crawl::{Crawl, Event, Fixture, Input, Outcome, Party};
use aardwolf_data::{Cause, FontSize, Game, LoadError, SongId, SoundId, names};
use aardwolf_render::{Frame, PixelOrder, pane::View};

use super::{
    LoadedDungeon, automap, controls,
    layout::{Control, Layout, Spot},
    loaded::Look,
    news,
    paint::{Painter, Scene, Window},
    panel::{STRIP_LINES, Status},
};
use crate::{Action, InputEvent, MouseButton, TextLine, TextPage, TextView, Wake};

/// The first byte of a stored crawl.
const SAVE_VERSION: u8 = 1;
/// How long a pressed key stays lit, and a wound red.
const FLASH: Duration = Duration::from_millis(130);
/// How long a control must be held before it starts to repeat.
const HOLD: Duration = Duration::from_millis(280);
/// How long a message stays, with more for each of its letters.
const READING: (Duration, Duration) = (Duration::from_millis(2000), Duration::from_millis(50));
/// How long the last picture is safe from a press that was meant for the fight.
const LAST_LOOK: Duration = Duration::from_secs(1);

/// A sound, and where it is if not with the party: cells to the right, and cells ahead.
pub(crate) type Cue = (SoundId, Option<[i32; 2]>);

/// A dungeon being played.
pub(crate) struct CrawlScreen {
    crawl: Crawl,
    look: Look,
    free: Arc<Game>,
    painter: Painter,
    /// The scene as it now is, and whether the last frame showed it.
    scene: Option<Scene>,
    is_drawn: bool,
    layout: Layout,
    pointer: (f32, f32),
    /// The time played. All the times below are by this clock.
    now: Duration,
    next_tick: Duration,
    /// The controls that are down, oldest first.
    held: Vec<Control>,
    /// The one of those that the pointer holds.
    clicked: Option<Control>,
    lit: Option<(Control, Duration)>,
    red_until: Duration,
    message: Option<(String, Duration)>,
    shows_map: bool,
    ended_at: Duration,
    is_over: bool,
    sounds: Vec<Cue>,
}

impl CrawlScreen {
    /// Starts a dungeon. `game` is the one being played, and `free` the free game.
    pub fn new(
        loaded: LoadedDungeon,
        game: &Arc<Game>,
        free: &Arc<Game>,
        order: PixelOrder,
        prints_text: bool,
    ) -> Result<Self, LoadError> {
        let mut screen =
            Self::of((Crawl::new(loaded.dungeon), loaded.look), game, free, order, prints_text)?;
        let start = screen.crawl.level().on_floor(screen.crawl.party().place.pos);
        if let Some(note) = start.and_then(Fixture::text) {
            screen.tell(note.to_owned());
            screen.refresh();
        }
        Ok(screen)
    }

    /// Goes on from what [`Self::save`] gave. Faults name `file`.
    pub fn restore(
        (file, bytes): (&str, &[u8]),
        game: &Arc<Game>,
        free: &Arc<Game>,
        order: PixelOrder,
        prints_text: bool,
    ) -> Result<Self, LoadError> {
        let state = match bytes.split_first() {
            Some((&SAVE_VERSION, state)) => {
                postcard::from_bytes(state).map_err(|_| "its dungeon is damaged")
            }
            _ => Err("its dungeon was saved by another version of this program"),
        };
        Self::of(
            state.map_err(|why| Cause::invalid(why).in_file(file))?,
            game,
            free,
            order,
            prints_text,
        )
    }

    fn of(
        (crawl, look): (Crawl, Look),
        game: &Arc<Game>,
        free: &Arc<Game>,
        order: PixelOrder,
        prints_text: bool,
    ) -> Result<Self, LoadError> {
        let font = free.fonts.get(&FontSize::Small).filter(|_| !prints_text).cloned();
        let mut screen = Self {
            painter: Painter::new(look.art(game, free)?, order, font),
            crawl,
            look,
            free: free.clone(),
            scene: None,
            is_drawn: false,
            layout: Layout::default(),
            pointer: (-1.0, -1.0),
            now: Duration::ZERO,
            next_tick: Crawl::TICK,
            held: Vec::new(),
            clicked: None,
            lit: None,
            red_until: Duration::ZERO,
            message: None,
            shows_map: false,
            ended_at: Duration::ZERO,
            is_over: false,
            sounds: Vec::new(),
        };
        screen.refresh();
        Ok(screen)
    }

    /// The crawl, its dungeon and its pictures.
    pub fn save(&self) -> Vec<u8> {
        postcard::to_extend(&(&self.crawl, &self.look), vec![SAVE_VERSION]).unwrap_or_default()
    }

    /// Whether there is still a game to save.
    pub fn can_save(&self) -> bool {
        self.crawl.outcome().is_none()
    }

    /// Whether the crawl has ended, and its last picture has been dismissed.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Where the party is.
    pub fn caption(&self) -> String {
        let (dungeon, level) = (self.crawl.dungeon(), self.crawl.level());
        match (level.name.as_str(), dungeon.title.as_str()) {
            ("", title) if title.is_empty() || dungeon.levels().len() > 1 => {
                format!("Level {}", self.crawl.party().place.level + 1)
            }
            ("", name) | (name, _) => name.to_owned(),
        }
    }

    /// Takes the pointer, its buttons and the keys that need no binding. Tells whether it did.
    pub fn handle(&mut self, event: InputEvent) -> bool {
        match event {
            InputEvent::Pointer { x, y } => self.pointer = (x, y),
            InputEvent::MouseButton { button: MouseButton::Left, down: false } => {
                self.clicked.take().into_iter().for_each(|control| self.control(control, false));
            }
            InputEvent::MouseButton {
                button: button @ (MouseButton::Left | MouseButton::Right),
                down,
            } => {
                if down && !self.dismisses() {
                    self.click(button == MouseButton::Left);
                }
            }
            InputEvent::Key { key, down } => {
                return controls::for_key(key).map(|control| self.control(control, down)).is_some();
            }
            _ => return false,
        }
        true
    }

    /// Takes the press or the release of a bound control.
    pub fn action(&mut self, action: Action, down: bool) {
        let chosen = self.crawl.party().chosen;
        match (controls::for_action(action), action) {
            (Some(control), _) => self.control(control, down),
            (None, Action::Use) if down && !self.dismisses() => self.play(Input::Use),
            (None, Action::NextWeapon) if down => {
                self.play(Input::Choose((chosen + 1) % Party::SLOTS))
            }
            (None, Action::PreviousWeapon) if down => {
                self.play(Input::Choose((chosen + Party::SLOTS - 1) % Party::SLOTS));
            }
            _ => {}
        }
    }

    /// Releases all that is held.
    pub fn let_go(&mut self) {
        (self.held, self.clicked) = (Vec::new(), None);
        self.refresh();
    }

    /// Lets time pass. A stall is played as one tick, so that nothing is lost to it.
    pub fn advance(&mut self, elapsed: Duration) {
        let due = self.deadline();
        self.now += elapsed;
        if due.is_none_or(|due| self.now < due) {
            return;
        }
        if self.now >= self.next_tick {
            let repeated = self.held.iter().rfind(|control| control.repeats());
            self.play(repeated.and_then(|control| control.input()).unwrap_or(Input::Wait));
        }
        self.refresh();
    }

    /// How long nothing will change by itself.
    pub fn wake(&self) -> Wake {
        self.deadline().map_or(Wake::OnInput, |due| Wake::After(due.saturating_sub(self.now)))
    }

    /// Whether the picture has changed since it was last drawn.
    pub fn needs_redraw(&self) -> bool {
        !self.is_drawn
    }

    /// Chooses between the original 224×136 view, enlarged, and one at the frame's own resolution.
    pub fn set_classic(&mut self, is_classic: bool) {
        self.painter.is_classic = is_classic;
    }

    /// Draws every pixel of `frame`, to which later pointer positions then refer.
    pub fn draw(&mut self, frame: &mut Frame) {
        (self.layout, self.is_drawn) = (Layout::new(frame.rect()), true);
        self.draw_copy(frame);
    }

    /// Draws the screen elsewhere, as for a thumbnail.
    pub fn draw_copy(&mut self, frame: &mut Frame) {
        if let Some(scene) = &self.scene {
            self.painter.paint(scene, &Layout::new(frame.rect()), frame);
        }
    }

    /// The words on the screen.
    pub fn text_view(&self) -> TextView {
        let party = self.crawl.party();
        let torch = u32::from(party.torch) * 100 / u32::from(Party::FULL_TORCH);
        let held = party.held().map_or("nothing".to_owned(), news::spoken);
        let figures = vec![
            ("Health", format!("{}%", party.health)),
            ("Torch", format!("{torch}%")),
            ("Facing", <&str>::from(party.facing).to_owned()),
            ("Item", format!("{} {held}", party.chosen + 1)),
            ("Coins", party.treasure.to_string()),
        ];
        let page = self.last_words().map(|(title, text)| {
            let line = |text: &str| TextLine { text: text.to_owned(), ..TextLine::default() };
            TextPage { title, lines: text.lines().map(line).collect(), hint: self.score() }
        });
        // An inscription is too small to read in such a frame.
        let ahead = self.crawl.level().on_wall(party.ahead().pos, party.facing.reversed());
        let written = || Some(ahead?.text()?.replace('\n', " "));
        let notices = Vec::from_iter(self.message.clone().map(|(text, _)| text).or_else(written));
        TextView { page, figures, notices }
    }

    /// The free game's sounds that have started since the last call.
    pub fn take_sounds(&mut self) -> Vec<Cue> {
        std::mem::take(&mut self.sounds)
    }

    /// The free game's song that should be playing.
    pub fn song(&self) -> Option<SongId> {
        let name = self.crawl.level().song.as_ref().filter(|_| self.can_save())?;
        self.free.songs.keys().copied().find(|&id| names::tidy(&self.free.song_name(id)) == *name)
    }

    fn deadline(&self) -> Option<Duration> {
        let tick = self.can_save().then_some(self.next_tick);
        let fades =
            [self.lit.map(|lit| lit.1), Some(self.red_until), self.message.as_ref().map(|it| it.1)];
        fades.into_iter().flatten().filter(|&at| at > self.now).chain(tick).min()
    }

    /// Whether the crawl has ended, so that a press can only leave it.
    fn dismisses(&mut self) -> bool {
        let has_ended = !self.can_save();
        self.is_over |= has_ended && self.now >= self.ended_at + LAST_LOOK;
        has_ended
    }

    fn click(&mut self, main_button: bool) {
        match (
            self.layout.spot(self.pointer.0, self.pointer.1),
            self.scene.as_ref().map(|it| &it.window),
        ) {
            (Some(Spot::Control(control @ Control::Slot(_))), _) if !main_button => {
                control
                    .input()
                    .into_iter()
                    .chain([Input::Apply])
                    .for_each(|input| self.play(input));
            }
            (Some(Spot::Control(control)), _) if main_button => {
                self.clicked = Some(control);
                self.control(control, true);
            }
            (Some(Spot::View(column, row)), Some(Window::View(view))) => {
                let input = controls::for_click(view.aim(column, row), main_button);
                input.into_iter().for_each(|input| self.play(input));
            }
            (Some(Spot::View(..)), _) => {
                self.shows_map = false;
                self.refresh();
            }
            _ => {}
        }
    }

    fn control(&mut self, control: Control, down: bool) {
        let was_down = self.held.contains(&control);
        self.held.retain(|&other| other != control);
        if down {
            self.held.push(control);
        }
        if down && !was_down && !self.dismisses() {
            self.lit = Some((control, self.now + FLASH));
            self.shows_map ^= control == Control::Map;
            control.input().into_iter().for_each(|input| self.play(input));
            if control.repeats() {
                self.next_tick = self.now + HOLD;
            }
        }
        self.refresh();
    }

    fn play(&mut self, input: Input) {
        match input {
            Input::Choose(_) => {}
            _ => self.next_tick = self.now + Crawl::TICK,
        }
        let before = (self.crawl.party().place, self.crawl.party().facing);
        let events = self.crawl.step(input);
        let party = self.crawl.party();
        let has_moved = before != (party.place, party.facing);
        self.message.take_if(|(_, until)| has_moved && *until == Duration::MAX);
        if let (Input::Choose(_), Some(item)) = (input, party.held()) {
            self.tell(format!("The {}.", news::spoken(item)));
        }
        events.iter().for_each(|event| self.notice(event));
        self.refresh();
    }

    fn notice(&mut self, event: &Event) {
        let Party { place: here, facing, .. } = *self.crawl.party();
        if let Some((name, source)) =
            news::sound(event).filter(|(_, at)| at.is_none_or(|at| at.level == here.level))
            && let Some(number) =
                names::sounds(self.free.family).iter().position(|&known| known == name)
        {
            self.sounds
                .push((SoundId(number as u8), source.map(|at| here.pos.bearing(facing, at.pos))));
        }
        match event {
            Event::Hurt(_) => (self.red_until, self.shows_map) = (self.now + FLASH, false),
            // A held key stops at a wall, and does not run on into a place not yet seen.
            Event::Bumped | Event::Climbed | Event::Teleported | Event::Fell => {
                self.held.retain(|&control| !matches!(control, Control::Arrow(_)));
            }
            Event::Ended(_) => (self.ended_at, self.message) = (self.now, None),
            _ => {}
        }
        news::message(event).into_iter().for_each(|text| self.tell(text));
    }

    fn tell(&mut self, text: String) {
        // Words that need the view's room stay until the party moves.
        let is_long = self.painter.artist().lines(&text).len() > STRIP_LINES;
        let reading = READING.0 + READING.1 * text.chars().count() as u32;
        let until = if is_long { Duration::MAX } else { self.now + reading };
        self.message = Some((text, until));
    }

    /// The title and the text of the last picture.
    fn last_words(&self) -> Option<(String, String)> {
        Some(match self.crawl.outcome()? {
            Outcome::Escaped => ("You are out!".into(), self.crawl.dungeon().ending.clone()),
            Outcome::Died => ("You have died".into(), String::new()),
        })
    }

    fn score(&self) -> String {
        let Party { treasure, kills, .. } = self.crawl.party();
        format!("Coins {treasure}    Foes {kills}    Turns {}", self.crawl.ticks())
    }

    /// Works out the scene, and notes whether it has changed.
    fn refresh(&mut self) {
        self.message.take_if(|(_, until)| *until <= self.now);
        self.lit.take_if(|(_, until)| *until <= self.now);
        let (artist, outcome) = (self.painter.artist(), self.crawl.outcome());
        let ending =
            artist.art.picture("parts/ending").filter(|_| outcome == Some(Outcome::Escaped));
        let view = || View::new(&self.crawl, artist.art);
        let window = match ending {
            Some(ending) => Window::Picture(ending.picture.clone()),
            None if outcome == Some(Outcome::Died) || self.now < self.red_until => {
                Window::View(view().reddened())
            }
            None if self.shows_map => Window::Picture(automap::draw(&self.crawl)),
            None => Window::View(view()),
        };
        let (caption, page) = match &self.message {
            _ if outcome.is_some() => ((self.score(), false), self.last_words()),
            Some((text, _)) if artist.lines(text).len() <= STRIP_LINES => {
                ((text.clone(), false), None)
            }
            long => ((self.caption(), true), long.clone().map(|(text, _)| (String::new(), text))),
        };
        let lit =
            self.lit.map(|lit| lit.0).into_iter().chain(self.shows_map.then_some(Control::Map));
        let lit = lit.chain(self.held.iter().copied()).collect();
        let scene =
            Some(Scene { window, status: Status::of(self.crawl.party()), lit, caption, page });
        self.is_drawn &= scene == self.scene;
        self.scene = scene;
    }
}
