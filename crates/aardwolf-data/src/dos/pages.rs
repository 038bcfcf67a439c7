//! VSWAP: walls, sprites and samples.

use std::ops::RangeInclusive;

use strum::VariantArray;

use super::File;
use crate::{
    DoorFace, Family, Game, LoadError, SIDE, Sample, SoundId, Sprite, Texture, Wall, WallId,
    binary::{longs, word, words},
    lazy::Defer,
};

/// A Sound Blaster asked for 7000 Hz divides its clock to this.
pub(super) const SAMPLE_RATE: u32 = 7042;
const DOOR_PAGES: usize = 2 * DoorFace::VARIANTS.len();

/// The sound that each sample stands for, in the order of the samples. Sound 25 of Wolfenstein 3D
/// and 50 of Spear share a sample with another.
pub(super) fn sample_sounds(family: Family) -> impl Iterator<Item = (usize, SoundId)> {
    #[rustfmt::skip]
    let (own, shared): (&[u8], _) = match family {
        Family::Wolfenstein => (&[
            21, 41, 19, 18, 26, 24, 11, 51, 55, 50, 59, 60, 29, 22, 16, 46, 10, 52, 53, 54, 56, 58, 61,
            62, 63, 64, 65, 66, 67, 68, 40, 70, 72, 57, 73, 74, 79, 80, 81, 75, 76, 77, 78, 82, 83, 84,
        ], (13, 25)),
        Family::Spear => (&[
            21, 41, 19, 18, 26, 24, 11, 51, 59, 60, 29, 22, 16, 46, 10, 52, 56, 58, 61, 66, 67, 68, 40,
            25, 53, 57, 54, 55, 63, 70, 71, 72, 73, 74, 75, 76, 65, 77, 38, 79,
        ], (23, 50)),
    };
    own.iter().copied().enumerate().chain([shared]).map(|(sample, sound)| (sample, SoundId(sound)))
}

/// A page file whose index has been checked. A withheld page is empty.
pub(super) struct Pages<'a> {
    file: File<'a>,
    pages: Vec<&'a [u8]>,
    first_sprite: usize,
    first_sound: usize,
}

impl<'a> Pages<'a> {
    pub fn open(file: &File<'a>) -> Result<Self, LoadError> {
        let header: Vec<_> = words(file.slice(0..6, "the header")?).map(usize::from).collect();
        let (count, first_sprite, first_sound) = (header[0], header[1], header[2]);
        if first_sprite < DOOR_PAGES || first_sprite > first_sound || first_sound > count {
            let reason = format!(
                "it puts sprites at page {first_sprite} and sounds at {first_sound}, of {count} pages"
            );
            return Err(file.damaged("the header", reason));
        }
        let (starts, lengths) = file.slice(6..6 + 6 * count, "the index")?.split_at(4 * count);
        let pages = longs(starts).zip(words(lengths)).enumerate().map(|(page, (start, len))| {
            let (start, len) = (start as usize, if start == 0 { 0 } else { usize::from(len) });
            file.slice(start..start.saturating_add(len), format_args!("page {page}"))
        });
        Ok(Self {
            pages: pages.collect::<Result<_, _>>()?,
            file: file.clone(),
            first_sprite,
            first_sound,
        })
    }

    pub fn sprite_count(&self) -> usize {
        self.first_sound - self.first_sprite
    }

    /// Whether any sprite is left out, as in the shareware.
    pub fn withholds_sprites(&self) -> bool {
        self.pages[self.first_sprite..self.first_sound].iter().any(|page| page.is_empty())
    }

    pub fn lay(&self, game: &mut Game) -> Result<(), LoadError> {
        match self.sprite_count() {
            421 => super::check_family(&self.file, Family::Spear, game)?,
            388 | 434 | 436 => super::check_family(&self.file, Family::Wolfenstein, game)?,
            _ => {}
        }
        self.lay_walls(game)?;
        self.lay_sprites(game)?;
        self.lay_samples(game)
    }

    fn lay_walls(&self, game: &mut Game) -> Result<(), LoadError> {
        let first_door = self.first_sprite - DOOR_PAGES;
        let walls = (1..=WallId::LAST_CODE).map(WallId::Code).zip((0..first_door & !1).step_by(2));
        let doors = DoorFace::VARIANTS.iter().map(|&face| WallId::Door(face));
        for (id, page) in walls.chain(doors.zip((first_door..).step_by(2))) {
            let wall = match (self.texture(page)?, self.texture(page + 1)?) {
                (Some(light), Some(dark)) => Wall { light, dark },
                (Some(only), None) | (None, Some(only)) => Wall { light: only.clone(), dark: only },
                (None, None) => continue,
            };
            game.walls.insert(id, wall);
        }
        Ok(())
    }

