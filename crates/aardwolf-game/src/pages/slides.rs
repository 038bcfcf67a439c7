//! Pictures shown one after another: the title loop's, and those of Spear of Destiny's ending.

use std::collections::VecDeque;

use aardwolf_data::{Game, Palette, Pic, PicId, Picture};
use aardwolf_render::Draw;

use super::Page;
use crate::{
    TextPage,
    clock::TICS_PER_SECOND,
    context::Context,
    input::Command,
    order::Order,
    sound::Tune,
    ui::{Align, Bounds, Canvas, HEIGHT, WIDTH, colour, dimmed},
};

const FADE: u32 = 30;
const RATING_BLUE: u8 = 0x82;
const CAPTION_INK: u8 = 0xD0;

/// What a slide shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Art {
    /// A picture that fills the page.
    Whole(PicId),
    /// A title in two parts, one above the other.
    TitleParts,
    /// A picture at this place on a plain colour.
    On(u8, PicId, (i32, i32)),
    /// The name of a game that has no title picture.
    Name,
}

struct Slide {
    art: Art,
    /// Without these it waits for a key.
    tics: Option<u32>,
    fades: bool,
    caption: &'static str,
}

impl Slide {
    fn new(art: Art, seconds: Option<u32>) -> Self {
        Self {
            art,
            tics: seconds.map(|seconds| seconds * TICS_PER_SECOND),
            fades: true,
            caption: "",
        }
    }

    fn picture(&self) -> Option<PicId> {
        match self.art {
            Art::Whole(id) | Art::On(_, id, _) => Some(id),
            Art::TitleParts => Some(Pic::TitlePart.into()),
            Art::Name => None,
        }
    }
}

/// A row of slides. A key skips one.
pub(crate) struct Slides {
    slides: VecDeque<Slide>,
    age: u32,
    tune: Tune,
}

impl Slides {
    /// `None` if the game has none of their pictures.
    fn new(game: &Game, slides: impl IntoIterator<Item = Slide>, tune: Tune) -> Option<Self> {
        let has_art = |slide: &Slide| slide.picture().is_none_or(|id| game.picture(id).is_some());
        let slides: VecDeque<_> = slides.into_iter().filter(has_art).collect();
        (!slides.is_empty()).then_some(Self { slides, age: 0, tune })
    }

    pub fn rating(game: &Game) -> Option<Self> {
        let art = Art::On(RATING_BLUE, Pic::Rating.into(), (216, 110));
        Self::new(game, [Slide::new(art, Some(3))], Tune::Title)
    }

    pub fn title(game: &Game) -> Option<Self> {
        let title = match (game.picture(Pic::TitlePart), game.picture(Pic::Title)) {
            (Some(_), _) => Art::TitleParts,
            (None, Some(_)) => Art::Whole(Pic::Title.into()),
            (None, None) => Art::Name,
        };
        let credits = Art::Whole(Pic::Credits.into());
        Self::new(game, [Slide::new(title, Some(15)), Slide::new(credits, Some(10))], Tune::Title)
    }

    /// The hero of Spear of Destiny sinks down.
    pub fn collapse(game: &Game) -> Option<Self> {
        let step = |(step, tics)| Slide {
            tics: Some(tics),
            fades: false,
            ..Slide::new(Art::On(colour::TEAL, Pic::Collapse.nth(step), (120, 44)), None)
        };
        Self::new(game, (0..).zip([140, 105, 105, 210]).map(step), Tune::Collapse)
    }

    /// The pictures that end Spear of Destiny. The file holds the last of them second.
    pub fn ending(game: &Game) -> Option<Self> {
        const THANKS: &str = "We are all in your debt.\nYou have served your country well.";
        const HOPE: &str = "The Spear is out of their hands,\nand now the war can be won.";
        let picture = |(index, caption): (u8, &'static str)| Slide {
            caption,
            ..Slide::new(Art::Whole(Pic::Ending.nth(index)), (!caption.is_empty()).then_some(10))
        };
        let order = [(0, ""), (2, THANKS), (2, HOPE)].into_iter();
        Self::new(
            game,
            order.chain((3..9).chain([1]).map(|index| (index, ""))).map(picture),
            Tune::Ending,
        )
    }

    fn next(&mut self) -> Option<Order> {
        if self.slides.len() == 1 {
            return Some(Order::Back);
        }
        self.slides.pop_front();
        self.age = 0;
        None
    }

    /// Tics since it began to appear or until it is gone, whichever is less.
    fn margin(&self) -> u32 {
        let slide = &self.slides[0];
        let left = slide.tics.map_or(u32::MAX, |tics| tics.saturating_sub(self.age));
        if slide.fades { self.age.min(left) } else { u32::MAX }
    }
}

impl Page for Slides {
    fn command(&mut self, command: Command, _: &mut Context) -> Option<Order> {
        command.is_press().then(|| self.next())?
    }

    fn backdrop(&self, canvas: &mut Canvas, context: &Context) {
        let theme = &context.theme;
        let parts = match self.slides[0].art {
            Art::Whole(id) => vec![(0, id)],
            Art::TitleParts => vec![(0, Pic::TitlePart.nth(0)), (80, Pic::TitlePart.nth(1))],
            Art::Name => return theme.menu_backdrop(canvas),
            Art::On(colour, id, (x, y)) => {
                canvas.clear(colour);
                theme.picture(canvas, x, y, id);
                return;
            }
        };
        let mut page = Picture::filled(WIDTH as usize, HEIGHT as usize, colour::BLACK);
        for (y, id) in parts {
            if let Some(picture) = theme.game.picture(id) {
                page.blit(0, y, picture);
            }
        }
        canvas.blit_page(&page);
    }

    fn paint(&self, canvas: &mut Canvas, context: &Context) {
        let slide = &self.slides[0];
        if slide.art == Art::Name {
            let pen = context.theme.large(colour::YELLOW).shadowed().aligned(Align::Centre);
            pen.write_all(canvas, 160, 86, &pen.wrap(&context.game().name, 280));
        }
        if !slide.caption.is_empty() {
            let pen = context.theme.small(CAPTION_INK).aligned(Align::Centre);
            canvas.cover(Bounds::new(0, 180, WIDTH, 20), colour::BLACK);
            pen.write_all(canvas, 160, 180, &pen.wrap(slide.caption, WIDTH));
        }
    }

    fn text(&self, context: &Context) -> Option<TextPage> {
        let slide = &self.slides[0];
        let title = if slide.art == Art::Name { context.game().name.as_str() } else { "" };
        let has_words = !title.is_empty() || !slide.caption.is_empty();
        has_words.then(|| TextPage::plain(title, slide.caption.lines().map(str::to_owned), ""))
    }

    fn palette(&self, game: &Game) -> Palette {
        let own = self.slides[0].picture().and_then(|id| game.picture_palettes.get(&id));
        dimmed(own.cloned().unwrap_or_else(|| game.palette()), self.margin(), FADE)
    }

    fn tic(&mut self, _: &mut Context) -> Option<Order> {
        self.age = self.age.saturating_add(1);
        self.slides[0].tics.is_some_and(|tics| self.age >= tics).then(|| self.next())?
    }

    fn rest(&self) -> Option<u32> {
        if self.margin() < FADE {
            return Some(1);
        }
        let slide = &self.slides[0];
        let still_until = slide.tics? - if slide.fades { FADE } else { 0 };
        Some(still_until.saturating_sub(self.age).max(1))
    }

    fn tune(&self, _: &Context) -> Option<Tune> {
        Some(self.tune)
    }
}
