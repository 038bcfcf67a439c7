//! Sprites in 32 bits, each coloured once however often, and for however long, it shows.

use aardwolf_data::Sprite;
use fearless_simd::prelude::*;

use super::{hiding::Outline, sheet::Sheet};
use crate::{Colours, lanes::Brightness};

/// This many swatches are kept, unless one frame needs more.
const KEPT: usize = 32;

/// One sprite's texels.
pub struct Swatch {
    /// It has a column for each of the sprite's extent.
    pub sheet: Sheet,
    /// A bit for each row of texels that shows anything.
    pub rows: u64,
    pub outline: Outline,
    sprite: Sprite,
    is_coloured: bool,
    /// The number of the last frame that showed it.
    frame: u64,
}

#[derive(Default)]
pub struct Swatches {
    pub all: Vec<Swatch>,
    /// Where each one's sprite was in memory, which is a quick hint and no more.
    addresses: Vec<usize>,
    colours: Option<Colours>,
    frame: u64,
}

impl Swatches {
    /// The place of the swatch of `sprite`, which holds until this frame has been painted.
    #[inline]
    pub fn find(&mut self, sprite: &Sprite) -> usize {
        let address = std::ptr::from_ref(sprite).addr();
        let is_own = |&at: &usize| self.addresses[at] == address && self.all[at].sprite == *sprite;
        let at = (0..self.all.len()).find(is_own).unwrap_or_else(|| self.add(sprite, address));
        self.all[at].frame = self.frame;
        at
    }

    #[cold]
    fn add(&mut self, sprite: &Sprite, address: usize) -> usize {
        let stale = (0..self.all.len()).filter(|&at| self.all[at].frame < self.frame);
        let oldest = stale.min_by_key(|&at| self.all[at].frame).filter(|_| self.all.len() >= KEPT);
        let mut sheet = oldest.map_or_default(|at| std::mem::take(&mut self.all[at].sheet));
        sheet.clear();
        for column in sprite.extent() {
            sheet.push(
                &sprite.texture().columns()[column],
                sprite.runs()[column],
                Brightness::FULL,
            );
        }
        let rows = sprite.runs().iter().fold(0, |all, rows| all | rows);
        let (outline, sprite) = (Outline::new(sprite), sprite.clone());
        let swatch = Swatch { sheet, rows, outline, sprite, is_coloured: false, frame: 0 };
        let Some(at) = oldest else {
            self.all.push(swatch);
            self.addresses.push(address);
            return self.all.len() - 1;
        };
        (self.all[at], self.addresses[at]) = (swatch, address);
        at
    }

    /// Colours those that were found for this frame, and so ends it.
    #[inline(always)]
    pub fn colour<S: Simd>(&mut self, simd: S, colours: &Colours) {
        if self.colours.as_ref() != Some(colours) {
            self.colours = Some(colours.clone());
            self.all.iter_mut().for_each(|swatch| swatch.is_coloured = false);
        }
        for swatch in &mut self.all {
            if swatch.frame == self.frame && !std::mem::replace(&mut swatch.is_coloured, true) {
                swatch.sheet.colour(simd, colours, [0; 2]);
            }
        }
        self.frame += 1;
    }
}
