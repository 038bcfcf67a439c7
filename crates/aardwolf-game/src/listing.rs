//! Demos as text, in the form of the recordings of the DOS game, for comparing builds with those.

use std::io::{self, Write};

use aardwolf_data::Game;
use aardwolf_render::{ClassicScreen, Labels, flash_palette};
use aardwolf_sim::Playback;

/// What to list after each step of a demo.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listing {
    /// The state of the world: all of it at first, and then what has changed.
    Trace,
    /// The step's number, and the CRC-32 of the classic view, the whole screen and the palette.
    Frames,
}

impl Listing {
    /// Plays the rest of `playback`, which was opened with `game`.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write(self, game: &Game, playback: Playback, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Trace => playback.trace(game, out),
            Self::Frames => frames(game, playback, out),
        }
    }
}

fn frames(game: &Game, mut playback: Playback, out: &mut impl Write) -> io::Result<()> {
    let mut screen = ClassicScreen::new();
    while playback.step(game) {
        screen.draw(game, playback.world(), Labels { demo: true });
        let palette = flash_palette(&game.palette(), playback.world().flash(), 1.0);
        let [view, whole, palette] = screen.checksums(&palette);
        writeln!(out, "{} {view:08x} {whole:08x} {palette:08x}", playback.position() - 1)?;
    }
    Ok(())
}
