//! The window's icon: the face of the free game's hero.

use aardwolf_data::{Family, Palette, Pic, PngReader};
use winit::window::Icon;

/// Twice the height of the face, so that it stays sharp where icons are large.
const SIDE: usize = 64;

pub fn icon() -> Option<Icon> {
    Icon::from_rgba(pixels()?, SIDE as u32, SIDE as u32).ok()
}

/// The face in the middle of a square, with holes for its background.
fn pixels() -> Option<Vec<u8>> {
    let palette = Palette::of(Family::Wolfenstein);
    let name = format!("pictures/{}.png", Pic::Face.nth(1));
    let files = aardwolf_content::game_files();
    let face = PngReader::new(palette.clone()).cutout(files.get(&name)?, (SIDE, SIDE)).ok()?;
    let (width, height) = (face.picture.width(), face.picture.height());
    let scale = SIDE / width.max(height);
    let pixel = |at: usize| {
        let x = (at % SIDE / scale).checked_sub((SIDE / scale - width) / 2)?;
        let y = (at / SIDE / scale).checked_sub((SIDE / scale - height) / 2)?;
        let index = (x < width && y < height).then(|| face.pixel(x, y))??;
        let [red, green, blue] = palette.rgb(index);
        (Some(index) != face.pixel(0, 0)).then_some([red, green, blue, u8::MAX])
    };
    Some((0..SIDE * SIDE).flat_map(|at| pixel(at).unwrap_or_default()).collect())
}
