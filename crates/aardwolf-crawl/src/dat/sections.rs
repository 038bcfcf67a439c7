//! The sections of a plain `DUNGEON.DAT`.

use std::io::Cursor;

use aardwolf_data::Cause;
use binrw::{BinRead, Endian};

use super::fields::bits;

/// Words in a record of each of the sixteen kinds of thing.
pub(super) const RECORD_WORDS: [usize; 16] = [2, 3, 2, 4, 8, 2, 2, 2, 2, 4, 2, 0, 0, 0, 4, 2];

/// One map's descriptor.
#[derive(BinRead)]
pub(super) struct MapHead {
    #[br(pad_after = 4)]
    pub data_at: u16,
    /// Where its corner lies in the coordinates that all levels share.
    pub origin: [u8; 2],
    shape: u16,
    /// Nibbles: wall ornaments and how many of them are random, then the same for floors.
    pub ornaments: u16,
    /// Nibbles: door ornaments, creature types, nothing, difficulty.
    pub counts: u16,
    /// Nibbles: two sets of art, and two styles of door.
    pub art: u16,
}

impl MapHead {
    /// 0 is the top. Maps may share one.
    pub fn depth(&self) -> u16 {
        bits(self.shape, 0, 6)
    }

    pub fn width(&self) -> usize {
        usize::from(bits(self.shape, 6, 5)) + 1
    }

    pub fn height(&self) -> usize {
        usize::from(bits(self.shape, 11, 5)) + 1
    }
}

#[binrw::binread]
pub(super) struct Header {
    /// Varies the random ornaments.
    pub salt: u16,
    map_bytes: u16,
    #[br(temp, pad_after = 1)]
    map_count: u8,
    text_words: u16,
    pub start: u16,
    list_count: u16,
    record_counts: [u16; 16],
    #[br(count = map_count)]
    pub maps: Vec<MapHead>,
}

/// A file, cut into its parts.
pub(super) struct Sections<'a> {
    pub header: Header,
    /// The first thing of each square that has any, in order of map and column.
    pub lists: Vec<u16>,
    pub text: Vec<u16>,
    pub records: [Vec<u16>; 16],
    pub map_data: &'a [u8],
}

impl<'a> Sections<'a> {
    /// The format has no signature: the byte order is the one in which the sections fill the file.
    pub fn new(bytes: &'a [u8]) -> Result<Self, Cause> {
        let mut readings = [Endian::Big, Endian::Little].into_iter();
        let (sections, rest) = readings.find_map(|order| Self::cut(bytes, order)).ok_or_else(|| {
            Cause::invalid("this is not a Dungeon Master dungeon: its sections do not add up to its length")
        })?;
        let body = &bytes[..bytes.len() - 2 * usize::from(rest.is_some())];
        let sum = body.iter().fold(0, |sum: u16, &byte| sum.wrapping_add(byte.into()));
        match rest {
            Some(stated) if stated != sum => Err(Cause::Invalid(format!(
                "it is damaged: its checksum is {sum}, not the {stated} it states"
            ))),
            _ => Ok(sections),
        }
    }

    /// The sections and the checksum, if they fill `bytes` exactly.
    fn cut(bytes: &'a [u8], order: Endian) -> Option<(Self, Option<u16>)> {
        let mut cursor = Cursor::new(bytes);
        let header = Header::read_options(&mut cursor, order, ()).ok()?;
        let mut rest = bytes.get(cursor.position() as usize..)?;
        let word = |&pair: &[u8; 2]| match order {
            Endian::Big => u16::from_be_bytes(pair),
            Endian::Little => u16::from_le_bytes(pair),
        };
        let mut words = |count: usize| -> Option<Vec<u16>> {
            Some(rest.split_off(..2 * count)?.as_chunks().0.iter().map(word).collect())
        };
        // The index of columns only repeats what the squares tell.
        words(header.maps.iter().map(MapHead::width).sum())?;
        let lists = words(header.list_count.into())?;
        let text = words(header.text_words.into())?;
        let mut records: [Vec<u16>; 16] = Default::default();
        for (kind, records) in records.iter_mut().enumerate() {
            *records = words(usize::from(header.record_counts[kind]) * RECORD_WORDS[kind])?;
        }
        let map_data = rest.split_off(..usize::from(header.map_bytes))?;
        let checksum = if rest.is_empty() { None } else { Some(word(rest.try_into().ok()?)) };
        Some((Self { header, lists, text, records, map_data }, checksum))
    }
}
