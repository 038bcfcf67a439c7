//! The status bar and its digits.

use aardwolf_data::{Pic, Picture};
use aardwolf_render::Draw;

use super::{Series, plaque::GILT};
use crate::{
    colours,
    relief::{
        Canvas, Material,
        lettering::{Capitals, Typeface},
        material::*,
        shape::*,
    },
};

const FIELD: Material = Material::glowing(&[colours::FIELD], 0.0);
/// The width of each end of the bar, which is repeated to fill a wide screen.
const END: i32 = 8;

pub fn all() -> Vec<Series> {
    vec![
        (Pic::StatusBar, vec![bar()]),
        (Pic::StatusBlank, vec![digit(' ')]),
        (Pic::StatusDigit, ('0'..='9').map(digit).collect()),
    ]
}

fn digit(digit: char) -> Picture {
    let mut cell = Canvas::new(8, 16, FIELD);
    let figure = Capitals { width: 7, height: 13, weight: 2 }.letter(digit, (0, 1));
    cell.paint(&figure.moved((1, 1)), VOID);
    cell.paint(&figure, FIRE);
    cell.tone_by(&figure, |at| 0.36 - at.y * 0.026);
    cell.picture()
}

/// Ribbed iron between brass rails.
fn girder(width: i32) -> Canvas {
    let mut girder = Canvas::frieze(width, 40, VOID);
    for x in (0..width).step_by(4) {
        girder.drum((x, 0, 4, 40), IRON.clean().toned(-0.06), 1.0);
    }
    girder.strap(0, 4, BRASS.clean().toned(0.06), 3.0);
    girder.strap(36, 4, BRASS.clean(), 3.0);
    girder
}

fn window(bar: &mut Canvas, x: i32, y: i32, width: i32, height: i32) {
    bar.slab(&rounded(x - 2, y - 2, width + 4, height + 4, 2), TRIM, 4.0, 0.6);
    bar.paint(&rect(x - 1, y - 1, width + 1, height + 1), VOID);
    bar.paint(&rect(x, y, width, height), FIELD);
}

fn bar() -> Picture {
    let (mut bar, tiny) = (girder(320), Typeface::tiny());
    bar.slab(&rect(END, 4, 320 - 2 * END, 32), VERDIGRIS.clean().toned(-0.2), 2.0, 1.0);
    let counters = [
        ("FLOOR", 13, 22),
        ("SCORE", 44, 56),
        ("LIVES", 108, 16),
        ("HEALTH", 168, 34),
        ("AMMO", 212, 22),
    ];
    for (name, x, width) in counters {
        bar.write_centred(&tiny, (x + width / 2 + 1, 8), name, VOID);
        bar.write_centred(&tiny, (x + width / 2, 7), name, GILT);
        window(&mut bar, x, 16, width, 16);
    }
    bar.write(&Typeface::small(), (194, 22), "%", GOLD.lit(0.58));
    bar.slab(&rounded(131, 0, 34, 40, 2), GOLD.toned(-0.04), 4.0, 1.0);
    window(&mut bar, 136, 4, 24, 32);
    window(&mut bar, 240, 4, 8, 32);
    window(&mut bar, 255, 8, 51, 24);

    let (mut bar, end) = (bar.picture(), girder(END).picture());
    bar.blit(0, 0, &end);
    bar.blit(320 - END, 0, &end);
    bar
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_field_lies_on_the_field_colour() {
        let counters = [(16, 2), (48, 6), (112, 1), (168, 3), (216, 2)]
            .map(|(x, digits)| (x, 16, 8 * digits, 16));
        let bar = bar();
        for (x, y, width, height) in
            counters.into_iter().chain([(136, 4, 24, 32), (240, 4, 8, 32), (256, 8, 48, 24)])
        {
            for row in y..y + height {
                assert_eq!(bar.row(row)[x..x + width], vec![31; width], "field at {x}, row {row}");
            }
        }
    }
}
