//! The 2D pictures, other than those of the hero and his belongings.

mod article;
mod credits;
mod fortress;
mod illustrations;
mod logo;
mod menu;
mod plaque;
mod status;
mod tally;
mod title;

use aardwolf_data::{Pic, PicId, Picture};

use crate::{colours, relief::Material};

const TEAL: Material = Material::glowing(&[colours::TEAL], 0.0);

/// Pictures of one use, in order.
type Series = (Pic, Vec<Picture>);

/// Every picture.
pub fn all() -> impl Iterator<Item = (PicId, Picture)> {
    let screens = vec![
        (Pic::Title, vec![title::draw()]),
        (Pic::Credits, vec![credits::draw()]),
        (Pic::Illustration, illustrations::all()),
    ];
    let series = [screens, menu::all(), status::all(), tally::all(), article::all()];
    series.into_iter().flatten().flat_map(|(series, pictures)| {
        (0..).zip(pictures).map(move |(index, picture)| (series.nth(index), picture))
    })
}
