//! Writes maps and tile sets for Tiled.

use std::fmt::Write;

use quick_xml::escape::escape;
use serde_json::json;

use super::{FORMAT, FORMAT_PROPERTY};
use crate::{Game, Map, SIDE, Thing, map::text::words::Vocabulary};

const XML_HEADER: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
/// The oldest version of Tiled's formats that is written and tested.
const TILED_VERSION: &str = "1.8";

/// One of the two tile sets of a Tiled map. A tile's number in it is its code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSet {
    /// Walls, doors and floor areas.
    Tiles,
    /// Objects and actors.
    Things,
}

impl TileSet {
    /// In the order of the planes.
    pub const BOTH: [Self; 2] = [Self::Tiles, Self::Things];
    /// Tiles across the set's picture. Each is as large as a texture.
    pub const COLUMNS: usize = 18;

    /// How the names of its files end, before `.tsx` and `.png`.
    pub const fn name(self) -> &'static str {
        ["tiles", "things"][self as usize]
    }

    pub(super) const fn marker(self) -> &'static str {
        ["tile-", "thing-"][self as usize]
    }

    /// How many tiles it has: whole rows, up to the last code that means something.
    pub const fn count(self) -> usize {
        [144, Thing::LAST_CODE as usize + 1][self as usize].next_multiple_of(Self::COLUMNS)
    }

    const fn first_number(self) -> usize {
        1 + self as usize * Self::Tiles.count()
    }

    /// The `.tsx` file, which names every tile and looks for its picture at `prefix`, name, `.png`.
    pub fn to_tsx(self, game: &Game, prefix: &str) -> String {
        let (name, count, columns) = (self.name(), self.count(), Self::COLUMNS);
        let (prefix, width, height) = (escape(prefix), columns * SIDE, count / columns * SIDE);
        let mut xml = format!(
            "{XML_HEADER}<tileset version=\"{TILED_VERSION}\" name=\"{name}\" tilewidth=\"{SIDE}\" \
             tileheight=\"{SIDE}\" tilecount=\"{count}\" columns=\"{columns}\">\n \
             <image source=\"{prefix}{name}.png\" width=\"{width}\" height=\"{height}\"/>\n"
        );
        let vocabulary = Vocabulary::new(game);
        for code in 0..count as u16 {
            let words = match self {
                Self::Tiles => vocabulary.tile_words(code, true),
                Self::Things => vocabulary.thing_words(code),
            };
            _ = writeln!(xml, " <tile id=\"{code}\" type=\"{}\"/>", escape(words));
        }
        xml + "</tileset>\n"
    }
}

impl Map {
    fn plane(&self, set: TileSet) -> impl Iterator<Item = usize> {
        [&self.tiles, &self.things][set as usize].iter().map(|&code| code.into())
    }

    /// Tiled's number for each cell, where 0 is none.
    fn layer(&self, set: TileSet) -> Vec<usize> {
        let drawn = |code| code < set.count() && (code > 0 || set == TileSet::Tiles);
        self.plane(set)
            .map(|code| if drawn(code) { set.first_number() + code } else { 0 })
            .collect()
    }

    /// The name and corner of a marker for each code that the tile sets do not reach.
    fn markers(&self) -> impl Iterator<Item = (String, usize, usize)> {
        TileSet::BOTH.into_iter().flat_map(move |set| {
            let odd = self.plane(set).enumerate().filter(move |&(_, code)| code >= set.count());
            odd.map(move |(cell, code)| {
                let (x, y) = self.position(cell);
                (format!("{}{code}", set.marker()), x * SIDE, y * SIDE)
            })
        })
    }

    /// The map as a TMX file that looks for each [`TileSet`] at `prefix`, name, `.tsx`.
    pub fn to_tmx(&self, prefix: &str) -> String {
        let size = format!("width=\"{}\" height=\"{}\"", self.width, self.height);
        let mut xml = format!(
            "{XML_HEADER}<map version=\"{TILED_VERSION}\" orientation=\"orthogonal\" \
             renderorder=\"right-down\" {size} tilewidth=\"{SIDE}\" tileheight=\"{SIDE}\" \
             infinite=\"0\">\n <properties>\n  \
             <property name=\"{FORMAT_PROPERTY}\" type=\"int\" value=\"{FORMAT}\"/>\n </properties>\n"
        );
        for set in TileSet::BOTH {
            let (first, prefix, name) = (set.first_number(), escape(prefix), set.name());
            _ = writeln!(xml, " <tileset firstgid=\"{first}\" source=\"{prefix}{name}.tsx\"/>");
        }
        for (set, id) in TileSet::BOTH.into_iter().zip(1..) {
            let row =
                |row: &[usize]| row.iter().map(usize::to_string).collect::<Vec<_>>().join(",");
            let rows = self.layer(set).chunks(self.width).map(row).collect::<Vec<_>>().join(",\n");
            let name = set.name();
            _ = writeln!(xml, " <layer id=\"{id}\" name=\"{name}\" {size}>");
            _ = writeln!(xml, "  <data encoding=\"csv\">\n{rows}\n</data>\n </layer>");
        }
        xml += " <objectgroup id=\"3\" name=\"notes\">\n";
        for ((name, x, y), id) in self.markers().zip(1..) {
            let size = format_args!("width=\"{SIDE}\" height=\"{SIDE}\"");
            _ = writeln!(xml, "  <object id=\"{id}\" name=\"{name}\" x=\"{x}\" y=\"{y}\" {size}/>");
        }
        xml + " </objectgroup>\n</map>\n"
    }

    /// As [`to_tmx`](Self::to_tmx), in Tiled's JSON form.
    pub fn to_tiled_json(&self, prefix: &str) -> String {
        let (width, height) = (self.width, self.height);
        let sets = TileSet::BOTH.map(|set| {
            json!({ "firstgid": set.first_number(), "source": format!("{prefix}{}.tsx", set.name()) })
        });
        let [tiles, things] = TileSet::BOTH.map(|set| {
            json!({
                "type": "tilelayer", "id": set as usize + 1, "name": set.name(), "visible": true,
                "opacity": 1, "width": width, "height": height, "data": self.layer(set),
            })
        });
        let markers = self.markers().zip(1..).map(|((name, x, y), id)| {
            json!({
                "id": id, "name": name, "visible": true,
                "x": x, "y": y, "width": SIDE, "height": SIDE,
            })
        });
        let notes = json!({
            "type": "objectgroup", "id": 3, "name": "notes", "visible": true, "opacity": 1,
            "objects": markers.collect::<Vec<_>>(),
        });
        let map = json!({
            "type": "map", "version": TILED_VERSION, "orientation": "orthogonal",
            "renderorder": "right-down", "infinite": false,
            "width": width, "height": height, "tilewidth": SIDE, "tileheight": SIDE,
            "properties": [{ "name": FORMAT_PROPERTY, "type": "int", "value": FORMAT }],
            "tilesets": sets, "layers": [tiles, things, notes],
        });
        format!("{map}\n")
    }
}
