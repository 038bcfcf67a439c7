//! Maps for the editor Tiled, as TMX or JSON.
//!
//! A map uses two tile sets, one for each plane, in which a tile's number is its code. So a map can
//! be read without them, and it does not matter on which layer a tile was painted.
//!
//! The `tiled` crate is not used because it reads no JSON and unpacks layers without a limit.

mod json;
mod tmx;
mod write;

use std::io::Read;

use base64::{Engine, prelude::BASE64_STANDARD};

pub use write::TileSet;

use super::text::areas;
use crate::{Cause, LoadError, Map, Tile, binary, limits, text};

const FORMAT: u32 = 1;
/// The property of a map that holds its format.
const FORMAT_PROPERTY: &str = "aardwolf-format";
/// The high bits of a tile's number say how it is flipped, which means nothing here.
const NUMBER_BITS: u32 = 0x0FFF_FFFF;

pub(crate) fn read_tmx(file: &str, text: &str) -> Result<Map, LoadError> {
    tmx::read(file, text)?.finish().map_err(|cause| cause.in_file(file))
}

pub(crate) fn read_json(file: &str, text: &str) -> Result<Map, LoadError> {
    json::read(file, text)?.finish().map_err(|cause| cause.in_file(file))
}

/// The two planes, as layers are painted onto them from the lowest up.
struct Canvas {
    width: usize,
    height: usize,
    tile_size: (f64, f64),
    /// Each tile set's first number, and which of ours it is, if either.
    sets: Vec<(u32, Option<TileSet>)>,
    layers: usize,
    planes: [Vec<Option<u16>>; 2],
}

/// A tile or a marker that is placed freely.
struct Object<'a> {
    name: &'a str,
    number: Option<u32>,
    corner: (f64, f64),
    size: (f64, f64),
}

impl Canvas {
    fn new(size: (usize, usize), tile_size: (f64, f64), infinite: bool) -> Result<Self, Cause> {
        if infinite {
            return Err(Cause::invalid("the map is infinite; switch that off in Map Properties"));
        }
        let (width, height) = size;
        Map::check_size(width, height)?;
        let planes = [(); 2].map(|()| vec![None; width * height]);
        Ok(Self { width, height, tile_size, sets: Vec::new(), layers: 0, planes })
    }

    fn property(&self, name: &str, value: &str) -> Result<(), Cause> {
        if name == FORMAT_PROPERTY { text::check_format(value, FORMAT) } else { Ok(()) }
    }

    /// `name` is the tile set's own, or that of its file.
    fn tile_set(&mut self, first: u32, name: &str) -> Result<(), Cause> {
        const MOST: usize = 64;
        if self.sets.len() == MOST {
            return Err(Cause::TooLarge(format!("a map has at most {MOST} tile sets")));
        }
        let name = name.to_lowercase();
        let stem = name.rsplit_once('.').map_or(name.as_str(), |(stem, _)| stem);
        let ours = |set: &TileSet| name.ends_with(set.name()) || stem.ends_with(set.name());
        self.sets.push((first, TileSet::BOTH.into_iter().find(ours)));
        Ok(())
    }

    fn paint(&mut self, cell: usize, number: u32) -> Result<(), Cause> {
        let number = number & NUMBER_BITS;
        if number == 0 {
            return Ok(());
        }
        let owner = self.sets.iter().filter(|set| set.0 <= number).max_by_key(|set| set.0);
        let found = owner.and_then(|&(first, set)| set.zip(u16::try_from(number - first).ok()));
        let (set, code) = found.ok_or_else(|| {
            let (x, y) = (cell % self.width, cell / self.width);
            Cause::invalid(format!(
                "the tile at {x},{y} is from neither of the tile sets `tiles` and `things` that \
                 `extract` makes"
            ))
        })?;
        self.planes[set as usize][cell] = Some(code);
        Ok(())
    }

    fn layer(&mut self, numbers: &[u32]) -> Result<(), Cause> {
        // A compressed layer is a few hundred bytes, however long it takes to paint.
        self.layers += 1;
        if self.layers > limits::MAP_LAYERS {
            return Err(Cause::TooLarge(format!(
                "a map has at most {} layers",
                limits::MAP_LAYERS
            )));
        }
        let (width, height) = (self.width, self.height);
        if numbers.len() != width * height {
            return Err(Cause::invalid(format!("a layer does not have {width}×{height} tiles")));
        }
        numbers.iter().enumerate().try_for_each(|(cell, &number)| self.paint(cell, number))
    }

    fn base64_layer(&mut self, text: &str, compression: &str) -> Result<(), Cause> {
        let damaged = |error: &dyn ToString| {
            Cause::invalid(format!("a layer is damaged: {}", error.to_string()))
        };
        let text: String = text.split_whitespace().collect();
        let packed = BASE64_STANDARD.decode(text).map_err(|error| damaged(&error))?;
        let unpacker: Box<dyn Read> = match compression {
            "" => Box::new(&packed[..]),
            "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
            "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
            other => {
                return Err(Cause::invalid(format!(
                    "{other:?} layers are not read; choose CSV, zlib or gzip in Map Properties"
                )));
            }
        };
        let mut bytes = Vec::new();
        let one_too_many = 4 * (self.width * self.height + 1) as u64;
        unpacker.take(one_too_many).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        self.layer(&Vec::from_iter(binary::longs(&bytes)))
    }

    /// A marker called `tile-N` or `thing-N` places a code that the tile sets do not reach. Any
    /// other is a note.
    fn object(&mut self, object: Object) -> Result<(), Cause> {
        let Object { name, number, corner: (x, y), size: (width, height) } = object;
        // A tile hangs from its bottom corner.
        let middle = (x + width / 2.0, y + if number.is_some() { -height } else { height } / 2.0);
        let (x, y) = (middle.0 / self.tile_size.0, middle.1 / self.tile_size.1);
        let inside =
            (0.0..self.width as f64).contains(&x) && (0.0..self.height as f64).contains(&y);
        let cell = inside.then(|| y as usize * self.width + x as usize);
        let cell = cell.ok_or_else(|| Cause::invalid("an object lies off the map"));
        if let Some(number) = number {
            return self.paint(cell?, number);
        }
        for set in TileSet::BOTH {
            if let Some(code) = name.strip_prefix(set.marker()).and_then(|it| it.parse().ok()) {
                self.planes[set as usize][cell.clone()?] = Some(code);
            }
        }
        Ok(())
    }

    /// An empty cell is floor, in the area of its room.
    fn finish(self) -> Result<Map, Cause> {
        let floor = self.planes[0].iter().enumerate().filter_map(|(cell, code)| {
            match code.map(Tile::from_code) {
                None => Some((cell, None)),
                Some(Tile::Floor(area @ 1..)) => Some((cell, Some(area))),
                Some(_) => None,
            }
        });
        let floor: Vec<_> = floor.collect();
        let [tiles, things] =
            self.planes.map(|plane| plane.into_iter().map(Option::unwrap_or_default).collect());
        let mut map = Map::new(self.width, self.height, tiles, things)?;
        if floor.iter().any(|(_, area)| area.is_none()) {
            areas::number(&mut map, &floor);
        }
        Ok(map)
    }
}
