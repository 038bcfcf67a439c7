//! The table of high scores, and entering a name in it.

use aardwolf_data::{Family, Game, LevelId, Pic};

use super::{Listening, Page};
use crate::{
    TextLine, TextPage,
    context::Context,
    input::Command,
    order::Order,
    sound::{Cue, Tune},
    stored::{Score, Scores},
    ui::{Align, Bounds, Canvas, Edit, TextEntry},
    wording,
};

const FIRST_ROW: i32 = 76;
const PITCH: i32 = 16;
const NAME: Bounds = Bounds::new(22, 0, 124, 0);
const FLOOR_RIGHT: i32 = 210;
const POINTS_RIGHT: i32 = 298;
/// Reaching this floor of Spear of Destiny means having taken the Spear.
const SPEAR_FLOOR: LevelId = LevelId(20);

pub(crate) struct ScoresPage {
    scores: Scores,
    /// The place of the game that has just ended.
    newest: Option<usize>,
    entry: Option<TextEntry>,
    /// The tics until it closes by itself.
    left: Option<u32>,
    tune: Option<Tune>,
}

impl ScoresPage {
    pub fn new(context: &mut Context) -> Self {
        let scores = Scores::load(&*context.storage, &context.stamp).unwrap_or_else(|fault| {
            context.report(fault);
            Scores::default()
        });
        Self { scores, newest: None, entry: None, left: None, tune: None }
    }

    /// For the title loop, which leaves out an empty table.
    pub fn passing(tics: u32, context: &Context) -> Option<Self> {
        let scores = Scores::load(&*context.storage, &context.stamp).ok();
        let scores = scores.filter(|scores| !scores.0.is_empty())?;
        Some(Self { scores, newest: None, entry: None, left: Some(tics), tune: Some(Tune::Title) })
    }

    /// After a game. Its score is stored at once, so that quitting before naming it loses nothing.
    pub fn after_game(points: u32, level: LevelId, context: &mut Context) -> Self {
        let mut page = Self { tune: Some(Tune::Scores), ..Self::new(context) };
        let name = page.scores.0.first().map_or("Player", |best| &best.name).to_owned();
        let entry = TextEntry::new(&name);
        page.newest = page.scores.enter(Score { name, points, level });
        if page.newest.is_some() {
            page.entry = Some(entry);
            page.store(context);
        }
        page
    }

    fn store(&self, context: &mut Context) {
        if let Err(fault) = self.scores.save(&mut *context.storage, &context.stamp) {
            context.report(fault);
        }
    }
}

fn floor(game: &Game, level: LevelId) -> String {
    match wording::episode_and_floor(game, level) {
        (Some(episode), floor) => format!("E{episode}/L{floor}"),
        (None, floor) => floor.to_string(),
    }
}

impl Page for ScoresPage {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        let (Some(entry), Some(place)) = (&mut self.entry, self.newest) else {
            return command.is_press().then_some(Order::Back);
        };
        if entry.command(command) != Edit::Going {
            self.scores.0[place].name = entry.text();
            self.entry = None;
            self.store(context);
            context.cue(Cue::Accept);
        }
        None
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let (theme, scheme) = (&context.theme, context.theme.scheme);
        theme.banner(canvas, Some(Pic::HighScoreBanner.into()), "High Scores");
        scheme.panel.draw(canvas, Bounds::new(12, 57, 296, 133));
        let heading = theme.small(scheme.emphasised[0]);
        heading.write(
            canvas,
            NAME.x,
            63,
            if self.entry.is_some() { "Type your name" } else { "Name" },
        );
        heading.aligned(Align::Right).write(canvas, FLOOR_RIGHT, 63, "Floor");
        heading.aligned(Align::Right).write(canvas, POINTS_RIGHT, 63, "Score");
        for (place, y) in (0..Scores::PLACES).zip((FIRST_ROW..).step_by(PITCH as usize)) {
            let Some(score) = self.scores.0.get(place) else {
                theme.large(scheme.disabled).write(canvas, NAME.x, y, "- - -");
                continue;
            };
            let is_newest = self.newest == Some(place);
            let pen = theme.large(if is_newest { scheme.emphasised[1] } else { scheme.normal[1] });
            match self.entry.as_ref().filter(|_| is_newest) {
                Some(entry) => entry.draw(canvas, pen, (NAME.x, y), NAME.width, scheme.normal[1]),
                None => _ = pen.write(canvas, NAME.x, y, &pen.shorten(&score.name, NAME.width)),
            }
            let pen = pen.aligned(Align::Right);
            let has_spear = theme.game.family == Family::Spear && score.level == SPEAR_FLOOR;
            if !(has_spear && theme.picture(canvas, FLOOR_RIGHT - 16, y - 1, Pic::SpearMark)) {
                pen.write(canvas, FLOOR_RIGHT, y, &floor(&theme.game, score.level));
            }
            pen.write(canvas, POINTS_RIGHT, y, &score.points.to_string());
        }
    }

    fn text(&self, context: &Context) -> Option<TextPage> {
        let line = |(place, score): (usize, &Score)| {
            let is_newest = self.newest == Some(place);
            let entry = self.entry.as_ref().filter(|_| is_newest);
            let figures = format!("{:>6} {:>8}", floor(context.game(), score.level), score.points);
            TextLine::new(entry.map_or(score.name.clone(), TextEntry::printed), figures, is_newest)
        };
        let hint = if self.entry.is_some() { "Type your name" } else { "Any key goes on" };
        let lines = self.scores.0.iter().enumerate().map(line).collect();
        Some(TextPage { title: "High Scores".into(), lines, hint: hint.into() })
    }

    fn tic(&mut self, _: &mut Context) -> Option<Order> {
        self.left = self.left.map(|left| left.saturating_sub(1));
        (self.left == Some(0)).then_some(Order::Back)
    }

    fn rest(&self) -> Option<u32> {
        self.left
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        self.tune
    }

    fn listening(&self) -> Listening {
        if self.entry.is_some() { Listening::Typing } else { Listening::Commands }
    }
}
