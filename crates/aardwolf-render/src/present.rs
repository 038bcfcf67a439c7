//! Indexed pictures to frames, scaled sharply.

use aardwolf_data::Picture;

use crate::{Colours, Frame};

/// For each of `to` pixels, the one of `from` pixels under its centre.
fn sources(from: usize, to: usize) -> impl Iterator<Item = usize> {
    (0..to).map(move |at| (2 * at + 1) * from / (2 * to))
}

/// Stretches `picture` over the whole of `frame`, without blurring.
pub fn present(picture: &Picture, colours: &Colours, frame: &mut Frame) {
    if picture.pixels().is_empty() {
        return;
    }
    let columns: Vec<usize> = sources(picture.width(), frame.width()).collect();
    let mut last = None;
    for (y, source) in sources(picture.height(), frame.height()).enumerate() {
        if last.replace(source) == Some(source) {
            frame.copy_row(y - 1, y);
        } else {
            let source = picture.row(source);
            for (pixel, &x) in frame.row(y).iter_mut().zip(&columns) {
                *pixel = colours.pixel(source[x]);
            }
        }
    }
}

/// Like [`present`], but leaves the frame as it is wherever `picture` has the index `hole`.
pub fn overlay(picture: &Picture, hole: u8, colours: &Colours, frame: &mut Frame) {
    if picture.pixels().is_empty() {
        return;
    }
    let columns: Vec<usize> = sources(picture.width(), frame.width()).collect();
    for (y, source) in sources(picture.height(), frame.height()).enumerate() {
        let source = picture.row(source);
        for (pixel, &x) in frame.row(y).iter_mut().zip(&columns) {
            if source[x] != hole {
                *pixel = colours.pixel(source[x]);
            }
        }
    }
}
