//! A saved game.

use std::collections::BTreeMap;

use aardwolf_data::{Cause, Palette, Picture, limits, stored::at_most};
use aardwolf_render::{Frame, FrameBuffer, PixelOrder};
use serde::{Deserialize, Serialize};

use super::{Stamp, envelope::Envelope};
use crate::wording;

const ENVELOPE: Envelope = Envelope { magic: b"AARDSAVE", version: 1, holds: "a saved game" };

/// What the list of saves tells of one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Label {
    pub stamp: Stamp,
    pub name: String,
    /// Short lines on where and how the player is.
    #[serde(deserialize_with = "at_most::<{ limits::STORED_NAMES }, _, _>")]
    pub details: Vec<String>,
}

impl Label {
    /// The lines that the list has room for.
    pub const MOST_DETAILS: usize = 5;
}

/// The state of play. It stays in bytes until the stamp has been checked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Contents {
    Run(Vec<u8>),
    /// It holds its own dungeon, so it suits any game.
    Crawl(Vec<u8>),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Save {
    pub label: Label,
    pub thumbnail: Thumbnail,
    pub contents: Contents,
}

impl Save {
    pub fn is_in(bytes: &[u8]) -> bool {
        bytes.starts_with(ENVELOPE.magic)
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let mut save: Self = ENVELOPE.open(bytes)?;
        let Label { name, details, .. } = &mut save.label;
        details.truncate(Label::MOST_DETAILS);
        details.iter_mut().chain([name]).for_each(|text| *text = wording::brief(text));
        Ok(save)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        ENVELOPE.seal(self)
    }

    /// Refuses the save, by name, unless it suits the game with this stamp.
    pub fn check(&self, running: &Stamp) -> Result<(), Cause> {
        match self.contents {
            Contents::Run(_) => self.label.stamp.check(running),
            Contents::Crawl(_) => Ok(()),
        }
    }
}

/// The view at the moment of saving, with square pixels in the standard palette.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Thumbnail(Vec<u8>);

impl Thumbnail {
    const WIDTH: usize = 160;
    const HEIGHT: usize = 120;

    /// Has `draw` fill a small frame.
    pub fn of(order: PixelOrder, draw: impl FnOnce(&mut Frame)) -> Self {
        let mut buffer = FrameBuffer::new(Self::WIDTH, Self::HEIGHT);
        draw(&mut buffer.frame());
        let palette = Palette::STANDARD;
        let mut known: BTreeMap<_, _> =
            (0..=u8::MAX).map(|index| (palette.rgb(index), index)).collect();
        let index = |&pixel: &u32| {
            *known.entry(order.unpack(pixel)).or_insert_with_key(|&rgb| palette.nearest(rgb))
        };
        Self(buffer.pixels().iter().map(index).collect())
    }

    pub fn into_picture(self) -> Option<Picture> {
        Picture::from_rows(Self::WIDTH, Self::HEIGHT, self.0)
    }
}
