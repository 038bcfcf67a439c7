//! Draws a map that is typed as text, with the free game's art: `cargo run --example map_to_png`.

use aardwolf_data::{Level, LevelId, Map};
use aardwolf_render::{FrameBuffer, PixelOrder, Scene, Viewer};
use aardwolf_sim::{Start, World};

const MAP: &str = "
    1131141131
    1..I..I..1
    1>..*...gD
    1..I.$I..1
    1131141131
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut game = aardwolf_content::load(None, &[])?;
    game.set_level(LevelId(0), Level::new("Hall", Map::from_text(MAP)?));
    let world = World::new(&game, Start::default())?;

    let mut buffer = FrameBuffer::new(1280, 720);
    Viewer::default().draw(&Scene::new(&game, &world), &mut buffer.frame());

    let path = std::env::temp_dir().join("aardwolf-hall.png");
    std::fs::write(&path, buffer.frame().to_png(PixelOrder::Argb))?;
    println!("wrote {}", path.display());
    Ok(())
}
