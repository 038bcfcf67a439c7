//! Composes the view of a dungeon that is typed as text, and saves it as `pane-view.png`.
//!
//! Run it with `cargo run -p aardwolf-render --example pane_view`.

use std::{error::Error, fs, sync::Arc};

use aardwolf_crawl::{Crawl, Dungeon, Input, Move};
use aardwolf_render::{
    FrameBuffer, PixelOrder,
    pane::{Art, Composer, Panes, View},
};

const DUNGEON: &str = "
    ##=##
    #..m#
    s.t.#
    ##.##
    ##@##
    #####
    s: sconce
    t: tonic
    m: mite facing south
";

fn main() -> Result<(), Box<dyn Error>> {
    let mut crawl = Crawl::new(Dungeon::from_text("example", DUNGEON.as_bytes())?);
    crawl.step(Input::Move(Move::Forward));
    println!("{}", Panes::new(crawl.level(), crawl.party().place.pos, crawl.party().facing));

    // The dungeon's pictures lie over the free game's, which has the font for inscriptions.
    let game = Arc::new(aardwolf_content::load(None, &[])?);
    let art = Arc::new(Art::new(game).with(&aardwolf_content::dungeon_files())?);

    // A composer keeps what it bakes, so a program that draws many views should keep its composer.
    let order = PixelOrder::RgbaBytes;
    let mut composer = Composer::new(art.clone(), order);
    let mut buffer = FrameBuffer::new(1120, 816);
    composer.draw(&View::new(&crawl, &art), &mut buffer.frame());
    fs::write("pane-view.png", buffer.frame().to_png(order))?;
    Ok(())
}
