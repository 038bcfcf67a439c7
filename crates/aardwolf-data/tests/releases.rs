//! The releases that can be tested for real. Expected values are the releases' published figures.

use std::{fs, path::Path};

use aardwolf_data::{Files, Game, Pic};

fn folder(name: &str) -> Option<Files> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data").join(name);
    let entries = fs::read_dir(path).inspect_err(|_| eprintln!("skipped: no {name} data")).ok()?;
    let mut files = Files::new(name);
    for entry in entries.flatten() {
        files.insert(entry.file_name().to_string_lossy(), fs::read(entry.path()).unwrap());
    }
    Some(files)
}

#[test]
fn each_release_is_told_by_its_structure() {
    for (path, name, levels, demos) in [
        ("shareware", "Wolfenstein 3D shareware 1.4", 10, 4),
        ("shareware-1.0", "Wolfenstein 3D shareware 1.0", 10, 0),
        ("shareware-1.1", "Wolfenstein 3D shareware 1.1", 10, 0),
        ("shareware-1.2", "Wolfenstein 3D shareware 1.2", 10, 0),
        ("spear-demo", "Spear of Destiny demo", 2, 1),
    ] {
        let Some(files) = folder(path) else { continue };
        let game = Game::load(&files, &[]).unwrap();
        assert_eq!(
            (game.name.as_str(), game.levels.len(), game.demos.len()),
            (name, levels, demos)
        );
        let bar = game.picture(Pic::StatusBar).unwrap();
        assert_eq!((bar.width(), bar.height()), (320, 40));
    }
}

#[test]
fn maps_alone_are_a_mod() {
    let Some((base, maps)) = folder("shareware").zip(folder("fan-maps")) else { return };
    let (plain, modded) = (Game::load(&base, &[]).unwrap(), Game::load(&base, &[maps]).unwrap());
    assert_ne!(plain.checksum(), modded.checksum());
    assert_eq!(plain.sprites, modded.sprites);
}
