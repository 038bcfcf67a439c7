//! The map of what the party has seen.

use aardwolf_crawl::{Cell, Crawl, Facing, Ornament, Pit, Pos, Teleporter};
use aardwolf_data::Picture;
use aardwolf_render::{Draw, pane::VIEW_SIZE};

/// The pixels across and down of a cell, which look square.
const CELL: (i32, i32) = (7, 6);

const UNKNOWN: u8 = 223;
const FLOOR: u8 = 196;
const WALL: u8 = 216;
const INK: u8 = 0;
const DOOR: u8 = 62;
const MAGIC: u8 = 132;
const FIND: u8 = 104;
const PARTY: u8 = 34;

/// The whole level if it fits, and otherwise the part round the party. North is up.
pub(super) fn draw(crawl: &Crawl) -> Picture {
    let mut map = Picture::filled(VIEW_SIZE.0, VIEW_SIZE.1, UNKNOWN);
    let (level, party) = (crawl.level(), crawl.party());
    let origin = |room: usize, cells: usize, cell: i32, own: i16| {
        let (room, length) = (room as i32, cells as i32 * cell);
        if length <= room {
            (room - length) / 2
        } else {
            (room / 2 - i32::from(own) * cell).clamp(room - length, 0)
        }
    };
    let left = origin(VIEW_SIZE.0, level.width(), CELL.0, party.place.pos.x);
    let top = origin(VIEW_SIZE.1, level.height(), CELL.1, party.place.pos.y);
    for pos in level.positions().filter(|&pos| crawl.has_seen(pos)) {
        let (x, y) = (left + i32::from(pos.x) * CELL.0, top + i32::from(pos.y) * CELL.1);
        let is_wall = level.cell(pos).wall().is_some();
        map.fill(x, y, CELL.0, CELL.1, if is_wall { WALL } else { FLOOR });
        let own = (pos == party.place.pos).then(|| (arrow(party.facing), PARTY));
        for (rows, colour) in sign(crawl, pos).into_iter().chain(own) {
            for (row, down) in rows.into_iter().zip(0..) {
                for across in (0..CELL.0).filter(|across| row << across & 0x40 != 0) {
                    map.fill(x + across, y + down, 1, 1, colour);
                }
            }
        }
    }
    map
}

/// The rows of a small picture, seven bits each.
type Sign = [u8; CELL.1 as usize];

fn arrow(facing: Facing) -> Sign {
    match facing {
        Facing::North => [0x08, 0x1C, 0x1C, 0x3E, 0x7F, 0x63],
        Facing::East => [0x60, 0x3C, 0x1F, 0x1F, 0x3C, 0x60],
        Facing::South => [0x63, 0x7F, 0x3E, 0x1C, 0x1C, 0x08],
        Facing::West => [0x03, 0x1E, 0x7C, 0x7C, 0x1E, 0x03],
    }
}

/// Only what the party could see is marked: hidden pits and spinners keep their secrets.
fn sign(crawl: &Crawl, pos: Pos) -> Option<(Sign, u8)> {
    const DOT: Sign = [0, 0, 0x1C, 0x1C, 0, 0];
    const BOX: Sign = [0, 0x3E, 0x22, 0x22, 0x3E, 0];
    const BLOCK: Sign = [0, 0x3E, 0x3E, 0x3E, 0x3E, 0];
    let level = crawl.level();
    let floor = level.on_floor(pos);
    Some(match level.cell(pos) {
        cell if cell.wall().is_some() => {
            let faces = Facing::ALL.into_iter().filter(|&face| crawl.has_seen(pos.step(face)));
            let mut fixtures = faces.filter_map(|face| level.on_wall(pos, face));
            let is_plain =
                |ornament: &Ornament| matches!(ornament, Ornament::Decor(_) | Ornament::LooseBrick);
            fixtures.find(|it| {
                it.text().is_some() || it.ornament.as_ref().is_some_and(|o| !is_plain(o))
            })?;
            (DOT, FLOOR)
        }
        cell @ Cell::Door(door) => match (door.north_south, cell.blocks()) {
            (true, true) => ([0, 0, 0x7F, 0x7F, 0, 0], DOOR),
            (true, false) => ([0, 0, 0x63, 0x63, 0, 0], DOOR),
            (false, true) => ([0x1C; 6], DOOR),
            (false, false) => ([0x1C, 0, 0, 0, 0, 0x1C], DOOR),
        },
        Cell::Stairs(stairs) if stairs.up => ([0x03, 0x03, 0x0F, 0x0F, 0x3F, 0x3F], WALL),
        Cell::Stairs(_) => ([0x60, 0x60, 0x78, 0x78, 0x7E, 0x7E], INK),
        Cell::Pit(Pit { open: true, hidden: false, .. }) => (BLOCK, INK),
        Cell::Teleporter(Teleporter { open: true, visible: true, .. }) => {
            ([0x2A, 0x55, 0x2A, 0x55, 0x2A, 0x55], MAGIC)
        }
        Cell::Exit => (BLOCK, FIND),
        _ if level.blocks(pos) => (BLOCK, WALL),
        _ if floor?.ornament == Some(Ornament::Plate) => (BOX, DOOR),
        _ => (floor?.items.first().map(|_| DOT)?, FIND),
    })
}
