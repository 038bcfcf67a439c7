//! MAPHEAD and GAMEMAPS, and the limits of a DOS level.

use super::{Layout, past_limit};
use crate::{
    Cause, Family, Game, Level, LoadError, Map, Thing, Tile,
    binary::word_bytes,
    dos::{maps::MOST_MAPS, planes},
};

const SIDE: usize = 64;
const RUN_MARKER: u16 = 0xABCD;

/// Each limit of the DOS program that `map` passes.
pub fn limits_passed(map: &Map, family: Family) -> Vec<Cause> {
    let things = |counts: fn(Thing) -> bool| {
        map.things()
            .iter()
            .filter(|&&code| Thing::from_code(code, family).is_some_and(counts))
            .count()
    };
    let actors = things(|thing| thing.enemy().is_some() || thing == Thing::Corpse);
    let doors = (0..map.tiles().len()).filter(|&at| matches!(map.tile(at), Tile::Door { .. }));
    let counts = [
        ("tiles from west to east", map.width(), SIDE),
        ("tiles from north to south", map.height(), SIDE),
        ("doors", doors.count(), 64),
        ("objects", things(|thing| matches!(thing, Thing::Object(_))), 399),
        ("enemies and corpses", actors, 149),
    ];
    let passed = counts.into_iter().filter(|&(_, found, most)| found > most);
    passed.map(|(what, found, most)| past_limit(what, found, most)).collect()
}

pub(super) fn write(game: &Game, layout: &Layout) -> Result<[Vec<u8>; 2], LoadError> {
    let mut starts = [0; MOST_MAPS];
    let mut file = b"TED5v1.0".to_vec();
    for (id, level) in &game.levels {
        let beyond = past_limit("its number", usize::from(id.0) + 1, layout.levels.into());
        let faults = limits_passed(&level.map, game.family).into_iter();
        if let Some(cause) = faults.chain((id.0 >= layout.levels).then_some(beyond)).next() {
            return Err(Cause::TooLarge(format!("level {id}: {cause}")).in_file(&level.file));
        }
        let header = append_planes(&mut file, level);
        starts[usize::from(id.0)] = file.len() as u32;
        file.extend(header.into_iter().chain(*b"!ID!"));
    }
    let starts = starts.into_iter().flat_map(u32::to_le_bytes);
    Ok([RUN_MARKER.to_le_bytes().into_iter().chain(starts).collect(), file])
}

/// Returns the level's header.
fn append_planes(file: &mut Vec<u8>, Level { name, map, .. }: &Level) -> Vec<u8> {
    let (mut header, mut lengths) = (Vec::new(), Vec::new());
    // The DOS program takes only one size, so a smaller map is set in rock.
    for (own, rock) in [(map.tiles(), Tile::Wall(1).code()), (map.things(), 0), (&[], 0)] {
        let mut cells = vec![rock; SIDE * SIDE];
        for (row, own) in cells.chunks_mut(SIDE).zip(own.chunks(map.width())) {
            row[..own.len()].copy_from_slice(own);
        }
        let stored = planes::compress(&cells, RUN_MARKER);
        header.extend((file.len() as u32).to_le_bytes());
        lengths.push(stored.len() as u16);
        file.extend(stored);
    }
    header.extend(word_bytes(lengths.into_iter().chain([SIDE as u16; 2])));
    let letters = name.chars().map(|it| if it.is_ascii_graphic() { it as u8 } else { b' ' });
    header.extend(letters.take(15).chain([0; 16]).take(16));
    header
}
