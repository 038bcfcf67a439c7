//! The DOS games' recordings of input.

use crate::{Cause, LevelId, binary};

/// One frame's input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DosRecord {
    /// From bit 0: fire, strafe, run, use and the four weapons.
    pub buttons: u8,
    /// Sideways input per tic, positive to the right.
    pub side: i8,
    /// Lengthwise input per tic, negative forward.
    pub fore: i8,
}

/// A demo in the format of version 1.4: one level, played from a fresh start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DosDemo {
    /// The level that it plays.
    pub level: LevelId,
    /// The input of each frame.
    pub records: Vec<DosRecord>,
}

const HEADER_LEN: usize = 4;
const RECORD_LEN: usize = 3;

impl DosDemo {
    /// The most frames that the 16-bit length field can count.
    pub const MOST_RECORDS: usize = (u16::MAX as usize - HEADER_LEN) / RECORD_LEN;

    /// Reads a demo up to its last whole record.
    pub fn parse(bytes: &[u8]) -> Result<Self, Cause> {
        let [level, low, high, _] = binary::head(bytes, "the header")?;
        let end = usize::from(u16::from_le_bytes([low, high]));
        if end < HEADER_LEN + RECORD_LEN {
            return Err(Cause::invalid("the demo has no frames"));
        }
        let body = binary::part(bytes, HEADER_LEN..end, "the demo")?;
        let records = body.as_chunks::<RECORD_LEN>().0.iter();
        let records = records.map(|&[buttons, side, fore]| DosRecord {
            buttons,
            side: side.cast_signed(),
            fore: fore.cast_signed(),
        });
        Ok(Self { level: LevelId(level.into()), records: records.collect() })
    }

    /// The bytes of a demo file, or why the format cannot hold this demo.
    pub fn to_bytes(&self) -> Result<Vec<u8>, Cause> {
        let level = u8::try_from(self.level.0)
            .map_err(|_| Cause::TooLarge("a DOS demo cannot name a level past 256".into()))?;
        let len = u16::try_from(HEADER_LEN + RECORD_LEN * self.records.len()).map_err(|_| {
            Cause::TooLarge(format!("a DOS demo holds at most {} frames", Self::MOST_RECORDS))
        })?;
        let [low, high] = len.to_le_bytes();
        let records = self.records.iter();
        let records =
            records.flat_map(|r| [r.buttons, r.side.cast_unsigned(), r.fore.cast_unsigned()]);
        Ok([level, low, high, 0].into_iter().chain(records).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_length_field_is_obeyed_and_a_part_record_dropped() {
        let demo = DosDemo::parse(&[2, 9, 0, 77, 1, 0xFF, 5, 8, 8, 8, 8, 8, 8]).unwrap();
        assert_eq!(demo.records, [DosRecord { buttons: 1, side: -1, fore: 5 }]);
        assert_eq!(demo.to_bytes().unwrap(), [2, 7, 0, 0, 1, 0xFF, 5]);
    }

    #[test]
    fn a_cut_demo_is_refused() {
        let fault = DosDemo::parse(&[0, 10, 0, 0, 1, 2, 3]).unwrap_err();
        assert_eq!(fault.to_string(), "the demo ends at byte 10, but the file has 7 bytes");
    }
}
