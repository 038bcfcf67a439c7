//! `aardwolf demo export`.

mod camera;
mod gif;
mod options;
mod reel;
mod wav;
mod y4m;

use std::{
    io::{self, IsTerminal},
    process::ExitCode,
};

use aardwolf_game::{Film, LookChoice};
use anyhow::{Context, Result, ensure};

use self::{
    camera::Camera,
    options::{Format, Output},
    reel::Reel,
};
use super::Demo;
use crate::{choice, console, output::Overwrite, shell};

/// Turn a demo into a GIF, a Y4M video or a WAV
#[derive(clap::Args)]
#[command(after_help = "Examples:
  aardwolf demo export attract:1 -o clip.gif --from 10 --to 15
  aardwolf demo export run.awdemo -o run.wav
  aardwolf demo export run.awdemo -o - | ffmpeg -i - -i run.wav run.mp4")]
pub struct Args {
    #[command(flatten)]
    demo: Demo,
    /// A .gif, .y4m or .wav file, or - for Y4M on standard output
    #[arg(short, long, value_name = "FILE", value_parser = options::output())]
    output: Output,
    /// Pixels across and down [default: 480x270 for GIF, 1280x720 for Y4M; with the classic look,
    /// 320x200 and 1280x960]
    #[arg(long, value_name = "WxH", value_parser = choice::size)]
    size: Option<(usize, usize)>,
    /// How to draw it; auto is what the game was made for
    #[arg(long, default_value = "auto", ignore_case = true)]
    #[arg(value_parser = choice::named::<LookChoice>())]
    look: LookChoice,
    /// Fill the picture with the view, in the modern and rich looks
    #[arg(long)]
    no_status_bar: bool,
    /// Frames a second; at most 50 for GIF [default: 25 for GIF, 60 for Y4M]
    #[arg(long, value_name = "1-240", value_parser = clap::value_parser!(u32).range(1..=240))]
    fps: Option<u32>,
    /// Start at this time, in seconds or as M:SS
    #[arg(long, value_name = "TIME", value_parser = options::time, default_value = "0")]
    from: f64,
    /// Stop at this time [default: the demo's end]
    #[arg(long, value_name = "TIME", value_parser = options::time)]
    to: Option<f64>,
    #[command(flatten)]
    overwrite: Overwrite,
}

impl Args {
    pub fn run(self) -> Result<ExitCode> {
        let Output { path, format } = &self.output;
        let fps = self.fps.unwrap_or(if *format == Format::Gif { 25 } else { 60 });
        if *format == Format::Gif && fps > gif::MOST_FPS {
            return Ok(misuse(
                "browsers slow down a GIF of more than 50 frames a second; lower --fps",
            ));
        }
        if self.to.is_some_and(|to| to <= self.from) {
            return Ok(misuse("--to must be later than --from"));
        }

        let game = shell::load(&self.demo.source)?;
        let playback = self.demo.dos.open(game.game(), &self.demo.name)?;
        let name = self.demo.name.display().to_string();
        let film = Film::new(game, playback, self.look, !self.no_status_bar);
        let mut reel = Reel::new(film, self.from, self.to);
        let size = self.size.unwrap_or(match (format, self.look) {
            (Format::Gif, LookChoice::Classic) => (320, 200),
            (Format::Gif, _) => (480, 270),
            (_, LookChoice::Classic) => (1280, 960),
            _ => (1280, 720),
        });
        let camera = || Camera::new(size, fps);

        let Some(path) = path else {
            ensure!(
                !io::stdout().is_terminal(),
                "`-o -` writes video: pipe it to a program such as ffmpeg"
            );
            y4m::write(&mut reel, camera(), io::stdout().lock())?;
            return reel.finish().context(name).map(|()| ExitCode::SUCCESS);
        };
        let mut file = self.overwrite.create(path)?;
        file.discard_on_interrupt();
        let written = match format {
            Format::Gif => gif::write(&mut reel, camera(), &mut file),
            Format::Y4m => y4m::write(&mut reel, camera(), &mut file),
            Format::Wav => wav::write(&mut reel, &mut file),
        };
        written.with_context(|| path.display().to_string())?;
        reel.finish().context(name)?;
        file.finish()?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Reports options that do not go together.
fn misuse(message: &str) -> ExitCode {
    console::complain(message);
    ExitCode::from(2)
}
