//! Everything that can be baked, as small values that key the cache of bitmaps.

use std::sync::Arc;

use aardwolf_data::{Cutout, Picture};

use super::{
    art::{Art, ImageId},
    bake::{Oven, Quad, Shape},
    bitmap::Bitmap,
    inscription,
    layout::Sheet,
    models::{self, Site},
    perspective::Plane,
    sheets,
};

/// One bitmap. Missing art is `None`, and is drawn grey.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Ground {
        floor: Option<ImageId>,
        ceiling: Option<ImageId>,
    },
    Wall(Sheet, Option<ImageId>),
    /// A sheet that a pack brings.
    Own(Sheet, ImageId),
    /// A thing in the cell that many cells ahead and to the right.
    Thing {
        depth: i8,
        lane: i8,
        thing: Thing,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Thing {
    /// A picture over a whole surface of the cell.
    Decal(Surface, ImageId),
    Lettering(Surface, String),
    Door(DoorLook),
    /// A door without its frame.
    Leaves(DoorLook),
    /// The far post of a door, for a viewer who stands in it sideways.
    Jamb,
    /// `turns` is how far to the right of the viewer's facing the flight leads away.
    Stairs {
        up: bool,
        turns: u8,
        wall: Option<ImageId>,
    },
    /// A hole in the floor or ceiling.
    Shaft {
        above: bool,
        wall: Option<ImageId>,
    },
    /// A teleporter's shimmer, in one of four looks.
    Haze(u8),
    Daylight,
    Figure(Figure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Surface {
    Front,
    Side,
    Floor,
    Ceiling,
    /// Square to the viewer, but just off the side of a wall: for what sticks out of it.
    Bracket,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct DoorLook {
    pub panel: Option<ImageId>,
    /// The button or lock on its post.
    pub control: Option<ImageId>,
    /// Quarters.
    pub shut: u8,
    pub parts: bool,
    pub smashed: bool,
    /// For a door of energy, one of four looks.
    pub flicker: Option<u8>,
}

/// A picture that stands square to the viewer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Figure {
    pub image: ImageId,
    /// Where its foot is in the cell, in hundredths: right of the centre, up, and ahead.
    pub foot: [i8; 3],
    pub flipped: bool,
}

impl Figure {
    pub fn shape(&self, depth: i8, lane: i8, art: &Art) -> Shape {
        let [x, y, z] = self.foot.map(|hundredths| f32::from(hundredths) / 100.0);
        let [width, height] = art.stature(self.image);
        let (x, half) = (x + f32::from(lane), if self.flipped { -width } else { width } / 2.0);
        Shape::Front { x: [x - half, x + half], y: [y + height, y], z: z + f32::from(depth) }
    }
}

impl Piece {
    /// Whether it gives its own light, and so is never dimmed.
    pub fn glows(&self) -> bool {
        matches!(self, Self::Thing { thing: Thing::Haze(_) | Thing::Daylight, .. })
    }

    pub fn bake(&self, art: &Art, oven: &Oven) -> Bitmap {
        // Nothing is drawn behind walls and ground, so they can have no holes.
        let image =
            |id| Arc::new(Cutout { picture: image_or_grey(art, id).picture.clone(), opaque: None });
        oven.bake(&match self {
            Self::Own(sheet, own) => return sheets::fit(oven, *sheet, &art.image(*own)),
            Self::Ground { floor, ceiling } => sheets::ground(&image(*floor), &image(*ceiling)),
            Self::Wall(sheet, texture) => sheets::wall(*sheet, &image(*texture)),
            Self::Thing { depth, lane, thing } => {
                thing.quads(Site { depth: *depth, lane: *lane }, art)
            }
        })
    }
}

pub(super) fn image_or_grey(art: &Art, id: Option<ImageId>) -> Arc<Cutout> {
    const GREY: u8 = 24;
    let grey = || Arc::new(Cutout { picture: Picture::filled(1, 1, GREY), opaque: None });
    id.map_or_else(grey, |id| art.image(id))
}

impl Thing {
    fn quads(&self, site: Site, art: &Art) -> Vec<Quad> {
        let Site { depth, lane } = site;
        let decal = |surface, image: &Arc<Cutout>| match surface {
            Surface::Front => Quad::new(site.front(0.0), image),
            Surface::Side => {
                Quad::new(sheets::side_face(depth, lane), image).shaded(sheets::SIDE_SHADE)
            }
            Surface::Bracket => Quad::new(site.bracket(), image),
            Surface::Floor => Quad::new(site.level(0.0), image),
            Surface::Ceiling => Quad::new(site.level(1.0), image),
        };
        match self {
            Self::Decal(surface, image) => vec![decal(*surface, &art.image(*image))],
            Self::Lettering(surface, text) => {
                let letters = art.font().map(|font| inscription::lettering(text, font).into());
                letters.iter().map(|letters| decal(*surface, letters)).collect()
            }
            Self::Door(door) => models::door(site, door, art),
            Self::Leaves(door) => models::leaves(site, door, art),
            Self::Jamb => models::jamb(site, art),
            Self::Stairs { up, turns, wall } => {
                models::stairs(site, *up, *turns, &image_or_grey(art, *wall), art)
            }
            Self::Shaft { above, wall } => models::shaft(site, *above, &image_or_grey(art, *wall)),
            Self::Haze(look) => models::haze(site, *look, art),
            Self::Daylight => models::daylight(site, art),
            Self::Figure(figure) => {
                // Figures are lit as if a little nearer, so that the farthest can be made out.
                let z = f32::from(depth) + f32::from(figure.foot[2]) / 100.0;
                let gain = Some(Plane::at((z - 0.5).max(f32::from(depth))).gain);
                vec![Quad {
                    gain,
                    ..Quad::new(figure.shape(depth, lane, art), &art.image(figure.image))
                }]
            }
        }
    }
}
