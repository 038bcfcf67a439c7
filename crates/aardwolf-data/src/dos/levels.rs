//! What the DOS programs know about each level and episode, and their data does not.

use crate::{Episode, Family, Level, LevelId, SongId};

#[rustfmt::skip]
const WOLFENSTEIN_CEILINGS: [u8; 60] = [
     29,  29,  29,  29,  29,  29,  29,  29,  29, 191,
     78,  78,  78,  29, 141,  78,  29,  45,  29, 141,
     29,  29,  29,  29,  29,  45, 221,  29,  29, 152,
     29, 157,  45, 221, 221, 157,  45,  77,  29, 221,
    125,  29,  45,  45, 221, 215,  29,  29,  29,  45,
     29,  29,  29,  29, 221, 221, 125, 221, 221, 221,
];

#[rustfmt::skip]
const WOLFENSTEIN_SONGS: [u8; 60] = [
    3, 11,  9, 12, 3, 11,  9, 12,  2,  0,
    8, 18, 17,  4, 8, 18,  4, 17,  2,  1,
    6, 20, 22, 21, 6, 20, 22, 21, 19, 26,
    3, 11,  9, 12, 3, 11,  9, 12,  2,  0,
    8, 18, 17,  4, 8, 18,  4, 17,  2,  1,
    6, 20, 22, 21, 6, 20, 22, 21, 19, 15,
];

/// In seconds; 0 where a floor has none.
#[rustfmt::skip]
const WOLFENSTEIN_PARS: [u16; 60] = [
     90, 120, 120, 210, 180, 180, 150, 150, 0, 0,
     90, 210, 180, 120, 240, 360,  60, 180, 0, 0,
     90,  90, 150, 150, 210, 150, 120, 360, 0, 0,
    120, 120,  90,  60, 270, 210, 120, 270, 0, 0,
    150,  90, 150, 150, 240, 180, 270, 210, 0, 0,
    390, 240, 270, 360, 300, 330, 330, 510, 0, 0,
];

#[rustfmt::skip]
const SPEAR_CEILINGS: [u8; 21] =
    [111, 79, 29, 222, 223, 46, 127, 158, 174, 127, 29, 222, 223, 222, 223, 222, 225, 220, 46, 29, 220];
#[rustfmt::skip]
const SPEAR_SONGS: [u8; 21] =
    [4, 0, 2, 22, 15, 1, 5, 9, 10, 15, 8, 3, 12, 11, 13, 15, 21, 15, 18, 0, 17];
#[rustfmt::skip]
const SPEAR_PARS: [u16; 21] =
    [90, 210, 165, 210, 0, 270, 195, 165, 285, 0, 390, 270, 165, 270, 360, 0, 360, 0, 0, 0, 0];

const WOLFENSTEIN_EPISODES: [&str; 6] = [
    "Escape from Wolfenstein",
    "Operation: Eisenfaust",
    "Die, Fuhrer, Die!",
    "A Dark Secret",
    "Trail of the Madman",
    "Confrontation",
];

pub(super) fn episodes(family: Family) -> Vec<Episode> {
    let names: &[_] = match family {
        Family::Wolfenstein => &WOLFENSTEIN_EPISODES,
        Family::Spear => &[family.title()],
    };
    let episode =
        |(place, &name): (_, &&str)| Episode { name: name.into(), ..Episode::numbered(place) };
    names.iter().enumerate().map(episode).collect()
}

/// A level with the music, par time and ceiling that the DOS program has for its place.
pub(super) fn presented(level: Level, id: LevelId, family: Family) -> Level {
    let (ceilings, songs, pars): (&[u8], &[u8], &[u16]) = match family {
        Family::Wolfenstein => (&WOLFENSTEIN_CEILINGS, &WOLFENSTEIN_SONGS, &WOLFENSTEIN_PARS),
        Family::Spear => (&SPEAR_CEILINGS, &SPEAR_SONGS, &SPEAR_PARS),
    };
    let row = usize::from(id.0);
    Level {
        song: Some(SongId(songs[row % songs.len()].into())),
        par: pars.get(row).copied().filter(|&par| par > 0),
        ceiling: ceilings.get(row).copied().unwrap_or(level.ceiling),
        ..level
    }
}
