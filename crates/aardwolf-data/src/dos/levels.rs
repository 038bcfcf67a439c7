//! What the DOS programs know about each level and episode, and their data does not.

use crate::{Episode, Family, Game, Level, LevelId, Map, SongId};

const FLOOR_COLOUR: u8 = 25;
const USUAL_CEILING: u8 = 29;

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

/// Each episode's name, and the floor that follows its secret floor.
const WOLFENSTEIN_EPISODES: [(&str, u8); 6] = [
    ("Escape from Wolfenstein", 1),
    ("Operation: Eisenfaust", 1),
    ("Die, Fuhrer, Die!", 7),
    ("A Dark Secret", 3),
    ("Trail of the Madman", 5),
    ("Confrontation", 3),
];

pub(super) fn episodes(family: Family) -> Vec<Episode> {
    let rows: &[_] = match family {
        Family::Wolfenstein => &WOLFENSTEIN_EPISODES,
        Family::Spear => &[("Spear of Destiny", 0)],
    };
    let episode = |&(name, after_secret): &(&str, u8)| Episode {
        name: name.into(),
        after_secret,
        ending: None,
    };
    rows.iter().map(episode).collect()
}

/// Puts a map in its place in `game`, presented as the DOS program would.
pub(super) fn add(game: &mut Game, id: LevelId, name: String, file: String, map: Map) {
    let (ceilings, songs, pars): (&[u8], &[u8], &[u16]) = match game.family {
        Family::Wolfenstein => (&WOLFENSTEIN_CEILINGS, &WOLFENSTEIN_SONGS, &WOLFENSTEIN_PARS),
        Family::Spear => (&SPEAR_CEILINGS, &SPEAR_SONGS, &SPEAR_PARS),
    };
    let row = usize::from(id.0);
    let level = Level {
        name,
        file,
        map,
        song: Some(SongId(songs[row % songs.len()].into())),
        par: pars.get(row).copied().filter(|&par| par > 0),
        ceiling: ceilings.get(row).copied().unwrap_or(USUAL_CEILING),
        floor: FLOOR_COLOUR,
        ceiling_texture: None,
        floor_texture: None,
    };
    game.levels.insert(id, level);
    while game.family == Family::Wolfenstein
        && game.episodes.len() <= usize::from(id.0 / LevelId::PER_EPISODE)
    {
        let number = game.episodes.len();
        let after_secret = WOLFENSTEIN_EPISODES.get(number).map_or(1, |&(_, floor)| floor);
        game.episodes.push(Episode {
            name: format!("Episode {}", number + 1),
            after_secret,
            ending: None,
        });
    }
}
