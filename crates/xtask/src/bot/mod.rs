//! A bot that plays floors with no cheat, to show that they can be finished and to make demos.
//!
//! It is no fair player: it knows the map, tries each manoeuvre of a fight on a copy of the world,
//! and after a death goes back a little and plays on differently. Only the play that worked is kept.

mod fight;
mod goal;
mod pilot;
mod route;
mod search;
mod steer;

use std::{
    fs,
    path::{Path, PathBuf},
};

use aardwolf_data::{Difficulty, Files, Game, LevelId};
use aardwolf_sim::{Recording, Rules, Start, Tics};
use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::output::{Output, workspace};

/// The floors that the attract demos show, where the game has them.
const ATTRACT_LEVELS: [u16; 4] = [0, 2, 4, 6];
const ATTRACT_LENGTH: Tics = Tics(50 * Tics::PER_SECOND);

/// Records a run that finishes each floor of the free game, and its attract demos
#[derive(clap::Args)]
pub struct Args {
    /// Only these levels, such as 3 or E1M3 [default: all]
    levels: Vec<LevelId>,
    /// Play the game in this folder instead, and make no attract demos
    #[arg(long, value_name = "DIR", requires = "out")]
    data: Option<PathBuf>,
    /// Where the runs go [default: where the tests find them]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// The difficulty of the runs
    #[arg(long, value_name = "0-3", default_value_t = 2)]
    difficulty: u8,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let base = self.data.as_deref().map(read_folder).transpose()?;
        let game = aardwolf_content::load(base.as_ref(), &[])?;
        let difficulty =
            Difficulty::from_repr(self.difficulty).context("difficulties are 0 to 3")?;
        let folder = self.out.clone().unwrap_or_else(runs_folder);
        fs::create_dir_all(&folder).with_context(|| folder.display().to_string())?;
        let all = || game.levels.keys().copied().collect();
        let levels = if self.levels.is_empty() { all() } else { self.levels };

        let record = |&level: &LevelId| {
            record_run(&game, Start { level, difficulty, ..Start::default() }, &folder)?;
            if self.out.is_none() && ATTRACT_LEVELS.contains(&level.0) {
                record_attract_demo(&game, level)?;
            }
            Ok(())
        };
        let faults: Vec<anyhow::Error> =
            levels.par_iter().map(record).filter_map(Result::err).collect();
        faults.iter().for_each(|fault| eprintln!("{fault:#}"));
        ensure!(faults.is_empty(), "the bot failed on {} of {} levels", faults.len(), levels.len());
        Ok(())
    }
}

fn record_run(game: &Game, start: Start, folder: &Path) -> Result<()> {
    let played = search::play(game, start, None)?;
    let world = played.run.world();
    let [kills, secrets, treasure] = world.counts().percents();
    println!(
        "level {}: {} in {} after {} rewinds; health {}, kills {kills}%, secrets {secrets}%, \
         treasure {treasure}%",
        start.level,
        world.outcome().map_or("unfinished", |outcome| outcome.name()),
        world.time(),
        played.rewinds,
        world.status().health,
    );
    let path = folder.join(run_name(start.level));
    fs::write(&path, played.recording.to_bytes()).with_context(|| path.display().to_string())
}

fn record_attract_demo(game: &Game, level: LevelId) -> Result<()> {
    let start = Start { level, difficulty: Difficulty::Hard, rules: Rules::DOS_DEMO, seed: 0 };
    let demo = search::play(game, start, Some(ATTRACT_LENGTH))?.recording.to_dos_demo(game)?;
    Output::new(false).put(&format!("game/demos/floor-{level}.dem"), &demo.to_bytes()?)
}

fn runs_folder() -> PathBuf {
    workspace().join("crates/xtask/runs")
}

fn run_name(level: LevelId) -> String {
    format!("floor-{:02}.{}", level.0 + 1, Recording::EXTENSION)
}

fn read_folder(folder: &Path) -> Result<Files> {
    let mut files = Files::new(folder.display().to_string());
    for entry in WalkDir::new(folder).follow_links(true) {
        let path = entry?.into_path();
        if path.is_file() {
            let parts = path.strip_prefix(folder)?.iter().map(|part| part.to_string_lossy());
            let bytes = fs::read(&path).with_context(|| path.display().to_string())?;
            files.insert(parts.collect::<Vec<_>>().join("/"), bytes);
        }
    }
    Ok(files)
}

#[cfg(test)]
mod tests {
    use aardwolf_data::{Level, Map};
    use aardwolf_sim::{Outcome, Playback};

    use super::*;

    const ADVICE: &str = "`cargo xtask bot` records it again";

    fn finish(game: &Game, mut playback: Playback) -> Playback {
        while playback.step(game) {}
        playback
    }

    #[test]
    fn a_recorded_run_finishes_each_floor_of_the_free_game() {
        let game = aardwolf_content::load(None, &[]).unwrap();
        for &level in game.levels.keys() {
            let name = run_name(level);
            let bytes = fs::read(runs_folder().join(&name)).expect(ADVICE);
            let recording = Recording::parse(&bytes).expect(ADVICE);
            let end = finish(&game, Playback::recorded(&game, &name, recording).expect(ADVICE));
            assert_eq!(end.lost_sync_at(), None, "{name}: {ADVICE}");
            let world = end.world();
            assert_eq!(world.level(), level);
            assert!(!world.has_cheated(), "{name}");
            let finished = [Outcome::Exit, Outcome::SecretExit, Outcome::Victory].map(Some);
            assert!(finished.contains(&world.outcome()), "{name}: {:?}", world.outcome());
        }
    }

    #[test]
    fn the_hero_fights_and_survives_each_attract_demo() {
        let game = aardwolf_content::load(None, &[]).unwrap();
        assert!(!game.demos.is_empty(), "{ADVICE}");
        for demo in &game.demos {
            let end = finish(&game, Playback::attract(&game, demo).unwrap());
            assert_eq!(end.position(), demo.records.len(), "level {}: {ADVICE}", demo.level);
            assert!(end.world().status().health > 0, "level {}: {ADVICE}", demo.level);
            assert!(end.world().counts().kills.found > 0, "level {}: {ADVICE}", demo.level);
        }
    }

    #[test]
    fn a_pack_is_read_with_its_inner_folders() {
        let files = read_folder(&workspace().join("crates/aardwolf-content/packs/game")).unwrap();
        let game = aardwolf_content::load(Some(&files), &[]).unwrap();
        assert_eq!(game.checksum(), aardwolf_content::load(None, &[]).unwrap().checksum());
    }

    #[test]
    fn it_fetches_a_key_from_behind_a_pushwall_and_beats_a_boss() {
        let map = "
            B = doctor
            ###################
            #>.C.D..g.G.......#
            #aaa.#....#..I.I..#
            #aaa+###P##......B#
            #aaa+#k...#..I.I..#
            ########.##aaaa++.#
            ###################";
        let mut game = Game::default();
        game.set_level(LevelId(0), Level::new("test", Map::from_text(map).unwrap()));
        for rules in [Rules::modern(), Rules::DOS_DEMO] {
            let played = search::play(&game, Start { rules, ..Start::default() }, None).unwrap();
            assert_eq!(played.run.world().outcome(), Some(Outcome::Victory));
            assert_eq!(played.run.world().counts().secrets.found, 1);
        }
    }
}
