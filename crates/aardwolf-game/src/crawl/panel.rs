//! The pictures of the panel, of the strip of messages, and of pages of text.

use aardwolf_crawl::{Facing, Item, Party};
use aardwolf_data::{Font, Picture};
use aardwolf_render::{
    Draw,
    pane::{Art, VIEW_SIZE},
};

use super::layout::{self, BLOCK, Control, STRIP};

/// The index that pages leave clear.
pub(super) const CLEAR: u8 = u8::MAX;
/// The lines of text that the strip holds.
pub(super) const STRIP_LINES: usize = 2;
const BLACK: u8 = 0;
const PAPER: u8 = 233;
const WORDS: u8 = 194;
const GOLD: u8 = 161;
const GREY: u8 = 23;
/// The pixels across of a bar when it is full.
const BAR: usize = 54;

/// All that the status block shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Status {
    facing: Facing,
    /// The pixels of each bar that are filled.
    health: usize,
    torch: usize,
    treasure: u32,
    slots: [Option<Item>; Party::SLOTS],
    chosen: usize,
}

impl Status {
    pub fn of(party: &Party) -> Self {
        let bar = |value: usize, full: usize| (value * BAR).div_ceil(full);
        let &Party { facing, treasure, slots, chosen, .. } = party;
        let health = bar(party.health.into(), Party::FULL_HEALTH.into());
        let torch = bar(party.torch.into(), Party::FULL_TORCH.into());
        Self { facing, health, torch, treasure, slots, chosen }
    }
}

/// Draws with the dungeon's art. Without a font, nothing is lettered.
pub(super) struct Artist<'a> {
    pub art: &'a Art,
    pub font: Option<&'a Font>,
}

impl Artist<'_> {
    fn stamp(&self, canvas: &mut Picture, x: usize, y: usize, part: &str) {
        let Some(image) = self.art.picture(&format!("parts/{part}")) else { return };
        for down in 0..image.picture.height().min(canvas.height().saturating_sub(y)) {
            let row = canvas.row_mut(y + down).iter_mut().skip(x);
            for (pixel, across) in row.zip(0..image.picture.width()) {
                *pixel = image.pixel(across, down).unwrap_or(*pixel);
            }
        }
    }

    fn centred(&self, canvas: &mut Picture, middle: usize, y: usize, colour: u8, line: &str) {
        if let Some(font) = self.font {
            canvas.text(middle as i32 - font.width(line) as i32 / 2, y as i32, font, colour, line);
        }
    }

    fn block(&self) -> Picture {
        let mut block = Picture::filled(BLOCK.0, BLOCK.1, PAPER);
        self.stamp(&mut block, 0, 0, "panel");
        block
    }

    pub fn status(&self, status: &Status) -> Picture {
        /// The colours of each bar, from its top row down.
        const BARS: [[u8; 6]; 2] = [[51, 33, 35, 37, 40, 43], [65, 161, 164, 59, 61, 63]];
        let mut block = self.block();
        let way = <&str>::from(status.facing);
        self.stamp(&mut block, 2, 3, &format!("compass-{way}"));
        self.centred(&mut block, 20, 14, BLACK, &way[..1].to_uppercase());
        for ((filled, colours), top) in
            [status.health, status.torch].into_iter().zip(BARS).zip([4, 13])
        {
            block.fill(37, top, BAR as i32 + 2, 8, BLACK);
            for (colour, y) in colours.into_iter().zip(top + 1..) {
                block.fill(38, y, filled as i32, 1, colour);
            }
        }
        if status.treasure > 0 {
            self.stamp(&mut block, 40, 19, "coins-icon");
            self.centred(&mut block, 74, 24, GOLD, &status.treasure.to_string());
        }
        for ((control, place), item) in layout::slots().zip(status.slots) {
            let slot = if control == Control::Slot(status.chosen) { "slot-on" } else { "slot" };
            self.stamp(&mut block, place.x, place.y, slot);
            if let Some(item) = item {
                self.stamp(&mut block, place.x + 1, place.y + 1, &format!("{}-icon", item.name()));
            }
        }
        block
    }

    pub fn keys(&self, lit: &[Control]) -> Picture {
        let mut block = self.block();
        for (control, place, name) in layout::keys() {
            let state = if lit.contains(&control) { "-on" } else { "" };
            self.stamp(&mut block, place.x, place.y, &format!("key-{name}{state}"));
        }
        block
    }

    /// The lines of `text` as wide as the view allows.
    pub fn lines(&self, text: &str) -> Vec<String> {
        self.font.map_or_default(|font| font.wrap(text, STRIP.0 - 12))
    }

    /// The strip, with `text` if that fits in it. Quiet text is grey.
    pub fn strip(&self, text: &str, quiet: bool) -> Picture {
        let mut strip = Picture::filled(STRIP.0, STRIP.1, PAPER);
        strip.fill(0, 0, STRIP.0 as i32, 1, 216);
        let lines = self.lines(text);
        let top = if lines.len() == 1 { 8 } else { 3 };
        for (line, y) in lines.iter().filter(|_| lines.len() <= STRIP_LINES).zip([top, 13]) {
            self.centred(&mut strip, STRIP.0 / 2, y, if quiet { GREY } else { WORDS }, line);
        }
        strip
    }

    /// A sheet of words to lay over the top of the view.
    pub fn page(&self, title: &str, text: &str) -> Picture {
        let mut page = Picture::filled(VIEW_SIZE.0, VIEW_SIZE.1, CLEAR);
        let titled = self.lines(title).into_iter().map(|line| (line, GOLD));
        let lines = titled.chain(self.lines(text).into_iter().map(|line| (line, WORDS)));
        let pitch = self.font.map_or(1, |font| font.height.max(1));
        for ((line, colour), y) in lines.zip((5..VIEW_SIZE.1).step_by(pitch)) {
            for (across, down) in [(0, 1), (2, 1), (1, 0), (1, 2), (2, 2), (0, 0), (2, 0), (0, 2)] {
                self.centred(&mut page, VIEW_SIZE.0 / 2 - 1 + across, y - 1 + down, BLACK, &line);
            }
            self.centred(&mut page, VIEW_SIZE.0 / 2, y, colour, &line);
        }
        page
    }
}
