//! `aardwolf map`.

use std::{io::Write, path::PathBuf, process::ExitCode};

use aardwolf_data::{Game, LevelId, MapFormat, TileSet, limits};
use aardwolf_render::plan::{self, Plan};
use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::{output::Overwrite, source::Source};

/// Draw a level from above, or write it as a map file
#[derive(clap::Args)]
#[command(after_help = "\
A picture frames secrets in magenta and draws patrol routes in yellow. An enemy's arrow is white, \
orange or red by the difficulty from which it appears.

Examples:
  aardwolf map -o first.png
  aardwolf map --data wolf3d --level E1M3 -o e1m3.tmx")]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The level, as 3 or E1M3 [default: the first]
    #[arg(long, value_name = "N|E1M3")]
    level: Option<LevelId>,
    /// A .png picture, a .txt text map, or a .tmx or .tmj Tiled map with its tile sets beside it
    #[arg(short, long, value_name = "FILE", value_parser = PathBufValueParser::new().try_map(output))]
    output: (PathBuf, Option<MapFormat>),
    /// Pixels to a tile of a picture [default: 32, or less for a large map]
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=64))]
    scale: Option<u8>,
    #[command(flatten)]
    overwrite: Overwrite,
}

/// A path and the form of map that it asks for, or `None` for a picture.
fn output(path: PathBuf) -> Result<(PathBuf, Option<MapFormat>), &'static str> {
    let extension = path.extension().map_or("png".into(), |it| it.to_string_lossy().to_lowercase());
    match MapFormat::of(&extension) {
        None if extension != "png" => Err("end the name in .png, .txt, .tmx, .tmj or .json"),
        format => Ok((path, format)),
    }
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.source.load()?;
        let map = &game.level(self.level.unwrap_or(game.first_level()))?.map;
        let (path, format) = self.output;
        let prefix = format!("{}-", path.file_stem().unwrap_or_default().display());
        let bytes = match format {
            Some(format) => format.write(map, &game, &prefix).into_bytes(),
            None => {
                let usual = (16 * limits::MAP_SIDE / map.width().max(map.height())).min(32);
                let plan = Plan::new(&game, map, self.scale.map_or(usual, usize::from));
                plan.picture.to_png(&game.palette(), None)
            }
        };
        let mut outputs = vec![(path.clone(), bytes)];
        if format.is_some_and(|format| format != MapFormat::Text) {
            let sets = tile_set_files(&game, &prefix);
            outputs.extend(sets.map(|(name, bytes)| (path.with_file_name(name), bytes)));
        }
        // Nothing is put in place until all of it can be.
        let mut drafts = Vec::new();
        for (path, bytes) in outputs {
            let mut draft = self.overwrite.create(&path)?;
            draft.write_all(&bytes)?;
            drafts.push(draft);
        }
        drafts.into_iter().try_for_each(|draft| draft.finish())?;
        Ok(ExitCode::SUCCESS)
    }
}

/// The names, each after `prefix`, and the contents of the tile sets that show `game` in Tiled.
pub fn tile_set_files(game: &Game, prefix: &str) -> impl Iterator<Item = (String, Vec<u8>)> {
    TileSet::BOTH.into_iter().flat_map(move |set| {
        let sheet = plan::tile_sheet(game, set).to_png(&game.palette(), Some(plan::HOLE));
        let files = [("tsx", set.to_tsx(game, prefix).into_bytes()), ("png", sheet)];
        files.map(|(extension, bytes)| (format!("{prefix}{}.{extension}", set.name()), bytes))
    })
}
