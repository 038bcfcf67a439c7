//! The help and ending articles.

mod layout;

use aardwolf_data::Pic;
use aardwolf_render::Draw;
use layout::Mark;

use super::Page;
use crate::{
    TextPage,
    context::Context,
    input::Command,
    order::Order,
    sound::{Cue, Tune},
    ui::{Align, Bounds, Canvas, HEIGHT, WIDTH},
};

const PAPER: u8 = 0x11;
const PAGE_NUMBER_INK: u8 = 0x4F;
/// A click to the left of this turns back.
const BACK_ZONE: i32 = 80;

/// Pages to leaf through.
pub(crate) struct Article {
    pages: Vec<Vec<Mark>>,
    page: usize,
    /// Tics on this page.
    age: u32,
    tune: Option<Tune>,
}

impl Article {
    pub fn new(markup: &str, tune: Option<Tune>, context: &Context) -> Self {
        let pages = layout::pages(markup, context.game(), context.theme.small(0));
        Self { pages, page: 0, age: 0, tune }
    }

    /// The page's marks, each with the age at which it appears.
    fn marks(&self) -> impl Iterator<Item = (u32, &Mark)> {
        self.pages[self.page].iter().scan(0u32, |due, mark| {
            if let Mark::Wait(tics) = mark {
                *due = due.saturating_add(*tics);
            }
            Some((*due, mark))
        })
    }

    fn number(&self) -> String {
        format!("pg {} of {}", self.page + 1, self.pages.len())
    }
}

impl Page for Article {
    fn command(&mut self, command: Command, context: &mut Context) -> Option<Order> {
        use Command::*;
        let last = self.pages.len() - 1;
        let page = match command {
            Left | Up | PageUp | Scroll(-1) | Click(..BACK_ZONE, _) => self.page.saturating_sub(1),
            Accept | Click(..) if self.page == last => return Some(Order::Back),
            Right | Down | PageDown | Scroll(_) | Accept | Click(..) => last.min(self.page + 1),
            Home => 0,
            End => last,
            Back => {
                context.cue(Cue::Back);
                return Some(Order::Back);
            }
            _ => self.page,
        };
        if page != self.page {
            (self.page, self.age) = (page, 0);
        }
        None
    }

    fn backdrop(&self, canvas: &mut Canvas, context: &Context) {
        context.theme.menu_backdrop(canvas);
        canvas.shade(canvas.visible());
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let theme = &context.theme;
        canvas.cover(Bounds::new(0, 0, WIDTH, HEIGHT), PAPER);
        theme.picture(canvas, 0, 0, Pic::ArticleTop);
        theme.picture(canvas, 0, 8, Pic::ArticleSide.nth(0));
        theme.picture(canvas, 312, 8, Pic::ArticleSide.nth(1));
        theme.picture(canvas, 8, 176, Pic::ArticleBottom);
        for (_, mark) in self.marks().take_while(|&(due, _)| due <= self.age) {
            match *mark {
                Mark::Word { x, y, colour, ref text } => {
                    _ = theme.small(colour).write(canvas, x, y, text)
                }
                Mark::Picture { x, y, id } => _ = theme.picture(canvas, x, y, id),
                Mark::Blank(Bounds { x, y, width, height }) => {
                    canvas.fill(x, y, width, height, PAPER)
                }
                Mark::Wait(_) => {}
            }
        }
        theme.small(PAGE_NUMBER_INK).aligned(Align::Centre).write(canvas, 247, 183, &self.number());
    }

    fn text(&self, _: &Context) -> Option<TextPage> {
        let mut lines: Vec<String> = Vec::new();
        let mut last_y = None;
        for mark in &self.pages[self.page] {
            let Mark::Word { y, text, .. } = mark else { continue };
            match (last_y.replace(*y), lines.last_mut()) {
                (Some(last), Some(line)) if last == *y => *line += &format!(" {text}"),
                (Some(last), _) if y - last > 10 => lines.extend([String::new(), text.clone()]),
                _ => lines.push(text.clone()),
            }
        }
        Some(TextPage::plain("", lines, &format!("{}; arrows turn, Esc leaves", self.number())))
    }

    fn tic(&mut self, _: &mut Context) -> Option<Order> {
        self.age = self.age.saturating_add(1);
        None
    }

    fn rest(&self) -> Option<u32> {
        self.marks().find(|&(due, _)| due > self.age).map(|(due, _)| due - self.age)
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        self.tune
    }
}
