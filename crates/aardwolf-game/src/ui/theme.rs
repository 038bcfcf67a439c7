//! A game's fonts, colours and boxes.

use std::sync::Arc;

use aardwolf_data::{Edition, Family, Font, FontSize, Game, Palette, Pic, PicId};
use aardwolf_render::Draw;

use super::{Bounds, Canvas, Pen};

/// Places in the palette that all games share.
pub(crate) mod colour {
    pub const BLACK: u8 = 0x00;
    pub const BLOOD: u8 = 0x04;
    pub const WHITE: u8 = 0x0F;
    pub const BRIGHT: u8 = 0x13;
    pub const TEXT: u8 = 0x17;
    pub const DIM: u8 = 0x1A;
    pub const RED: u8 = 0x35;
    pub const YELLOW: u8 = 0x47;
    pub const GOLD: u8 = 0x4A;
    pub const GREEN: u8 = 0x62;
    pub const TEAL: u8 = 0x7F;
}

/// The colours of a box with edges.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bevel {
    pub fill: u8,
    pub top_left: u8,
    pub bottom_right: u8,
}

impl Bevel {
    /// The box of a message.
    pub const GREY: Self =
        Self { fill: colour::TEXT, top_left: colour::BRIGHT, bottom_right: colour::BLACK };

    pub fn draw(self, canvas: &mut Canvas, Bounds { x, y, width, height }: Bounds) {
        canvas.fill(x, y, width + 1, height + 1, self.bottom_right);
        canvas.fill(x, y, width, height, self.top_left);
        canvas.fill(x + 1, y + 1, width - 1, height - 1, self.fill);
    }
}

/// The colours of a game's menus.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scheme {
    /// The flat colour behind menus, and whether the game's backdrop picture covers it.
    pub background: u8,
    pub has_backdrop: bool,
    /// Whether the backdrop, and the outer eight columns of the status bar, repeat without seams.
    pub art_wraps: bool,
    /// The line under the stripe that banners stand on.
    pub rule: u8,
    pub panel: Bevel,
    /// Each of these is a row's colour, then its colour under the cursor.
    pub normal: [u8; 2],
    pub emphasised: [u8; 2],
    pub locked: [u8; 2],
    pub disabled: u8,
}

impl Scheme {
    const RED: Self = Self {
        background: 0x29,
        has_backdrop: false,
        art_wraps: false,
        rule: 0x2C,
        panel: Bevel { fill: 0x2D, top_left: 0x2B, bottom_right: 0x23 },
        normal: [colour::TEXT, colour::BRIGHT],
        emphasised: [colour::GOLD, colour::YELLOW],
        locked: [0x6B, 0x67],
        disabled: 0x28,
    };
    const BLUE: Self = Self {
        background: 0x99,
        has_backdrop: true,
        rule: colour::BLACK,
        panel: Bevel { fill: 0x9D, top_left: 0x9B, bottom_right: 0x93 },
        disabled: 0x8D,
        ..Self::RED
    };
    const BRASS: Self = Self {
        background: 0xDF,
        has_backdrop: true,
        art_wraps: true,
        rule: 0xD9,
        panel: Bevel { fill: colour::TEAL, top_left: 0xD0, bottom_right: 0xD9 },
        normal: [0x15, colour::WHITE],
        emphasised: [0xA3, 0x42],
        locked: [0x7C, 0x7A],
        disabled: 0x7D,
    };

    /// The cursor is painted on the colour of the panels that it was made for, which tells whose
    /// menu art a game has, whatever mods have done.
    fn of(game: &Game) -> Self {
        let corner = game.picture(Pic::Cursor).and_then(|cursor| cursor.pixels().first());
        match (corner, game.family, game.edition) {
            (Some(&colour::TEAL), ..) | (None, _, Edition::Independent) => Self::BRASS,
            (_, Family::Spear, _) => Self::BLUE,
            (_, Family::Wolfenstein, _) => Self::RED,
        }
    }
}

/// How one game's pages look.
pub(crate) struct Theme {
    pub game: Arc<Game>,
    pub scheme: Scheme,
    small: Font,
    large: Font,
}

impl Theme {
    /// `spare` is asked for a game with fonts only if `game` lacks one.
    pub fn of(game: Arc<Game>, spare: impl Fn() -> Option<Arc<Game>>) -> Self {
        let font = |size| {
            let own = game.fonts.get(&size).cloned();
            let font = own.or_else(|| spare()?.fonts.get(&size).cloned());
            font.unwrap_or(Font { height: 1, glyphs: Vec::new() })
        };
        let (small, large) = (font(FontSize::Small), font(FontSize::Large));
        Self { scheme: Scheme::of(&game), small, large, game }
    }

    pub fn small(&self, colour: u8) -> Pen<'_> {
        Pen::new(&self.small, colour)
    }

    pub fn large(&self, colour: u8) -> Pen<'_> {
        Pen::new(&self.large, colour)
    }

    /// Draws a picture, and tells whether the game has it.
    pub fn picture(&self, canvas: &mut Canvas, x: i32, y: i32, id: impl Into<PicId>) -> bool {
        self.game.picture(id).map(|picture| canvas.blit(x, y, picture)).is_some()
    }

    /// Draws a picture without the colour of its corner, and tells whether the game has it.
    pub fn cut_out(&self, canvas: &mut Canvas, x: i32, y: i32, id: impl Into<PicId>) -> bool {
        let Some(picture) = self.game.picture(id) else { return false };
        let corner = picture.pixels().first().copied();
        canvas.blit_with(x, y, picture, |index| (Some(index) != corner).then_some(index));
        true
    }

    /// Draws the cursor beside the row of text at `y`.
    pub fn cursor(&self, canvas: &mut Canvas, x: i32, y: i32, glinting: bool) {
        if !self.cut_out(canvas, x, y - 2, Pic::Cursor.nth(glinting.into())) {
            self.large(self.scheme.emphasised[1]).write(canvas, x + 10, y, ">");
        }
    }
}

/// `palette` after `step` of the `steps` of a fade in from black.
pub(crate) fn dimmed(palette: Palette, step: u32, steps: u32) -> Palette {
    let dim = |part: u8| (u32::from(part) * step.min(steps) / steps) as u8;
    Palette(palette.0.map(|colour| colour.map(dim)))
}
