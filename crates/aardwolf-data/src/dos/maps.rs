//! MAPHEAD and GAMEMAPS: the levels.

use std::io::Cursor;

use binrw::BinRead;

use super::{File, Part, Set, levels, planes};
use crate::{
    Cause, Game, Level, LevelId, LoadError, Map,
    binary::{longs, word},
};

pub(super) const MOST_MAPS: usize = 100;

#[derive(BinRead)]
#[br(little)]
struct Header {
    plane_starts: [u32; 3],
    plane_lengths: [u16; 3],
    width: u16,
    height: u16,
    name: [u8; 16],
}

const HEADER_LEN: usize = 38;

pub(super) fn lay(set: &Set, game: &mut Game) -> Result<(), LoadError> {
    let (index, maps) = (set.need(Part::MapIndex)?, set.need(Part::Maps)?);
    let run_marker = word(index.slice(0..6, "the first entry")?, 0).unwrap_or_default();
    // Editors leave out whole entries. Part of one means that the file was cut, and maps lost.
    let entries = (index.bytes.len() - 2).div_ceil(4).min(MOST_MAPS);
    index.slice(0..2 + 4 * entries, "the last entry")?;
    let starts = (0..).map(LevelId).zip(longs(&index.bytes[2..]).take(MOST_MAPS));
    let starts: Vec<_> = starts.filter(|&(_, start)| start != 0 && start != u32::MAX).collect();
    if starts.is_empty() {
        return Err(index.fault(Cause::invalid("it lists no map")));
    }
    let beneath = std::mem::take(&mut game.levels);
    let songs: Vec<_> = beneath.values().filter_map(|level| level.song).collect();
    for (id, start) in starts {
        let (name, map) = read(maps, id, start as usize, run_marker)?;
        let level = Level { file: maps.path.clone(), ..Level::new(name, map) };
        let mut level = levels::presented(level, id, game.family);
        // A pack beneath numbers its songs in its own way.
        if set.need(Part::Audio).is_err() {
            level.song = songs.iter().cycle().nth(id.0.into()).copied();
        }
        game.set_level(id, level);
    }
    // Its demos are of its own maps.
    if set.need(Part::Graphics).is_err() {
        game.demos.clear();
    }
    Ok(())
}

fn read(
    file: &File,
    id: LevelId,
    start: usize,
    run_marker: u16,
) -> Result<(String, Map), LoadError> {
    let part = format!("level {id}");
    let header = file.slice(start..start.saturating_add(HEADER_LEN), &part)?;
    let header =
        Header::read(&mut Cursor::new(header)).map_err(|error| file.damaged(&part, error))?;
    let (width, height) = (usize::from(header.width), usize::from(header.height));
    Map::check_size(width, height)
        .map_err(|cause| file.fault(Cause::invalid(format!("{part}: {cause}"))))?;
    let plane = |plane: usize| {
        let part = format!("plane {plane} of {part}");
        let start = header.plane_starts[plane] as usize;
        let stored =
            file.slice(start..start.saturating_add(header.plane_lengths[plane].into()), &part)?;
        planes::expand(stored, width * height, run_marker)
            .map_err(|reason| file.damaged(part, reason))
    };
    let map = Map::new(width, height, plane(0)?, plane(1)?).map_err(|cause| file.fault(cause))?;
    let name = header.name.iter().take_while(|byte| (b' '..=b'~').contains(byte));
    Ok((name.map(|&byte| char::from(byte)).collect(), map))
}
