//! The compression of a `DUNGEON.DAT`.

use std::{borrow::Cow, io::Cursor};

use aardwolf_data::Cause;
use binrw::{BinRead, Endian};

/// Far more than the format's own 16-bit counts can describe.
const LARGEST: u32 = 8 << 20;

#[derive(BinRead)]
struct Head {
    _signature: u16,
    size: u32,
    _dungeon: u16,
    commonest: [u8; 4],
    common: [u8; 16],
}

/// The plain file, whether or not `bytes` are packed.
pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Cause> {
    let order = match bytes {
        [0x81, 0x04, ..] => Endian::Big,
        [0x04, 0x81, ..] => Endian::Little,
        _ => return Ok(bytes.into()),
    };
    let cut = || Cause::invalid("the packed data ends too soon");
    let mut cursor = Cursor::new(bytes);
    let head = Head::read_options(&mut cursor, order, ()).map_err(|_| cut())?;
    if head.size > LARGEST {
        let size = head.size;
        return Err(Cause::TooLarge(format!("it unpacks to {size} bytes; the limit is {LARGEST}")));
    }
    let stream = bytes[cursor.position() as usize..].iter();
    let mut bits = stream.flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1));
    let mut read = |count| (0..count).try_fold(0, |value: u8, _| Some(value << 1 | bits.next()?));
    let mut next_byte = || match read(1)? {
        0 => Some(head.commonest[usize::from(read(2)?)]),
        _ if read(1)? == 0 => Some(head.common[usize::from(read(4)?)]),
        _ => read(8),
    };
    (0..head.size).map(|_| next_byte()).collect::<Option<Vec<_>>>().map(Cow::from).ok_or_else(cut)
}
