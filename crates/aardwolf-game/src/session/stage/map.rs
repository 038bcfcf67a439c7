//! The automap's modes and size.

use aardwolf_render::{
    Colours, Frame, Rect,
    automap::{Chart, Pose, Sheet},
};
use aardwolf_sim::World;

use super::Moment;
use crate::{context::Context, ui::shade};

const ZOOM_PER_TIC: f32 = 0.03;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Off,
    Inset,
    Sheet,
}

#[derive(Debug, Default)]
pub(super) struct Map {
    mode: Mode,
    last_mode: Mode,
    /// The logarithm of each mode's zoom.
    zooms: [f32; 3],
    /// The player before the last step.
    before: Option<Pose>,
    sheet: Sheet,
}

impl Map {
    pub fn next_mode(&mut self) {
        self.last_mode = self.mode;
        self.mode = match self.mode {
            Mode::Off => Mode::Inset,
            Mode::Inset => Mode::Sheet,
            Mode::Sheet => Mode::Off,
        };
    }

    pub fn previous_mode(&mut self) {
        self.mode = self.last_mode;
    }

    pub fn covers_view(&self) -> bool {
        self.mode == Mode::Sheet
    }

    pub fn zoom_by(&mut self, amount: f32) {
        let zoom = &mut self.zooms[self.mode as usize];
        *zoom = (*zoom + amount * ZOOM_PER_TIC).clamp(-1.0, 2.0);
    }

    pub fn remember(&mut self, world: &World) {
        self.before = Some(Pose::of(world));
    }

    pub fn forget_art(&mut self) {
        self.sheet = Sheet::default();
    }

    /// Draws over `view`, or in its place.
    pub fn draw(
        &mut self,
        world: &World,
        moment: &Moment,
        colours: &Colours,
        view: &mut Frame,
        context: &Context,
    ) {
        let (options, now) = (context.settings.options, Pose::of(world));
        let mut pose = self.before.map_or(now, |before| before.toward(now, moment.progress));
        pose.heading -= moment.turn_ahead;
        let zoom = self.zooms[self.mode as usize].exp();
        let chart = Chart {
            pose,
            zoom,
            shows_secrets: options.secret_hints,
            ..Chart::new(context.game(), world)
        };
        match self.mode {
            Mode::Off => {}
            Mode::Sheet => self.sheet.draw(&chart, colours, view),
            Mode::Inset => {
                let shorter = view.width().min(view.height());
                let (side, margin) = (shorter * 2 / 5, shorter / 50);
                let place =
                    Rect { x: view.width() - side - margin, y: margin, width: side, height: side };
                let mut inset = view.part(place);
                shade(&mut inset, colours.order());
                chart.draw_inset(options.map_turns, colours, &mut inset);
            }
        }
    }
}
