//! `aardwolf shot`.

use std::{path::PathBuf, process::ExitCode};

use aardwolf_data::{Difficulty, LevelId};
use aardwolf_render::{
    ClassicScreen, Colours, FrameBuffer, Look, PixelOrder, Scene, Viewer, explain,
};
use aardwolf_sim::{Angle, Point, Start, TILE, World};
use anyhow::{Result, ensure};

use crate::{choice, output::Overwrite, source::Source};

const USUAL_SIZE: (usize, usize) = (1920, 1080);

/// Save one frame as a PNG file, with no window
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  aardwolf shot -o start.png\n  \
                        aardwolf shot --data ~/wolf3d --level E1M3 --at 30,12,90 --look classic -o hall.png\n  \
                        aardwolf shot --explain -o stages.png")]
pub struct Args {
    /// The file to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    #[command(flatten)]
    source: Source,
    /// The level, counted from 1 [default: the first]
    #[arg(long, value_name = "N|E1M3")]
    level: Option<LevelId>,
    /// Where to stand, in tiles from the north-west corner, and where to look: 0 is east and 90
    /// north. A whole number is the middle of that tile [default: the level's start]
    #[arg(long, value_name = "X,Y,DEGREES", value_parser = Place::parse)]
    at: Option<Place>,
    /// The picture's size [default: 1920x1080, or 320x200 for the classic look]
    #[arg(long, value_name = "WxH", value_parser = choice::size)]
    size: Option<(usize, usize)>,
    /// How to draw it [default: the game's own choice]
    #[arg(long, value_parser = choice::named::<Look>(), ignore_case = true)]
    look: Option<Look>,
    /// Decides which enemies are there
    #[arg(long, value_name = "0-3", default_value = "2", value_parser = choice::difficulty())]
    difficulty: Difficulty,
    /// Show how the frame is made: its stages, and its rays from above
    #[arg(long)]
    explain: bool,
}

#[derive(Clone, Copy)]
struct Place {
    position: Point,
    degrees: f64,
}

impl Place {
    fn parse(text: &str) -> Result<Self, &'static str> {
        let number =
            |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
        let coordinate = |text: &str| {
            let middle = if text.contains('.') { 0.0 } else { 0.5 };
            Some(((number(text)? + middle) * f64::from(TILE)) as i32)
        };
        let place = || match text.split(',').collect::<Vec<_>>()[..] {
            [x, y, degrees] => Some(Self {
                position: Point::new(coordinate(x)?, coordinate(y)?),
                degrees: number(degrees)?.rem_euclid(360.0),
            }),
            _ => None,
        };
        place().ok_or("write a place as 29,57,0 or 29.5,57.25,45")
    }
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let game = self.source.load()?;
        let level = self.level.unwrap_or(game.first_level());
        let mut world =
            World::new(&game, Start { level, difficulty: self.difficulty, ..Start::default() })?;
        let mut turn_ahead = 0.0;
        if let Some(Place { position, degrees }) = self.at {
            let (width, height) = (world.walls().width(), world.walls().height());
            ensure!(
                world.walls().contains(position.tile()),
                "--at lies outside level {level}, which is {width}×{height}"
            );
            world.place_player(position, Angle::new(degrees.round() as i32));
            turn_ahead = (degrees.round() - degrees) as f32;
        }
        let look = self.look.unwrap_or(Look::preferred_by(&game));
        let scene = Scene { look, turn_ahead, ..Scene::new(&game, &world) };

        let is_classic = look == Look::Classic && !self.explain;
        let (width, height) =
            self.size.unwrap_or(if is_classic { ClassicScreen::SIZE } else { USUAL_SIZE });
        let mut buffer = FrameBuffer::new(width, height);
        if self.explain {
            explain(&scene, &Colours::new(&game.palette(), PixelOrder::Argb), &mut buffer.frame());
        } else {
            Viewer::default().draw(&scene, &mut buffer.frame());
        }
        self.overwrite.write(&self.output, &buffer.frame().to_png(PixelOrder::Argb))?;
        Ok(ExitCode::SUCCESS)
    }
}
