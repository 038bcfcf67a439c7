//! Drawing the whole screen.

use std::sync::Arc;

use aardwolf_data::{Font, Picture};
use aardwolf_render::{
    Colours, Frame, FrameBuffer, PixelOrder, overlay,
    pane::{Art, Composer, VIEW_SIZE, View},
    present, stretch,
};

use super::{
    layout::{Control, Layout},
    panel::{Artist, CLEAR, Status},
};

/// All that decides the picture. While it stays the same, nothing needs drawing.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Scene {
    pub window: Window,
    pub status: Status,
    pub lit: Vec<Control>,
    /// What the strip says, and whether that is only where the party is.
    pub caption: (String, bool),
    /// A title and text over the view.
    pub page: Option<(String, String)>,
}

/// What fills the place of the view.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Window {
    View(View),
    Picture(Picture),
}

pub(super) struct Painter {
    composer: Composer,
    colours: Colours,
    /// `None` if the front end prints the words itself.
    font: Option<Font>,
    /// Whether the view has its original size and is then enlarged.
    pub is_classic: bool,
}

impl Painter {
    pub fn new(art: Art, order: PixelOrder, font: Option<Font>) -> Self {
        let colours = Colours::new(&art.palette(), order);
        Self { composer: Composer::new(Arc::new(art), order), colours, font, is_classic: false }
    }

    pub fn artist(&self) -> Artist<'_> {
        Artist { art: self.composer.art(), font: self.font.as_ref() }
    }

    pub fn paint(&mut self, scene: &Scene, layout: &Layout, frame: &mut Frame) {
        frame.fill_around(layout.whole, self.colours.pixel(0));
        match &scene.window {
            Window::View(view) if self.is_classic => {
                let mut small = FrameBuffer::new(VIEW_SIZE.0, VIEW_SIZE.1);
                self.composer.draw(view, &mut small.frame());
                stretch(&small, &mut frame.part(layout.view));
            }
            Window::View(view) => self.composer.draw(view, &mut frame.part(layout.view)),
            Window::Picture(picture) => {
                present(picture, &self.colours, &mut frame.part(layout.view))
            }
        }
        let artist = self.artist();
        if let Some((title, text)) = &scene.page {
            overlay(&artist.page(title, text), CLEAR, &self.colours, &mut frame.part(layout.view));
        }
        let parts = [
            (artist.strip(&scene.caption.0, scene.caption.1), layout.strip),
            (artist.status(&scene.status), layout.status),
            (artist.keys(&scene.lit), layout.keys),
        ];
        for (picture, place) in parts {
            present(&picture, &self.colours, &mut frame.part(place));
        }
    }
}
