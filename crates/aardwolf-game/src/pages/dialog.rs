//! A message, or a question with the answers yes and no.

use aardwolf_render::Draw;

use super::{Beneath, Page};
use crate::{
    TextLine, TextPage,
    context::Context,
    input::Command,
    order::Order,
    sound::Cue,
    ui::{Align, Bevel, Bounds, Canvas, Pen, Theme, colour},
};

const WIDEST: i32 = 290;
const MOST_LINES: usize = 15;
/// More lines than this are set in the small font.
const MOST_LARGE_LINES: usize = 4;
const MARGIN: i32 = 7;
const BUTTON: (i32, i32) = (52, 16);
const ANSWERS: [&str; 2] = ["Yes", "No"];

/// A grey box over whatever was on the screen.
pub(crate) struct Dialog {
    text: String,
    /// What yes does. A message has nothing.
    order: Option<Order>,
    answer: usize,
    beneath: Beneath,
}

impl Dialog {
    pub fn new(text: String, order: Option<Order>) -> Self {
        Self { text, order, answer: 0, beneath: Beneath::Previous }
    }

    /// A message with nothing behind it.
    pub fn alone(text: String) -> Self {
        Self { beneath: Beneath::Backdrop, ..Self::new(text, None) }
    }

    fn layout<'a>(&self, theme: &'a Theme) -> (Pen<'a>, Vec<String>, Bounds) {
        let large = theme.large(colour::BLACK);
        let is_long = large.wrap(&self.text, WIDEST).len() > MOST_LARGE_LINES;
        let pen = if is_long { theme.small(colour::BLACK) } else { large };
        let mut lines = pen.wrap(&self.text, WIDEST);
        lines.truncate(MOST_LINES);
        let buttons = if self.order.is_some() { BUTTON.1 + MARGIN } else { 0 };
        let width = lines.iter().map(|line| pen.width(line)).fold(2 * BUTTON.0 + 16, i32::max);
        let height = lines.len() as i32 * pen.height() + buttons;
        (pen, lines, Bounds::new(160 - width / 2, 96 - height / 2, width, height))
    }

    fn buttons(inside: Bounds) -> [Bounds; 2] {
        let (width, height) = BUTTON;
        [160 - 8 - width, 160 + 8].map(|x| Bounds::new(x, inside.bottom() - height, width, height))
    }
}

impl Page for Dialog {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        let Some(order) = &self.order else { return command.is_press().then_some(Order::Back) };
        let buttons = Self::buttons(self.layout(&context.theme).2);
        let under = |x, y| buttons.iter().position(|button| button.grown(4).contains(x, y));
        let yes = match command {
            Command::Typed('y' | 'Y') => true,
            Command::Typed('n' | 'N') | Command::Back => false,
            Command::Accept => self.answer == 0,
            Command::Click(x, y) => under(x, y)? == 0,
            Command::Point(x, y) => {
                self.answer = under(x, y)?;
                return None;
            }
            Command::Left | Command::Right | Command::Up | Command::Down => {
                self.answer ^= 1;
                context.cue(Cue::CursorMoves);
                return None;
            }
            _ => return None,
        };
        context.cue(if yes { Cue::Accept } else { Cue::Back });
        Some(if yes { Order::BackAnd(Box::new(order.clone())) } else { Order::Back })
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let (pen, lines, inside) = self.layout(&context.theme);
        canvas.shade(canvas.visible());
        Bevel { fill: 0x14, top_left: 0x10, ..Bevel::GREY }.draw(canvas, inside.grown(MARGIN));
        pen.aligned(Align::Centre).write_all(canvas, 160, inside.y, &lines);
        if self.order.is_none() {
            return;
        }
        let scheme = context.theme.scheme;
        for (answer, button) in Self::buttons(inside).into_iter().enumerate() {
            let chosen = answer == self.answer;
            Bevel::GREY.draw(canvas, button);
            if chosen {
                canvas.fill(button.x, button.y, button.width, button.height, scheme.panel.fill);
            }
            let pen =
                context.theme.large(if chosen { scheme.emphasised[1] } else { colour::BLACK });
            pen.aligned(Align::Centre).write(
                canvas,
                button.middle(),
                button.y + 2,
                ANSWERS[answer],
            );
        }
    }

    fn text(&self, _: &Context) -> Option<TextPage> {
        let hint = if self.order.is_some() { "Y or N" } else { "Any key goes on" };
        let mut page = TextPage::plain("", self.text.lines().map(str::to_owned), hint);
        let answers = ANSWERS.into_iter().enumerate().filter(|_| self.order.is_some());
        page.lines.extend(answers.map(|(at, answer)| TextLine::new(answer, "", at == self.answer)));
        Some(page)
    }

    fn beneath(&self) -> Beneath {
        self.beneath
    }
}
