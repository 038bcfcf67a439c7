//! Games and files for the tests to work on.

use aardwolf_data::{dos::Target, *};
pub use aardwolf_testing::shared_files as real;
use strum::VariantArray;

pub const ROOM: &str = "11111\n1>.gX\n11111\n";

pub fn files<B: AsRef<[u8]>>(contents: &[(&str, B)]) -> Files {
    let mut files = Files::new("mod");
    for (name, bytes) in contents {
        files.insert(*name, bytes.as_ref().to_vec());
    }
    files
}

/// `files` with the bytes of one changed.
pub fn edited(files: &Files, name: &str, edit: impl FnOnce(&mut Vec<u8>)) -> Files {
    let (mut files, mut bytes) = (files.clone(), files.get(name).unwrap().to_vec());
    edit(&mut bytes);
    files.insert(name, bytes);
    files
}

/// `files` with each one renamed, or left out.
pub fn renamed(files: &Files, rename: impl Fn(&str) -> Option<String>) -> Files {
    let mut renamed = Files::new(files.origin());
    for (name, bytes) in files.iter() {
        rename(name).into_iter().for_each(|name| renamed.insert(name, bytes.to_vec()));
    }
    renamed
}

/// The least that is a game: one level and nothing else.
pub fn bare() -> Files {
    files(&[("maps/room.txt", ROOM)])
}

/// Loads one mod over the [`bare`] game.
pub fn modded(files: Files) -> Result<Game, String> {
    Game::load(&bare(), &[files]).map_err(|error| error.to_string())
}

/// The first level's map when one file is laid over the [`bare`] game.
pub fn map_in(name: &str, bytes: impl AsRef<[u8]>) -> Result<Map, String> {
    Ok(modded(files(&[(name, bytes)]))?.levels.remove(&LevelId(0)).unwrap().map)
}

/// A game in which every wall, sprite, picture, sound and level differs from every other.
pub fn numbered_game(family: Family, levels: u16) -> Game {
    let mut game = Game { name: "Numbers".into(), family, ..Game::default() };
    let doors = DoorFace::VARIANTS.iter().map(|&face| WallId::Door(face));
    for (id, n) in (1..=49).map(WallId::Code).chain(doors).zip(0..) {
        let [light, dark] = [0, 1].map(|face| Texture::from_fn(|x, y| (n + face + x * y) as u8));
        game.walls.insert(id, Wall { light, dark });
    }
    for n in 0..names::sprites(family).len() {
        let shown = |x: usize, y: usize| x / 2 == n % 32 && y % 16 != n / 32;
        game.set_sprite(n as u16, Sprite::from_fn(|x, y| shown(x, y).then_some((y + n) as u8)));
    }
    for (id, n) in PicId::all().zip(0..) {
        game.pictures.insert(id, Picture::from_fn(8, 2 + n % 3, |x, y| (n + x * y) as u8).into());
        if family == Family::Spear
            && matches!(id.series, Pic::Ending | Pic::TitlePart | Pic::StaffPhoto)
        {
            let shade = if id.series == Pic::Ending { id.index } else { 40 };
            game.picture_palettes
                .insert(id, Palette(std::array::from_fn(|i| [shade, i as u8 / 4, 9])));
        }
    }
    for (&size, height) in FontSize::VARIANTS.iter().zip([10, 13]) {
        let width = |code| if (32..144).contains(&code) { 1 + code % 7 } else { 0 };
        let glyph = |code| Picture::from_fn(width(code), height, |x, y| ((x + y + code) % 2) as u8);
        game.fonts.insert(size, Font { height, glyphs: (0..144).map(glyph).collect() });
    }
    for n in 0..names::sounds(family).len() as u8 {
        let adlib =
            Some(AdlibEffect { instrument: [n; 10], octave: n % 8, pitches: vec![n, 0, 3] });
        // The pistol's takes two pages.
        let values = (0..5000).map(|at| (at % 200 - 100) << 8).collect();
        let sample = (n == 24).then_some(Sample { rate: 7042, values });
        let sound = Sound { priority: 1 + u16::from(n), speaker: Some(vec![n, 9]), adlib, sample };
        game.sounds.insert(SoundId(n), sound);
    }
    for n in 0..if family == Family::Spear { 24 } else { 27 } {
        game.songs
            .insert(SongId(n), Song([SongRecord { register: 0xB1, value: 7, wait: n }].into()));
    }
    for n in 0..levels {
        let mut tiles = vec![1; 64 * 64];
        let mut things = vec![0; 64 * 64];
        tiles[65..67 + usize::from(n)].fill(108);
        things[65] = 20;
        let map = Map::new(64, 64, tiles, things).unwrap();
        game.set_level(LevelId(n), Level::new(format!("Floor {n}"), map));
    }
    if family == Family::Wolfenstein {
        game.help = Some("^P\n^G16,8,face-2\nHelp.\n^E\n".into());
        for (episode, n) in game.episodes.iter_mut().zip(1..) {
            episode.ending = Some(format!("^P\nEnding {n}.\n^E\n"));
        }
    }
    let demo = |n| DosDemo {
        level: LevelId(0),
        records: vec![DosRecord { buttons: n, side: -3, fore: 5 }],
    };
    game.demos = (0..4).map(demo).collect();
    game
}

/// A [`numbered_game`] of ten levels as the files of the shareware.
pub fn dos_set() -> Files {
    dos::write(&numbered_game(Family::Wolfenstein, 10), Target::Shareware).unwrap()
}

/// `game` without what depends on how it was stored.
pub fn essence(mut game: Game) -> Game {
    game.levels.values_mut().for_each(|level| level.file.clear());
    game.fonts.values_mut().for_each(|font| font.glyphs.truncate(144));
    game
}

/// A single-map WAD with this marker.
pub fn wad(marker: &[u8; 8], map: &Map) -> Vec<u8> {
    let size = [map.width() as u16, map.height() as u16];
    let words = size.iter().chain(map.tiles()).chain(map.things()).chain(map.things());
    let mut planes = [&b"WDC3.1\x01\0\0\0\x03\0\x10\0"[..], b"A name of a map\0"].concat();
    planes.extend(words.flat_map(|word| word.to_le_bytes()));
    let [two, twelve, len, end] =
        [2, 12, planes.len(), 12 + planes.len()].map(|it| (it as u32).to_le_bytes());
    [&b"PWAD"[..], &two, &end, &planes, &twelve, &[0; 4], marker, &twelve, &len, b"PLANES\0\0"]
        .concat()
}
