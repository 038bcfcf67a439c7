//! The crawl as the player meets it: input and time in, pictures and sounds out.

mod input;
mod show;

use std::{sync::Arc, time::Duration};

use aardwolf_crawl::{Crawl, Event, Fixture, Input, Party};
use aardwolf_data::{Cause, FontSize, Game, LoadError, SongId, SoundId, names};
use aardwolf_render::PixelOrder;

use super::{
    LoadedDungeon,
    layout::{Control, Layout},
    loaded::ArtSource,
    news,
    paint::{Painter, Scene},
    panel::STRIP_LINES,
};
use crate::Wake;

/// The first byte of a stored crawl.
const SAVE_VERSION: u8 = 1;
/// How long a pressed key stays lit, and a wound red.
const FLASH: Duration = Duration::from_millis(130);
/// How long a message stays, with more for each of its letters.
const READING: (Duration, Duration) = (Duration::from_millis(2000), Duration::from_millis(50));

/// A sound, and where it is if not with the party: cells to the right, and cells ahead.
pub(crate) type Noise = (SoundId, Option<[i32; 2]>);

/// What a dungeon is shown with.
pub(crate) struct Venue {
    /// The game being played.
    pub game: Arc<Game>,
    /// The free game.
    pub free: Arc<Game>,
    pub pixel_order: PixelOrder,
    pub prints_text: bool,
}

/// A dungeon being played.
pub(crate) struct CrawlScreen {
    crawl: Crawl,
    art_source: ArtSource,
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
    sounds: Vec<Noise>,
}

impl CrawlScreen {
    /// Starts a dungeon.
    pub fn new(loaded: LoadedDungeon, venue: &Venue) -> Result<Self, LoadError> {
        let mut screen = Self::of(Crawl::new(loaded.dungeon), loaded.art_source, venue)?;
        let start = screen.crawl.level().on_floor(screen.crawl.party().place.pos);
        if let Some(note) = start.and_then(Fixture::text) {
            screen.tell(note.to_owned());
            screen.refresh();
        }
        Ok(screen)
    }

    /// Goes on from what [`Self::save`] gave. Faults name `file`.
    pub fn restore(file: &str, bytes: &[u8], venue: &Venue) -> Result<Self, LoadError> {
        let state = match bytes.split_first() {
            Some((&SAVE_VERSION, state)) => {
                postcard::from_bytes(state).map_err(|_| "its dungeon is damaged")
            }
            _ => Err("its dungeon was saved by another version of this program"),
        };
        let (crawl, art_source) = state.map_err(|why| Cause::invalid(why).in_file(file))?;
        Self::of(crawl, art_source, venue)
    }

    fn of(crawl: Crawl, art_source: ArtSource, venue: &Venue) -> Result<Self, LoadError> {
        let Venue { game, free, pixel_order, prints_text } = venue;
        let font = free.fonts.get(&FontSize::Small).filter(|_| !prints_text).cloned();
        let mut screen = Self {
            painter: Painter::new(art_source.art(game, free)?, *pixel_order, font),
            crawl,
            art_source,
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
        postcard::to_extend(&(&self.crawl, &self.art_source), vec![SAVE_VERSION])
            .unwrap_or_default()
    }

    /// Whether there is still a game to save.
    pub fn can_save(&self) -> bool {
        self.crawl.outcome().is_none()
    }

    /// Whether the crawl has ended, and its last picture has been dismissed.
    pub fn is_over(&self) -> bool {
        self.is_over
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

    /// The free game's sounds that have started since the last call.
    pub fn take_sounds(&mut self) -> Vec<Noise> {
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

    fn play(&mut self, input: Input) {
        if !matches!(input, Input::Choose(_)) {
            self.next_tick = self.now + Crawl::TICK;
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
        if let Some(text) = news::message(event) {
            self.tell(text);
        }
    }

    fn tell(&mut self, text: String) {
        // Words that need the view's room stay until the party moves.
        let is_long = self.painter.artist().lines(&text).len() > STRIP_LINES;
        let reading = READING.0 + READING.1 * text.chars().count() as u32;
        let until = if is_long { Duration::MAX } else { self.now + reading };
        self.message = Some((text, until));
    }
}
