//! ECWolf's single-map `.wad`, and the map export of the editor WDC that it wraps.

use std::io::Cursor;

use binrw::{BinRead, BinReaderExt};

use crate::{Cause, Map, binary};

#[derive(BinRead)]
#[br(magic = b"PWAD")]
struct Header {
    entries: u32,
    directory: u32,
}

#[derive(BinRead)]
struct Entry {
    offset: u32,
    size: u32,
    name: [u8; 8],
}

#[derive(BinRead)]
#[br(magic = b"WDC3.1")]
struct Planes {
    _maps: u32,
    count: u16,
    _name_len: u16,
    #[br(pad_before = _name_len)]
    width: u16,
    height: u16,
}

/// The map of a `.wad`, and the name of its marker, such as `MAP01`.
pub(crate) fn read(bytes: &[u8]) -> Result<(String, Map), Cause> {
    let mut input = Cursor::new(bytes);
    let header: Header = input.read_le().map_err(|_| Cause::invalid("this is not a PWAD file"))?;
    input.set_position(header.directory.into());
    let entries = input.read_le::<[Entry; 2]>().ok().filter(|_| header.entries >= 2);
    let [marker, planes] =
        entries.ok_or_else(|| Cause::invalid("its directory does not list a map"))?;
    let name = |entry: &Entry| String::from_utf8_lossy(&entry.name).replace('\0', "");
    if name(&planes) != "PLANES" {
        let found = name(&planes);
        return Err(Cause::invalid(format!("only PLANES maps are read, and this has {found:?}")));
    }
    let (start, len) = (planes.offset as usize, planes.size as usize);
    let body = binary::part(bytes, start..start.saturating_add(len), "the map")?;
    Ok((name(&marker), read_planes(body)?))
}

/// The first map of a WDC export.
pub(crate) fn read_planes(bytes: &[u8]) -> Result<Map, Cause> {
    let mut input = Cursor::new(bytes);
    let header = input.read_le::<Planes>().ok().filter(|header| header.count >= 2);
    let header = header.ok_or_else(|| Cause::invalid("it holds no WDC3.1 map of two planes"))?;
    let (width, height) = (header.width.into(), header.height.into());
    Map::check_size(width, height)?;
    let cells = width * height;
    let start = input.position() as usize;
    let mut codes =
        binary::words(binary::part(bytes, start..start + 4 * cells, "the second plane")?);
    Map::new(width, height, codes.by_ref().take(cells).collect(), codes.collect())
}
