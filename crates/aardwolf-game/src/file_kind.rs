//! What the files that a player opens are.

use aardwolf_data::Files;
use aardwolf_sim::Recording;

use crate::{LoadedDungeon, loaded::only_file, stored::SaveFile};

/// What some files are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum FileKind {
    /// A game with all of its own art.
    Game,
    /// Something to lay over a game.
    Mod,
    /// A dungeon, typed or from Dungeon Master.
    Dungeon,
    /// A demo of either format.
    Demo,
    /// A save of ours or of the DOS game.
    Save,
}

impl FileKind {
    /// What `files` seem to be, without loading them. Anything unknown counts as a mod. A typed grid
    /// counts as a dungeon, though it may turn out to be a level.
    pub fn of(files: &Files) -> Self {
        match only_file(files) {
            Some((name, bytes)) if SaveFile::recognises(name, bytes) => Self::Save,
            Some((name, bytes)) if Recording::is_format_of(bytes) || is_dos_demo(name) => {
                Self::Demo
            }
            _ if files.is_whole_game() => Self::Game,
            _ if LoadedDungeon::recognises(files) => Self::Dungeon,
            _ => Self::Mod,
        }
    }
}

/// The DOS games call theirs `DEMO0.WL1` and the like.
fn is_dos_demo(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let numbered = name
        .strip_prefix("demo")
        .is_some_and(|rest| rest.starts_with(|it: char| it.is_ascii_digit()));
    name.ends_with(".dem") || numbered && name.len() == "demo0.wl1".len() && !name.ends_with(".wad")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_known_by_its_name_or_its_first_bytes() {
        for (name, bytes, kind) in [
            ("SAVEGAM0.WL1", "", FileKind::Save),
            ("download", "AARDSAVE", FileKind::Save),
            ("DEMO2.WL6", "", FileKind::Demo),
            ("Run.DEM", "", FileKind::Demo),
            ("DUNGEON.DAT", "", FileKind::Dungeon),
            ("maze.txt", "###\n#.#", FileKind::Dungeon),
            ("cellar.txt", "111\n1>X", FileKind::Mod),
            ("demo1.wad", "", FileKind::Mod),
        ] {
            let mut files = Files::new("");
            files.insert(name, bytes.as_bytes());
            assert_eq!(FileKind::of(&files), kind, "{name}");
        }
        // Given alone, a demo is first taken for a part of a pack.
        assert_eq!(FileKind::of(&Files::from_file("run.dem", vec![]).unwrap()), FileKind::Demo);
        assert_eq!(FileKind::of(&aardwolf_content::game_files()), FileKind::Game);
    }
}
