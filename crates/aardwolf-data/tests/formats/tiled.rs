//! Maps from other editors: Tiled's forms, and ECWolf's WAD.

use std::io::Write;

use aardwolf_data::*;
use base64::{Engine, prelude::BASE64_STANDARD};
use flate2::{
    Compression,
    write::{GzEncoder, ZlibEncoder},
};

use crate::support::*;

/// Walls 1 and 2 around floor of area 1, with `tiles` starting at 1.
const GROUND: [u32; 3] = [2, 109, 3];

fn base64(numbers: &[u32], compression: &str) -> String {
    let plain: Vec<_> = numbers.iter().flat_map(|number| number.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&plain).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&plain).unwrap(),
        _ => packed = plain,
    }
    BASE64_STANDARD.encode(packed)
}

fn tmx(layers: &str) -> Result<Map, String> {
    let text = format!(
        r#"<map width="3" height="1" tilewidth="64" tileheight="64">
            <tileset firstgid="1" source="../tiled/tiles.tsx"/>
            <tileset firstgid="500" name="things"><tile id="1"><objectgroup><object x="-9"/></objectgroup></tile></tileset>
            <tileset firstgid="900" source="grass.tsx"/>
            {layers}
        </map>"#
    );
    map_in("maps/a.tmx", text)
}

fn csv(numbers: &str) -> String {
    format!(r#"<layer><data encoding="csv">{numbers}</data></layer>"#)
}

#[test]
fn every_encoding_of_a_layer_gives_the_same_map() {
    let expected = Ok(Map::from_text("1.2").unwrap());
    assert_eq!(tmx(&csv("\r\n2,109,\n3\n")), expected);
    for compression in ["", "zlib", "gzip"] {
        let data = base64(&GROUND, compression);
        let layer = format!(
            "<layer><data encoding=\"base64\" compression=\"{compression}\">\n {data}\n</data></layer>"
        );
        assert_eq!(tmx(&layer), expected, "{compression}");
        let json = serde_json::json!({
            "width": 3, "height": 1, "tilewidth": 64, "tileheight": 64,
            "tilesets": [{ "firstgid": 1, "source": "tiles.tsx" }],
            "layers": [{ "type": "group", "layers": [{ "type": "tilelayer", "data": data, "compression": compression }] }],
        });
        assert_eq!(map_in("maps/a.json", json.to_string()), expected, "{compression}");
    }
}

#[test]
fn a_tile_counts_on_any_layer_flipped_or_placed_freely() {
    let flipped_clip = 0x8000_0000_u32 + 549;
    let objects = r#"<objectgroup><object gid="520" x="70" y="60" width="64" height="64"/><object name="a note" x="-50" y="0"/></objectgroup>"#;
    let map = tmx(&(csv(&format!("2,109,{flipped_clip}"))
        + "<group>"
        + &csv("6,0,0")
        + "</group>"
        + objects));
    assert_eq!(map, Ok(Map::from_text("5>a").unwrap()));
}

#[test]
fn what_cannot_be_read_says_what_to_do() {
    let bomb = base64(&vec![0; 4 << 20], "zlib");
    for (layers, fault) in [
        (csv("2,2"), "a layer does not have 3×1 tiles"),
        (csv("2,2,2").repeat(limits::MAP_LAYERS + 1), "a map has at most 256 layers"),
        (csv("2,901,2"), "the tile at 1,0 is from neither of the tile sets"),
        (
            r#"<data encoding="base64" compression="zstd">AAAA</data>"#.into(),
            "choose CSV, zlib or gzip",
        ),
        (
            format!(r#"<data encoding="base64" compression="zlib">{bomb}</data>"#),
            "a layer does not have 3×1 tiles",
        ),
        (r#"<property name="aardwolf-format" value="2"/>"#.into(), "this is format 2"),
    ] {
        let found = tmx(&layers).unwrap_err();
        assert!(found.starts_with("mod/maps/a.tmx:5: ") && found.contains(fault), "{found}");
    }
    let infinite =
        Map::from_text(ROOM).unwrap().to_tmx("").replace("infinite=\"0\"", "infinite=\"1\"");
    assert!(map_in("a.tmx", infinite).unwrap_err().contains("the map is infinite"));
}

#[test]
fn a_wad_fills_the_level_that_its_marker_names() {
    let map = Map::from_text("222222\n2<.dk2\n222222").unwrap();
    let file = Files::from_file("downloads/castle.wad", wad(b"MAP03\0\0\0", &map)).unwrap();
    assert_eq!(modded(file).unwrap().levels[&LevelId(2)].map, map);

    let mut textual = wad(b"MAP01\0\0\0", &map);
    textual.splice(textual.len() - 8.., *b"TEXTMAP\0");
    let fault = "mod/a.wad: only PLANES maps are read, and this has \"TEXTMAP\"";
    assert_eq!(map_in("a.wad", textual), Err(fault.into()));
}
