//! The furniture of the menus.

use aardwolf_data::{Pic, Picture};

use super::{
    Series, TEAL, fortress,
    plaque::{CHALK, GILT, banner, label},
};
use crate::{
    relief::{Canvas, Material, lettering::Typeface, material::*, shape::*},
    surfaces::walls::{brassworks, cistern, foundry, library, vault},
};

pub fn all() -> Vec<Series> {
    let (small, tiny) = (Typeface::small(), Typeface::tiny());
    let titled = |width, height, title| vec![banner(width, height, title).picture()];
    let headings = ["Sound effects", "Sampled sound", "Music"];
    vec![
        (Pic::MenuBackdrop, vec![backdrop().picture()]),
        (Pic::OptionsBanner, titled(152, 48, "OPTIONS")),
        (Pic::ControlBanner, titled(144, 48, "CONTROL")),
        (Pic::CustomiseBanner, titled(152, 48, "CUSTOMISE")),
        (Pic::LoadBanner, titled(216, 48, "LOAD GAME")),
        (Pic::SaveBanner, titled(216, 48, "SAVE GAME")),
        (Pic::HighScoreBanner, titled(224, 56, "HIGH SCORES")),
        (Pic::SoundHeading, headings.map(|text| label(136, 16, &small, text)).into()),
        (Pic::ColumnLabel, ["FLOOR", "NAME", "SCORE"].map(|text| label(32, 8, &tiny, text)).into()),
        (Pic::Cursor, [false, true].map(cursor).into()),
        (Pic::Lamp, [LEAF.lit(0.14), LEAF.lit(0.9)].map(lamp).into()),
        (Pic::KeyHint, vec![key_hint()]),
        (Pic::Spinner, [0.0, 0.5].map(spinner).into()),
        (Pic::Episode, episodes()),
    ]
}

/// Dim gears that tile sideways.
pub fn backdrop() -> Canvas {
    const BRONZE: Material =
        Material::new(&[0, 223, 229, 222, 221, 219, 218, 216, 214], 0.37, 0.7, 0.05);
    const SHADE: Material = Material::new(&[0, 227, 233, 160, 237, 29], 0.42, 0.3, 0.0);
    let far = [
        ((100, 20), 56.0),
        ((20, 150), 62.0),
        ((215, 150), 70.0),
        ((290, 30), 50.0),
        ((125, 215), 48.0),
    ];
    let near = [
        ((30, 62), 58.0),
        ((112, 106), 40.0),
        ((186, 52), 56.0),
        ((256, 92), 29.0),
        ((296, 168), 60.0),
        ((82, 186), 48.0),
        ((166, 176), 40.0),
        ((256, 6), 31.0),
        ((172, 122), 17.0),
        ((214, 222), 30.0),
    ];
    let mut backdrop = Canvas::frieze(320, 200, SHADE.toned(-0.4));
    backdrop.in_square_pixels(|backdrop| {
        for (gears, metal, level) in [(&far[..], SHADE, 1.0), (&near[..], BRONZE, 5.0)] {
            for &(centre, radius) in gears {
                backdrop.gear(centre, radius, radius / 7.0, metal, level);
            }
        }
    });
    backdrop
}

/// A clock hand that points at the item.
fn cursor(glinting: bool) -> Picture {
    let mut cursor = Canvas::new(24, 16, TEAL);
    let tip = polygon(&[(15, 3), (17, 3), (23, 8), (17, 13), (15, 13)]);
    let hand = (cog((7, 8), 7.0, 8, 0.0) | rect(8, 7, 9, 2) | tip) - disc((7, 8), 2.4);
    cursor.emboss(&[hand], GOLD.toned(if glinting { 0.22 } else { 0.04 }), (0, 15));
    if glinting {
        cursor.paint(&(rect(17, 1, 1, 7) | rect(14, 4, 7, 1)), MARBLE.lit(1.0));
    }
    cursor.picture()
}

fn lamp(glass: Material) -> Picture {
    let mut lamp = Canvas::new(24, 8, TEAL);
    lamp.slab(&rounded(3, 0, 18, 8, 3), TRIM, 1.0, 0.6);
    lamp.paint(&rounded(5, 2, 14, 4, 1), glass);
    lamp.tone(&rect(6, 2, 9, 1), 0.14);
    lamp.tone(&rect(6, 5, 12, 1), -0.14);
    lamp.picture()
}

fn key_hint() -> Picture {
    let (mut hint, tiny) = (Canvas::new(104, 16, BRASS.lit(0.07)), Typeface::tiny());
    hint.frame(1);
    for (x, key, action) in [(18, "^ v", "MOVE"), (52, "ENTER", "CHOOSE"), (86, "ESC", "BACK")] {
        hint.write_centred(&tiny, (x, 2), key, GILT);
        hint.write_centred(&tiny, (x, 9), action, CHALK);
    }
    hint.picture()
}

fn spinner(phase: f32) -> Picture {
    let mut spinner = Canvas::new(32, 32, TEAL);
    spinner.gear((16, 16), 13.0, phase, GOLD, 2.0);
    spinner.frame(2);
    spinner.picture()
}

/// The fortress, then corners of it for the further episodes that a mod may bring.
fn episodes() -> Vec<Picture> {
    let corners = [
        foundry::furnace(),
        library::shelves(),
        brassworks::gears(),
        cistern::porthole(),
        vault::safe(),
    ];
    let corners = corners.map(|wall| {
        let mut view = Canvas::new(48, 24, VOID);
        view.place(&wall, (-8, -19));
        view
    });
    let views = std::iter::once(fortress::by_night(48, 24)).chain(corners);
    views
        .map(|mut view| {
            view.frame(1);
            view.picture()
        })
        .collect()
}
