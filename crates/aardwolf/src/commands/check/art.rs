//! Walls and sprites that a level shows and its game lacks.

use std::collections::BTreeMap;

use aardwolf_data::{DoorFace, Game, Tile, WallId, names};

use super::{
    finding::{Fault, Kind},
    survey::Survey,
};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Art<'a> {
    Wall(WallId),
    Object(u16),
    Enemy(&'static str, &'a [u16]),
}

impl Art<'_> {
    fn is_in(self, game: &Game) -> bool {
        match self {
            Self::Wall(id) => game.walls.contains_key(&id),
            Self::Object(sprite) => game.sprite(sprite).is_some(),
            Self::Enemy(_, sprites) => sprites.iter().all(|&sprite| game.sprite(sprite).is_some()),
        }
    }
}

/// What `bare` lacks is a warning if the surveyed game has a stand-in for it, and else an error.
pub fn faults(survey: &Survey, bare: &Game) -> Vec<Fault> {
    let mut first_uses = BTreeMap::new();
    for cell in survey.cells() {
        for art in shown(survey, cell).into_iter().flatten() {
            first_uses.entry(art).or_insert(cell);
        }
    }
    let missing = first_uses.into_iter().filter(|(art, _)| !art.is_in(bare));
    let fault = |(art, cell): (Art, usize)| {
        let name = match art {
            Art::Wall(id) => bare.wall_name(id),
            Art::Object(sprite) => names::sprites(bare.family).swap_remove(sprite.into()),
            Art::Enemy(name, _) => name.to_owned(),
        };
        match art.is_in(survey.game) {
            true => {
                Kind::Art.warning(cell, format!("`{name}` lacks art, so the free game's stands in"))
            }
            false => Kind::Art.error(cell, format!("`{name}` lacks art")),
        }
    };
    missing.map(fault).collect()
}

fn shown<'a>(survey: &Survey<'a>, cell: usize) -> [Option<Art<'a>>; 4] {
    let is_exposed =
        || survey.map.neighbours(cell).any(|it| !survey.is_wall(it) || survey.is_secret(it));
    let walls = match survey.map.tile(cell) {
        Tile::Wall(code) if is_exposed() => [
            Some(WallId::shown_for(code)),
            (WallId::Code(code) == WallId::ELEVATOR_SWITCH).then_some(WallId::THROWN_SWITCH),
        ],
        Tile::Door { lock, .. } => {
            [lock.face(), DoorFace::DoorFrame].map(|it| Some(WallId::Door(it)))
        }
        _ => [None; 2],
    };
    let [wall, other] = walls.map(|id| id.map(Art::Wall));
    let enemy = survey.enemy(cell).map(|(enemy, traits)| Art::Enemy(enemy.into(), &traits.sprites));
    [wall, other, survey.object(cell).map(|object| Art::Object(object.sprite)), enemy]
}
