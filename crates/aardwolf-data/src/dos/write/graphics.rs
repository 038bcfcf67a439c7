//! VGAHEAD, VGADICT and VGAGRAPH.

use strum::VariantArray;

use super::{Layout, indexed, past_limit};
use crate::{
    Cause, DosDemo, DosRecord, Font, FontSize, Game, Picture, article,
    binary::word_bytes,
    dos::{graphics::MOST_DEMOS, huffman::Encoder, numbering::FIRST_PICTURE},
};

/// As many as the DOS program unpacks.
const TILES: usize = 72;
const TILE_SIDE: usize = 8;
const EMPTY_ARTICLE: &str = "^P\n^E\n";

pub(super) fn write(game: &Game, layout: &Layout) -> Result<[Vec<u8>; 3], Cause> {
    let numbering = layout.numbering;
    let mut chunks = vec![EMPTY_ARTICLE.as_bytes().to_vec(); layout.chunks];
    chunks[0].clear();
    for (chunk, &size) in (1..).zip(FontSize::VARIANTS) {
        let missing = || Cause::invalid(format!("it has no {} font", <&str>::from(size)));
        chunks[chunk] = font(game.fonts.get(&size).ok_or_else(missing)?)?;
    }
    let tiles = FIRST_PICTURE + numbering.pictures;
    let blank = Picture::filled(TILE_SIDE, TILE_SIDE, 0);
    let mut numbers = Vec::new();
    for (chunk, id) in (FIRST_PICTURE..tiles).filter_map(|it| Some((it, numbering.picture(it)?))) {
        let picture = game.picture(id).unwrap_or(&blank);
        let (width, height) = (picture.width(), picture.height());
        if !width.is_multiple_of(4) {
            let reason = format!("picture `{id}` is {width} wide, but DOS needs a multiple of 4");
            return Err(Cause::Invalid(reason));
        }
        chunks[0].extend(word_bytes([width as u16, height as u16]));
        chunks[chunk] = planar(picture);
        numbers.push((id.to_string(), chunk));
        if let Some(chunk) = numbering.palette(id) {
            chunks[chunk] = game.picture_palettes.get(&id).unwrap_or(&game.palette()).0.concat();
        }
    }
    chunks[tiles] = (0..TILES).flat_map(|tile| planar(&window_tile(tile))).collect();
    chunks[tiles + 1..tiles + 3].fill(blank_screen());

    let text = |text: Option<&String>| {
        // A picture that this release lacks would stop the program, so the first stands for it.
        let number = |name: &str| {
            let found = numbers.iter().find(|(own, _)| own.eq_ignore_ascii_case(name));
            Some(found.map_or(FIRST_PICTURE, |&(_, chunk)| chunk).to_string())
        };
        article_bytes(&article::rename_pictures(text.map_or(EMPTY_ARTICLE, |it| it), number))
    };
    if let Some(chunk) = numbering.help {
        chunks[chunk] = text(game.help.as_ref());
    }
    for (chunk, episode) in
        chunks.iter_mut().skip(numbering.first_ending.unwrap_or(usize::MAX)).zip(0..)
    {
        *chunk = text(game.episodes.get(episode).and_then(|it| it.ending.as_ref()));
    }
    // The program plays a fixed number of demos. Before version 1.4 they follow other rules.
    let level = game.first_level();
    let idle = [DosDemo { level, records: vec![DosRecord::default(); 4] }];
    let demos = if game.demos.is_empty() || numbering.first_demo.is_none() {
        &idle
    } else {
        &game.demos[..]
    };
    let first_demo = numbering.first_demo.or(numbering.help.map(|help| help + 1));
    let places = chunks.iter_mut().skip(first_demo.unwrap_or(usize::MAX)).take(MOST_DEMOS);
    for (chunk, demo) in places.zip(demos.iter().cycle()) {
        *chunk = demo.to_bytes()?;
    }

    let encoder = Encoder::fit(chunks.iter().flatten().copied());
    let coded = chunks.iter().enumerate().map(|(number, chunk)| {
        let size = (chunk.len() as u32).to_le_bytes();
        [if number == tiles { &[][..] } else { &size }, &encoder.compress(chunk)].concat()
    });
    let [index, file] = indexed(&coded.collect::<Vec<_>>(), 3);
    const LARGEST: usize = 0xFF_FFFE;
    if file.len() > LARGEST {
        return Err(past_limit("bytes of pictures and texts", file.len(), LARGEST));
    }
    Ok([index, word_bytes(encoder.table()), file])
}

/// The four planes of a VGA card.
fn planar(picture: &Picture) -> Vec<u8> {
    (0..4).flat_map(|plane| picture.pixels().iter().copied().skip(plane).step_by(4)).collect()
}

fn font(font: &Font) -> Result<Vec<u8>, Cause> {
    const CODES: usize = 256;
    const HEADER_LEN: usize = 2 + 3 * CODES;
    let (mut starts, mut widths, mut ink) = (vec![font.height as u16], Vec::new(), Vec::new());
    for glyph in (0..CODES).map(|code| font.glyphs.get(code)) {
        starts.push((HEADER_LEN + ink.len()) as u16);
        widths.push(glyph.map_or(0, Picture::width) as u8);
        ink.extend(glyph.map_or(&[][..], Picture::pixels));
    }
    let bytes = [word_bytes(starts), widths, ink].concat();
    match bytes.len() {
        ..=0x7FFF => Ok(bytes),
        len => Err(past_limit("bytes in a font", len, 0x7FFF)),
    }
}

/// The first eight tiles frame the program's plain windows, row by row.
fn window_tile(tile: usize) -> Picture {
    let (top, bottom) = ((0..3).contains(&tile), (5..8).contains(&tile));
    let (left, right) = ([0, 3, 5].contains(&tile), [2, 4, 7].contains(&tile));
    let last = TILE_SIDE - 1;
    Picture::from_fn(TILE_SIDE, TILE_SIDE, |x, y| {
        let edge = top && y == 0 || bottom && y == last || left && x == 0 || right && x == last;
        if edge { 0 } else { 15 }
    })
}

/// What the program shows in text mode when it ends: a header, grey spaces and an end mark.
fn blank_screen() -> Vec<u8> {
    [&[0xFD, 0, 0xB8, 0, 0, 0xA0, 0x0F][..], &[b' ', 7].repeat(80 * 25), &[0x1A]].concat()
}

/// The program stops at an article that lacks its first page mark or its end mark.
fn article_bytes(text: &str) -> Vec<u8> {
    let (text, upper) = (text.trim_start(), text.to_ascii_uppercase());
    let start = if upper.trim_start().starts_with("^P") { "" } else { "^P\n" };
    let end = if upper.contains("^E") { "" } else { "\n^E\n" };
    let text = [start, text, end].concat().replace('\n', "\r\n");
    text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect()
}
