//! What the fuzz targets share. An input is a list of edits to a sound sample, so that every run
//! starts deep inside a parser, with no corpus to keep.

use std::fmt::Debug;

use aardwolf_data::{DosRecord, Files, Game, Level, LevelId, Map};
use aardwolf_render::{FrameBuffer, Look, Scene, Viewer};
use aardwolf_sim::{Input, Run, Start, World};

/// Where to edit, how many bytes to take out, and what to put in. An odd count overwrites.
pub type Edit = (u32, u8, Vec<u8>);

pub fn edited(sample: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut bytes = sample.to_vec();
    for (at, cut, new) in edits {
        let at = *at as usize % (bytes.len() + 1);
        let cut = if cut % 2 == 1 { new.len() } else { usize::from(cut / 2) };
        bytes.splice(at..bytes.len().min(at + cut), new.iter().copied());
    }
    bytes
}

/// `sample` with one of its files edited.
pub fn with_one_edited(sample: &Files, file: u8, edits: &[Edit]) -> Files {
    let all: Vec<_> = sample.iter().collect();
    let (name, bytes) = all[usize::from(file) % all.len()];
    let mut files = sample.clone();
    files.insert(name, edited(bytes, edits));
    files
}

const MAP: &str = "format = 1\np = guard east patrols\nb = doctor\nh = wall-2 pushwall\n\
    1111111111\n1a$kD.p.s1\n1>h.1.d.b1\n1M..Gn.!wX\n1111111111\n3,3 = first-aid\n";

/// The free game cut down to a little of everything, so that it loads fast.
pub fn small_game() -> Game {
    let mut game = aardwolf_content::load(None, &[]).unwrap();
    game.levels.clear();
    game.set_level(LevelId(0), Level::new("small", Map::from_text(MAP).unwrap()));
    game.walls = game.walls.into_iter().take(2).collect();
    game.flats = game.flats.into_iter().take(1).collect();
    game.sounds = game.sounds.into_iter().take(1).collect();
    game.songs.clear();
    game.wall_names.clear();
    game.song_names.clear();
    game.pictures.retain(|id, picture| id.index == 0 && picture.pixels().len() <= 128);
    game.sprites
        .iter_mut()
        .enumerate()
        .filter(|(at, _)| ![28, 50, 421].contains(at))
        .for_each(|(_, it)| *it = None);
    game.demos.clear();
    game
}

pub fn input(step: u8) -> Input {
    DosRecord { buttons: step.wrapping_mul(37), side: (step / 8 % 3) as i8 * 40, fore: -70 }.into()
}

pub fn draw(game: &Game, world: &World) {
    let (mut viewer, mut buffer) = (Viewer::default(), FrameBuffer::new(37, 21));
    for look in [Look::Classic, Look::Rich] {
        viewer.draw(&Scene { look, ..Scene::new(game, world) }, &mut buffer.frame());
    }
}

pub fn play_on(game: &Game, mut run: Run) {
    draw(game, run.world());
    for step in 0..60 {
        let _ = run.step(game, input(step));
    }
    draw(game, run.world());
}

/// What was read, if anything. A sample with no edits must be read, or its target tests nothing.
pub fn accepted<T, E: Debug>(read: Result<T, E>, edits: &[Edit]) -> Option<T> {
    if edits.is_empty() { Some(read.expect("the sample is sound")) } else { read.ok() }
}

/// Whatever loads must also play and draw.
pub fn load_and_play(files: &Files, edits: &[Edit]) {
    let Some(game) = accepted(Game::load(files, &[]), edits) else { return };
    let start = Start { level: game.first_level(), ..Start::default() };
    if let Some(run) = accepted(Run::new(&game, start), edits) {
        play_on(&game, run);
    }
}
