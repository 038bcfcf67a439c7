//! Reads a game's files, lists its levels and prints the first as text.
//!
//! ```sh
//! cargo run -p aardwolf-data --example read_game -- FOLDER
//! ```
//!
//! `FOLDER` holds a DOS release or a pack, such as `crates/aardwolf-content/packs/game`.

use std::{
    env,
    error::Error,
    fs,
    io::{self, Write},
    path::PathBuf,
};

use aardwolf_data::{Files, Game, Thing};
use walkdir::WalkDir;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or("name the folder of a game")?);

    // The crate touches no disk. It is told what there is, and asks for the files that it can use.
    let mut listing = Vec::new();
    for entry in WalkDir::new(&folder).max_depth(3) {
        let entry = entry?;
        if entry.file_type().is_file() {
            let name = entry.path().strip_prefix(&folder)?.display().to_string();
            listing.push((name, entry.metadata()?.len()));
        }
    }
    let read = |at: usize| fs::read(folder.join(&listing[at].0));
    let game = Game::load(&Files::gather(&folder.display().to_string(), &listing, read)?, &[])?;

    let mut out = io::stdout().lock();
    let sprites = game.sprites.iter().flatten().count();
    writeln!(
        out,
        "{}: {} walls, {sprites} sprites, {} songs",
        game.name,
        game.walls.len(),
        game.songs.len()
    )?;
    for (id, level) in &game.levels {
        let things = level.map.things().iter().filter_map(|&it| Thing::from_code(it, game.family));
        writeln!(out, "{id}. {}: {} enemies", level.name, things.filter_map(Thing::enemy).count())?;
    }
    writeln!(out, "\n{}", game.level(game.first_level())?.map.to_text(&game))?;
    Ok(())
}
