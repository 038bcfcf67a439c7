//! The screen, as pixels and as text.

use aardwolf_crawl::{Outcome, Party};
use aardwolf_render::{Frame, pane::View};

use super::CrawlScreen;
use crate::{
    TextPage, TextView,
    crawl::{
        automap,
        layout::{Control, Layout},
        news,
        paint::{Scene, Window},
        panel::{STRIP_LINES, Status},
    },
};

impl CrawlScreen {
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
            TextPage::plain(&title, text.lines().map(str::to_owned), &self.score())
        });
        // An inscription is too small to read in such a frame.
        let ahead = self.crawl.level().on_wall(party.ahead().pos, party.facing.reversed());
        let written = || Some(ahead?.text()?.replace('\n', " "));
        let notices = Vec::from_iter(self.message.clone().map(|(text, _)| text).or_else(written));
        TextView { page, figures, notices }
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
    pub(super) fn refresh(&mut self) {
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
