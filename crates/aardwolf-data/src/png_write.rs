//! Images to PNG files.

use crate::{Palette, Picture, SIDE, Sprite, Texture};

impl Picture {
    /// An indexed PNG that keeps every palette index. `hole` is the index to make transparent.
    ///
    /// # Panics
    /// If the picture has no pixels, which PNG cannot express.
    pub fn to_png(&self, palette: &Palette, hole: Option<u8>) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.width() as u32, self.height() as u32);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_filter(png::Filter::NoFilter);
        encoder.set_palette((0..=u8::MAX).flat_map(|index| palette.rgb(index)).collect::<Vec<_>>());
        if let Some(hole) = hole {
            let opacity = |index| if index == hole { 0 } else { u8::MAX };
            encoder.set_trns((0..=hole).map(opacity).collect::<Vec<_>>());
        }
        let written =
            encoder.write_header().and_then(|mut png| png.write_image_data(self.pixels()));
        written.expect("a picture with pixels can be written to memory");
        bytes
    }
}

impl Texture {
    /// An indexed PNG that keeps every palette index.
    pub fn to_png(&self, palette: &Palette) -> Vec<u8> {
        Picture::from_fn(SIDE, SIDE, |x, y| self.texel(x, y)).to_png(palette, None)
    }
}

impl Sprite {
    /// An indexed PNG whose holes have the highest index that the sprite does not use.
    pub fn to_png(&self, palette: &Palette) -> Vec<u8> {
        let mut used = [false; 256];
        for colour in (0..SIDE * SIDE).filter_map(|at| self.texel(at / SIDE, at % SIDE)) {
            used[usize::from(colour)] = true;
        }
        let hole = (0..=u8::MAX).rfind(|&index| !used[usize::from(index)]).unwrap_or(u8::MAX);
        let picture = Picture::from_fn(SIDE, SIDE, |x, y| self.texel(x, y).unwrap_or(hole));
        picture.to_png(palette, Some(hole))
    }
}
