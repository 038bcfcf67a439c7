//! The view and the status bar, in the look that the player has chosen.

use aardwolf_data::Picture;
use aardwolf_render::{
    ClassicScreen, Colours, Fizzle, Frame, FrameBuffer, Labels, Look, Rect, Renderer, Scene, Simd,
    Snapshot, Tween, overlay, stretch,
};
use aardwolf_sim::{Phase, World};

use super::{Moment, hud};
use crate::{
    LookChoice,
    context::Context,
    settings::Hud,
    stored::Thumbnail,
    ui::{Bounds, Canvas, Grid, HEIGHT, WIDTH},
};

/// No veil has this colour.
const HOLE: u8 = 0xFF;

/// One colour that covers the view a pixel at a time, or uncovers it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Veil {
    pub colour: u8,
    /// Since it began.
    pub tics: u32,
    pub lifts: bool,
}

impl Veil {
    /// Its pixels, with holes where the view shows.
    fn picture(self, width: usize, height: usize) -> Picture {
        let (mut fizzle, from, to) = match self.lifts {
            true => (Fizzle::QUICK, self.colour, HOLE),
            false => (Fizzle::SLOW, HOLE, self.colour),
        };
        let mut picture = Picture::filled(width, height, from);
        for _ in 0..self.tics.min(Phase::DISSOLVE.0) {
            fizzle.tic_onto(&mut picture, Rect { x: 0, y: 0, width, height }, |_, _| to);
        }
        picture
    }
}

/// One picture of the world.
pub(super) struct Shot<'a> {
    pub world: &'a World,
    pub before: Option<&'a Snapshot>,
    pub moment: &'a Moment,
    pub veil: Option<Veil>,
    pub colours: &'a Colours,
}

pub(super) struct View {
    renderer: Renderer,
    classic: ClassicScreen,
    /// For a render scale below 100.
    small: FrameBuffer,
}

pub(super) fn is_classic(context: &Context) -> bool {
    context.settings.options.look == LookChoice::Classic
}

/// In percent. A frame that has to be lettered by its front end has no pixels to spare.
fn scale(context: &Context) -> usize {
    if context.prints_text { 100 } else { context.settings.options.render_scale.into() }
}

fn scene<'a>(world: &'a World, context: &'a Context) -> Scene<'a> {
    let (game, options) = (context.game(), context.settings.options);
    Scene {
        look: match options.look {
            LookChoice::Auto => Look::preferred_by(game),
            LookChoice::Classic | LookChoice::Modern => Look::Modern,
            LookChoice::Rich => Look::Rich,
        },
        field_of_view: options.field_of_view.into(),
        ..Scene::new(game, world)
    }
}

/// The view alone. It has a renderer of its own, so that the one in use keeps its tables.
pub(crate) fn thumbnail(world: &World, context: &Context) -> Thumbnail {
    let colours = Colours::new(&context.game().palette(), context.pixel_order);
    let mut renderer = Renderer::new(Simd::Best, 1);
    Thumbnail::of(context.pixel_order, |frame| {
        renderer.draw(&scene(world, context), &colours, frame)
    })
}

/// Draws the status bar if it is wanted, and gives the part of the frame that is left.
pub(super) fn draw_status(
    world: &World,
    colours: &Colours,
    frame: &mut Frame,
    context: &Context,
) -> Rect {
    if context.prints_text || context.settings.options.hud != Hud::StatusBar && !is_classic(context)
    {
        return frame.rect();
    }
    let grid = Grid::fit(frame.rect()).at_bottom();
    hud::status_bar(world, &mut Canvas::new(frame, grid, colours), &context.theme);
    Rect { height: grid.rect(Bounds::new(0, hud::BAR_TOP, WIDTH, HEIGHT)).y, ..frame.rect() }
}

impl View {
    pub fn new(threads: usize) -> Self {
        Self {
            renderer: Renderer::new(Simd::Best, threads),
            classic: ClassicScreen::new(),
            small: FrameBuffer::default(),
        }
    }

    /// Fills `frame`, and gives the part of it that has the view.
    pub fn draw(&mut self, shot: &Shot, frame: &mut Frame, context: &Context) -> Rect {
        let labels = Labels { demo: shot.moment.is_demo };
        let area = if is_classic(context) {
            self.draw_classic(shot, labels, frame, context)
        } else {
            let area = draw_status(shot.world, shot.colours, frame, context);
            let scene = Scene {
                labels,
                screen_height: Some(frame.height() * scale(context) / 100),
                tween: shot.before.map(|before| Tween { before, fraction: shot.moment.progress }),
                turn_ahead: shot.moment.turn_ahead,
                ..scene(shot.world, context)
            };
            self.draw_scaled(&scene, shot.colours, &mut frame.part(area), context);
            area
        };
        if let Some(veil) = shot.veil {
            let view = shot.world.rules().view();
            let (width, height) = if is_classic(context) {
                (view.width(), view.height())
            } else {
                (WIDTH, hud::BAR_TOP)
            };
            overlay(
                &veil.picture(width as usize, height as usize),
                HOLE,
                shot.colours,
                &mut frame.part(area),
            );
        }
        area
    }

    fn draw_scaled(
        &mut self,
        scene: &Scene,
        colours: &Colours,
        frame: &mut Frame,
        context: &Context,
    ) {
        let scale = scale(context);
        if scale == 100 {
            return self.renderer.draw(scene, colours, frame);
        }
        let (width, height) =
            ((frame.width() * scale).div_ceil(100), (frame.height() * scale).div_ceil(100));
        if self.small.size() != (width, height) {
            self.small = FrameBuffer::new(width, height);
        }
        self.renderer.draw(scene, colours, &mut self.small.frame());
        stretch(&self.small, frame);
    }

    fn draw_classic(
        &mut self,
        shot: &Shot,
        labels: Labels,
        frame: &mut Frame,
        context: &Context,
    ) -> Rect {
        self.classic.draw(context.game(), shot.world, labels);
        self.classic.show(shot.colours, frame);
        let Rect { x, y, width, height } = ClassicScreen::view_rect(shot.world.rules().view());
        Grid::fit(frame.rect()).rect(Bounds::new(x as i32, y as i32, width as i32, height as i32))
    }
}
