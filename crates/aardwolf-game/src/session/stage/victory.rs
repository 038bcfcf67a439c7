//! The figures after the last floor.

use aardwolf_data::{Difficulty, Edition, Family, Pic};
use aardwolf_sim::{Ending, World};

use super::{
    hud,
    tally::{RATIOS, ratio_lines},
};
use crate::{
    TextLine, TextPage,
    context::Context,
    input::Command,
    order::Order,
    pages::Page,
    sound::Tune,
    ui::{Align, Canvas, Theme, block_text, colour},
};

fn total_time(ending: &Ending) -> String {
    let (minutes, seconds) = ending.clock();
    format!("{minutes:02}:{seconds:02}")
}

pub(super) fn paint(ending: &Ending, world: &World, canvas: &mut Canvas, theme: &Theme) {
    theme.picture(canvas, 8, 4, Pic::HeroVictorious);
    let game = &theme.game;
    let had_contest = (game.family, game.edition) == (Family::Wolfenstein, Edition::Registered);
    if had_contest && world.difficulty() >= Difficulty::Normal {
        theme.picture(canvas, 240, 64, Pic::TimeCode);
        let code: String = ending.time_code().into_iter().map(char::from).collect();
        theme.small(colour::YELLOW).write(canvas, 241, 72, &code);
    }
    let mut write = |at, align, text: &str| block_text(canvas, theme, at, align, text);
    write((144, 16), Align::Left, "You win!");
    write((112, 48), Align::Left, "Total time");
    write((112, 64), Align::Left, &total_time(ending));
    write((96, 96), Align::Left, "Averages");
    for (y, (name, percent)) in (112..).step_by(16).zip(RATIOS.iter().zip(ending.percents)) {
        write((176, y), Align::Right, name);
        write((256, y), Align::Right, &format!("{percent}%"));
    }
}

pub(super) fn text(ending: &Ending) -> TextPage {
    let mut page = TextPage::plain("You win!", [], "Enter goes on");
    page.lines.push(TextLine::new("Total time", total_time(ending), false));
    page.lines.extend(ratio_lines(ending.percents.map(|percent| format!("{percent}%"))));
    page
}

/// The page of a game that is won.
pub(crate) struct Victory {
    world: World,
    ending: Ending,
}

impl Victory {
    pub fn new(world: World, ending: Ending) -> Self {
        Self { world, ending }
    }
}

impl Page for Victory {
    fn command(&mut self, command: Command, _: &mut Context) -> Option<Order> {
        matches!(command, Command::Accept | Command::Back | Command::Click(..))
            .then_some(Order::Back)
    }

    fn backdrop(&self, canvas: &mut Canvas, _: &Context) {
        canvas.clear(colour::TEAL);
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        paint(&self.ending, &self.world, canvas, &context.theme);
        hud::status_bar(&self.world, canvas, &context.theme);
    }

    fn text(&self, _: &Context) -> Option<TextPage> {
        Some(text(&self.ending))
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        Some(Tune::Ending)
    }
}
