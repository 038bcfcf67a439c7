//! The teal screens that stand in for the view, above the status bar.

use aardwolf_data::Pic;
use aardwolf_render::Draw;
use aardwolf_sim::{Ending, Tally, World};

use super::{hud, tally, victory};
use crate::{
    TextPage,
    context::Context,
    ui::{Align, Bounds, Canvas, block_text, colour},
    wording,
};

const PROGRESS: Bounds = Bounds::new(53, 101, 214, 2);
const PROGRESS_INKS: [u8; 2] = [0x32, 0x37];
const REPLAY: &str = "Watch that again!";

#[derive(Clone, Copy)]
pub(super) enum Board {
    /// How full its bar is.
    Loading(f32),
    Tally {
        tally: Tally,
        time: u32,
        breath: u8,
    },
    Victory(Ending),
    Replay,
}

impl Board {
    pub fn paint(self, world: &World, canvas: &mut Canvas, context: &Context) {
        let theme = &context.theme;
        canvas.clear(colour::TEAL);
        if context.prints_text {
            return;
        }
        match self {
            Self::Loading(done) => {
                theme.picture(canvas, 48, 56, Pic::Loading);
                canvas.cover(PROGRESS, colour::BLACK);
                for (y, ink) in (PROGRESS.y..).zip(PROGRESS_INKS) {
                    canvas.fill(
                        PROGRESS.x,
                        y,
                        (done.min(1.0) * PROGRESS.width as f32) as i32,
                        1,
                        ink,
                    );
                }
                let name = wording::level_name(&theme.game, world.level()).unwrap_or_default();
                let pen = theme.large(colour::WHITE).shadowed().aligned(Align::Centre);
                pen.write_all(canvas, 160, 116, &pen.wrap(name, 300));
            }
            Self::Tally { tally, time, breath } => {
                tally::paint(&tally, time, breath, world, canvas, theme)
            }
            Self::Victory(ending) => victory::paint(&ending, world, canvas, theme),
            Self::Replay => block_text(canvas, theme, (160, 64), Align::Centre, REPLAY),
        }
        hud::status_bar(world, canvas, theme);
    }

    pub fn text(self, world: &World, context: &Context) -> TextPage {
        match self {
            Self::Loading(_) => {
                let name = wording::level_name(context.game(), world.level()).map(str::to_owned);
                TextPage::plain(&wording::place(context.game(), world.level()), name, "")
            }
            Self::Tally { tally, time, .. } => tally::text(&tally, time, world),
            Self::Victory(ending) => victory::text(&ending),
            Self::Replay => TextPage::plain(REPLAY, [], ""),
        }
    }
}
