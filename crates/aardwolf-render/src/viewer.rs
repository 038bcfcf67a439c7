//! The short way from a scene to a picture.

use aardwolf_data::Family;
use aardwolf_sim::Flash;

use crate::{
    ClassicScreen, Colours, Frame, Look, PixelOrder, Rect, Renderer, Scene, Simd, flash_palette,
    present,
};

/// Draws a scene in any look, with its flashes: a whole frame in one call.
///
/// ```
/// use aardwolf_render::{FrameBuffer, PixelOrder, Scene, Viewer};
/// use aardwolf_sim::{Start, World};
///
/// let game = aardwolf_content::load(None, &[])?;
/// let world = World::new(&game, Start::default())?;
/// let mut buffer = FrameBuffer::new(640, 360);
/// Viewer::default().draw(&Scene::new(&game, &world), &mut buffer.frame());
/// assert!(buffer.frame().to_png(PixelOrder::Argb).starts_with(b"\x89PNG"));
/// # Ok::<(), aardwolf_data::LoadError>(())
/// ```
pub struct Viewer {
    renderer: Renderer,
    classic: ClassicScreen,
    order: PixelOrder,
    /// The last frame's, and what they were made for.
    colours: Option<((Family, Flash), Colours)>,
}

impl Default for Viewer {
    /// A viewer that draws [`PixelOrder::Argb`] on the calling thread.
    fn default() -> Self {
        Self::new(Simd::Best, 1, PixelOrder::Argb)
    }
}

impl Viewer {
    /// See [`Renderer::new`].
    pub fn new(simd: Simd, threads: usize, order: PixelOrder) -> Self {
        Self {
            renderer: Renderer::new(simd, threads),
            classic: ClassicScreen::with_simd(simd),
            order,
            colours: None,
        }
    }

    /// Fills `frame`. The classic look lies where [`ClassicScreen::place_in`] says.
    pub fn draw(&mut self, scene: &Scene, frame: &mut Frame) {
        let tint = (scene.game.family, scene.world.flash());
        self.colours.take_if(|(made_for, _)| *made_for != tint);
        let (_, colours) = self.colours.get_or_insert_with(|| {
            (tint, Colours::new(&flash_palette(&scene.game.palette(), tint.1, 1.0), self.order))
        });
        if scene.look != Look::Classic {
            return self.renderer.draw(scene, colours, frame);
        }
        self.classic.draw(scene.game, scene.world, scene.labels);
        self.classic.show(colours, frame);
    }
}

impl ClassicScreen {
    /// Where the screen lies in `frame`: centred at 4:3, or pixel for pixel in exactly 320×200.
    pub fn place_in(frame: Rect) -> Rect {
        if (frame.width, frame.height) == Self::SIZE { frame } else { frame.fit(4, 3) }
    }

    /// Fills `frame` with what was last drawn, in its [place](Self::place_in) between black bars.
    pub fn show(&self, colours: &Colours, frame: &mut Frame) {
        let place = Self::place_in(frame.rect());
        frame.fill_around(place, colours.order().pack([0; 3]));
        present(self.picture(), colours, &mut frame.part(place));
    }
}
