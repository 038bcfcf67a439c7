//! `aardwolf crawl`.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
    sync::Arc,
};

use aardwolf_crawl::{Crawl, Facing, Place, Pos};
use aardwolf_data::{Files, Game, LevelId};
use aardwolf_game::{LoadedDungeon, Setup, Start};
use aardwolf_render::{
    FrameBuffer, PixelOrder,
    pane::{Composer, Panes, VIEW_SIZE, View},
};
use anyhow::Result;

use crate::{
    console, input,
    output::Overwrite,
    shell::{self, Shell},
    source::{self, Source},
};

/// Explore a dungeon, in a view made of clipped bitmaps
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf crawl
  aardwolf crawl maze.txt --at 1,1,E --panes
  aardwolf crawl DUNGEON.DAT --level 2 --shot view.png --size 1120x816
  aardwolf crawl --data WOLF3D --level E1M1")]
pub struct Args {
    /// A typed dungeon, a DUNGEON.DAT, or a folder or zip that holds one with its art [default:
    /// the built-in dungeon; with --data, --mod or --level, a level of that game]
    #[arg(conflicts_with_all = ["data", "mods"])]
    dungeon: Option<PathBuf>,
    #[command(flatten)]
    source: Source,
    /// The level of the dungeon or game, from 1
    #[arg(long, value_name = "N|E1M3")]
    level: Option<LevelId>,
    /// Where to start, counting from 0 at the top left, and which way to look
    #[arg(long, value_name = "X,Y,N|E|S|W", value_parser = parse_stance, allow_hyphen_values = true)]
    at: Option<(Pos, Facing)>,
    /// Print the mirror flag and the panes that are on, instead of playing
    #[arg(long)]
    panes: bool,
    /// Save the view as a PNG file, instead of playing
    #[arg(long, value_name = "FILE")]
    shot: Option<PathBuf>,
    /// The size of that picture [default: 224x136]
    #[arg(long, value_name = "WxH", value_parser = crate::choice::size, requires = "shot")]
    size: Option<(usize, usize)>,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    shell: Shell,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = shell::load(&self.source)?;
        let loaded = self.load(game.game())?;
        if !self.panes && self.shot.is_none() {
            let start = Start::Dungeon(Some(Box::new(loaded)));
            return self.shell.run(Setup { start, ..Setup::new(game) });
        }
        let crawl = Crawl::new(loaded.dungeon.clone());
        if let Some(path) = &self.shot {
            let art = Arc::new(loaded.art(game.game(), game.game())?);
            let ((width, height), order) = (self.size.unwrap_or(VIEW_SIZE), PixelOrder::RgbaBytes);
            let mut buffer = FrameBuffer::new(width, height);
            Composer::new(art.clone(), order).draw(&View::new(&crawl, &art), &mut buffer.frame());
            self.overwrite.write(path, &buffer.frame().to_png(order))?;
        }
        if self.panes {
            let party = crawl.party();
            writeln!(
                io::stdout().lock(),
                "{}",
                Panes::new(crawl.level(), party.place.pos, party.facing)
            )?;
        }
        Ok(ExitCode::SUCCESS)
    }

    /// The dungeon, with its start where the options put it.
    fn load(&self, game: &Arc<Game>) -> Result<LoadedDungeon> {
        let wants_game =
            self.source.data.is_some() || !self.source.mods.is_empty() || self.level.is_some();
        let (mut loaded, name) = match &self.dungeon {
            Some(path) => (LoadedDungeon::load(&read(path)?, game)?, path.display().to_string()),
            None if wants_game => {
                let level = self.level.unwrap_or(game.first_level());
                (LoadedDungeon::from_level(game, level)?, format!("{}, level {level}", game.name))
            }
            None => (LoadedDungeon::built_in()?, "the built-in dungeon".to_owned()),
        };
        let dungeon = &mut loaded.dungeon;
        if let Some(level) = self.level.filter(|_| self.dungeon.is_some()) {
            dungeon.start_on(level.0.into()).map_err(|cause| cause.in_file(&name))?;
        }
        if let Some((pos, facing)) = self.at {
            let place = Place { pos, ..dungeon.start().0 };
            dungeon.start_at(place, facing).map_err(|cause| cause.in_file(&name))?;
        }
        if !dungeon.left_out().is_empty() {
            console::complain(format!("{name}: left out: {}", dungeon.left_out().join(", ")));
        }
        Ok(loaded)
    }
}

/// A dungeon's pack, or its one file, whatever that is called.
fn read(path: &Path) -> Result<Files> {
    let is_pack =
        path.is_dir() || path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
    if is_pack { source::read(path) } else { input::document(path) }
}

fn parse_stance(text: &str) -> Result<(Pos, Facing), &'static str> {
    let parse = || match text.split(',').map(str::trim).collect::<Vec<_>>()[..] {
        [x, y, facing] => {
            Some((Pos { x: x.parse().ok()?, y: y.parse().ok()? }, facing.parse().ok()?))
        }
        _ => None,
    };
    parse().ok_or("write a column, a row and one of N, E, S and W, such as 3,5,N")
}
