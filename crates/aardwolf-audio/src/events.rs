//! From what happens in a world to what is heard.

use aardwolf_data::{Game, SoundId};
use aardwolf_sim::{Event, Player, Point, TILE, World};

use crate::{Listener, Mixer};

/// Sounds up to this priority are asked for over and over while a key is held, such as the bump
/// against a wall. Each is left to finish.
const NAGGING: u16 = 10;

impl Mixer {
    /// Listens from where the player is after a step, and plays the sounds among its `events`.
    pub fn hear(&mut self, game: &Game, world: &World, events: &[Event]) {
        let degrees = world.player().heading() as f32 / Player::HEADING_PER_DEGREE as f32;
        self.listener = Listener { position: in_tiles(world.eye().position), degrees };
        for event in events {
            match *event {
                Event::Sound { id, .. } if is_nagging(game, id) && self.is_playing(id) => {}
                Event::Sound { id, at: Some(at) } => self.play_at(game, id, in_tiles(at)),
                Event::Sound { id, at: None } => self.play(game, id),
                Event::FloorBegan { .. } => self.stop_effects(),
                _ => {}
            }
        }
    }
}

fn is_nagging(game: &Game, id: SoundId) -> bool {
    game.sounds.get(&id).is_some_and(|sound| sound.priority <= NAGGING)
}

fn in_tiles(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|coordinate| coordinate as f32 / TILE as f32)
}