    fn texture(&self, page: usize) -> Result<Option<Texture>, LoadError> {
        let bytes = self.pages[page];
        match bytes.as_chunks().0.first_chunk() {
            Some(&columns) => Ok(Some(Texture::from_columns(columns))),
            None if bytes.is_empty() => Ok(None),
            None => {
                let reason = format!("a wall has 4096 bytes, not {}", bytes.len());
                Err(self.file.damaged(format_args!("page {page}"), reason))
            }
        }
    }

    /// The number in the numbering of version 1.4 of this file's sprite `own`.
    fn sprite_number(&self, own: usize, family: Family) -> Option<usize> {
        match (self.sprite_count(), own) {
            (388, 1..=305) => Some(own + 1),
            (388, 360..) => Some(own + 48),
            (388, 306..) | (434, 307..=405) => None,
            (434, 406..) => Some(own + 2),
            // What a mod adds at the end means nothing without its own program.
            _ => (own < if family == Family::Spear { 421 } else { 436 }).then_some(own),
        }
    }

    fn lay_sprites(&self, game: &mut Game) -> Result<(), LoadError> {
        for page in
            (self.first_sprite..self.first_sound).filter(|&page| !self.pages[page].is_empty())
        {
            if let Some(number) = self.sprite_number(page - self.first_sprite, game.family) {
                let sprite = sprite(self.pages[page]).ok_or_else(|| {
                    self.file
                        .damaged(format_args!("page {page}"), "its runs lie outside the sprite")
                })?;
                game.set_sprite(number as u16, sprite);
            }
        }
        Ok(())
    }

    fn lay_samples(&self, game: &mut Game) -> Result<(), LoadError> {
        let Some((list, pages)) = self.pages[self.first_sound..].split_last() else {
            return Ok(());
        };
        for (sample, sound) in sample_sounds(game.family) {
            let Some((first, len)) = word(list, 4 * sample).zip(word(list, 4 * sample + 2)) else {
                continue;
            };
            let pages = pages.get(usize::from(first)..).unwrap_or_default();
            let mut bytes = Vec::new();
            for page in pages.iter().take_while(|page| !page.is_empty()) {
                let wanted = usize::from(len) - bytes.len();
                bytes.extend_from_slice(&page[..wanted.min(page.len())]);
            }
            if !bytes.is_empty() {
                let values = bytes.iter().map(|&byte| Sample::widen(byte)).collect();
                game.sounds.entry(sound).or_default().sample =
                    Some(Sample { rate: SAMPLE_RATE, values });
            }
        }
        Ok(())
    }
}

/// A sprite is checked now, but unpacked when it is first shown: a level shows few of them.
fn sprite(page: &[u8]) -> Option<Sprite> {
    let extent = each_run(page, |_, _, _| {})?;
    let page = page.to_vec();
    Some(Sprite::defer(move || {
        let (mut columns, mut opaque) = ([[0; SIDE]; SIDE], [0_u64; SIDE]);
        each_run(&page, |x, top, texels| {
            let end = top + texels.len();
            columns[x][top..end].copy_from_slice(texels);
            opaque[x] |= u64::MAX >> (SIDE - end) & u64::MAX.unbounded_shl(top as u32);
        });
        Sprite::from_parts(Texture::from_columns(columns), opaque, extent)
    }))
}

/// Gives `visit` the column, top row and texels of each run of a sprite. Returns its first and
/// last column, or `None` if it is damaged.
fn each_run(
    page: &[u8],
    mut visit: impl FnMut(usize, usize, &[u8]),
) -> Option<RangeInclusive<usize>> {
    let at = |offset| word(page, offset).map(usize::from);
    let extent = at(0)?..=at(2)?;
    if extent.is_empty() || *extent.end() >= SIDE {
        return None;
    }
    for (place, x) in extent.clone().enumerate() {
        for run in (at(4 + 2 * place)?..).step_by(6).take(SIDE) {
            let end = at(run)? / 2;
            if end == 0 {
                break;
            }
            let (bias, top) = (at(run + 2)?, at(run + 4)? / 2);
            let len = end.checked_sub(top).filter(|_| end <= SIDE)?;
            visit(x, top, page.get((bias + top) % 0x1_0000..)?.get(..len)?);
        }
    }
    Some(extent)
}
