//! Doors, stairs and holes, built of a few rectangles each.

use std::sync::Arc;

use aardwolf_crawl::Door;
use aardwolf_data::Cutout;

use super::{
    art::Art,
    bake::{Opening, Quad, Shape, Span},
    perspective::{Plane, mix},
    piece::{DoorLook, image_or_grey},
    sheets::SIDE_SHADE,
};

/// A cell of the view. Models measure from the middle of its near edge.
#[derive(Clone, Copy)]
pub(super) struct Site {
    pub depth: i8,
    pub lane: i8,
}

/// Half the width of a door's opening, and its height.
const DOORWAY: [f32; 2] = [0.38, 0.93];
/// The depths between which a door's frame stands.
const FRAME: Span = [0.44, 0.56];
/// The height of the eye, and how near to that a level surface is too thin to draw.
const EYE: f32 = 0.73;
const GRAZE: f32 = 0.08;

fn part(art: &Art, name: &str) -> Arc<Cutout> {
    image_or_grey(art, art.find(&format!("parts/{name}")))
}

/// One of four ways to flip a picture.
fn flipped(look: u8) -> [Span; 2] {
    [look & 1, look & 2].map(|flip| if flip == 0 { [0.0, 1.0] } else { [1.0, 0.0] })
}

impl Site {
    fn x(self, x: Span) -> Span {
        x.map(|x| x + f32::from(self.lane))
    }

    fn z(self, z: Span) -> Span {
        z.map(|z| z + f32::from(self.depth))
    }

    fn panel(self, x: Span, y: Span, z: f32) -> Shape {
        Shape::Front { x: self.x(x), y, z: z + f32::from(self.depth) }
    }

    /// The cell's whole cross-section, `z` into it.
    pub fn front(self, z: f32) -> Shape {
        self.panel([-0.5, 0.5], [1.0, 0.0], z)
    }

    /// A whole face, moved so that its middle is just clear of the middle of the cell's side.
    pub fn bracket(self) -> Shape {
        let middle = -0.55 * f32::from(self.lane.signum());
        self.panel([middle - 0.5, middle + 0.5], [1.0, 0.0], 0.5)
    }

    /// Its floor or ceiling, with the top of a picture far away.
    pub fn level(self, y: f32) -> Shape {
        Shape::Level { x: self.x([-0.5, 0.5]), z: self.z([1.0, 0.0]), y }
    }

    /// The faces of a block that can be seen. `y` runs downward.
    fn block(self, x: Span, y: Span, z: Span, image: &Arc<Cutout>) -> Vec<Quad> {
        let mut faces = vec![Quad::new(self.panel(x, y, z[0]), image)];
        let (x, z) = (self.x(x), self.z(z));
        let inner = [x[0], x[1]].into_iter().zip([x[0] > 0.0, x[1] < 0.0]).find(|edge| edge.1);
        faces.extend(inner.map(|(x, _)| Quad::new(Shape::Side { z, y, x }, image).shaded(0.7)));
        let level = [y[0], y[1]]
            .into_iter()
            .zip([y[0] < EYE - GRAZE, y[1] > EYE + GRAZE])
            .find(|edge| edge.1);
        faces.extend(level.map(|(y, _)| Quad::new(Shape::Level { x, z, y }, image)));
        faces
    }

    /// The inner walls and the far end of a hollow, seen through `opening`.
    fn lining(opening: Opening, y: Span, shade: Span, wall: &Arc<Cutout>) -> Vec<Quad> {
        let Opening { x, z, .. } = opening;
        // The middle of a wall's picture is the part without friezes and skirtings.
        let window = [[0.0, 1.0], [0.3, 0.3 + y[0] - y[1]]];
        let quad = |shape| Quad { window, shade, through: Some(opening), ..Quad::new(shape, wall) };
        let sides = x.map(|x| quad(Shape::Side { z, y, x }).shaded(SIDE_SHADE));
        [quad(Shape::Front { x, y, z: z[1] })].into_iter().chain(sides).collect()
    }
}

fn door_frame(site: Site, art: &Art) -> Vec<Quad> {
    let ([half, height], post) = (DOORWAY, part(art, "post"));
    let lintel = site.block([-half, half], [1.0, height], FRAME, &part(art, "lintel"));
    let posts = [[-0.5, -half], [half, 0.5]].map(|x| site.block(x, [1.0, 0.0], FRAME, &post));
    [lintel, posts.concat()].concat()
}

/// Lights what stands in the middle of a cell as its near edge is lit, so that it is not lost in
/// the dark three cells away.
fn lit_from_near(site: Site, mut quads: Vec<Quad>) -> Vec<Quad> {
    let gain = Plane::at(f32::from(site.depth) + 0.25).gain;
    quads.iter_mut().for_each(|quad| quad.gain = quad.gain.or(Some(gain)));
    quads
}

pub(super) fn door(site: Site, door: &DoorLook, art: &Art) -> Vec<Quad> {
    let mut quads = door_frame(site, art);
    if let Some(control) = door.control.filter(|_| site.depth > 0) {
        let place = site.panel([DOORWAY[0] - 0.005, 0.5], [0.7, 0.48], FRAME[0]);
        quads.push(Quad::new(place, &art.image(control)));
    }
    [lit_from_near(site, quads), leaves(site, door, art)].concat()
}

/// The parts of a door that move.
pub(super) fn leaves(site: Site, door: &DoorLook, art: &Art) -> Vec<Quad> {
    let [half, height] = DOORWAY;
    let mut panel = image_or_grey(art, door.panel);
    if door.smashed {
        panel = Arc::new(holed(&panel, &part(art, "breach")));
    }
    let shut = f32::from(door.shut) / f32::from(Door::SHUT);
    let [across, down] = flipped(door.flicker.unwrap_or(0));
    let leaf = |x: Span, y: Span, [u, v]: [Span; 2]| Quad {
        window: [u.map(|u| mix(across, u)), v.map(|v| mix(down, v))],
        gain: door.flicker.map(|_| 1.0),
        ..Quad::new(site.panel(x, y, 0.5), &panel)
    };
    let mut quads = Vec::new();
    match (door.shut, door.parts) {
        _ if door.smashed && site.depth == 0 => {}
        (0, _) => {}
        (_, true) => {
            let (inner, shown) = (half * (1.0 - shut), shut / 2.0);
            quads.push(leaf([-half, -inner], [height, 0.0], [[0.5 - shown, 0.5], [0.0, 1.0]]));
            quads.push(leaf([inner, half], [height, 0.0], [[0.5, 0.5 + shown], [0.0, 1.0]]));
        }
        (_, false) => {
            quads.push(leaf(
                [-half, half],
                [height, height * (1.0 - shut)],
                [[0.0, 1.0], [1.0 - shut, 1.0]],
            ));
        }
    }
    lit_from_near(site, quads)
}

/// `panel` without the pixels that `mask` has, stretched over it.
fn holed(panel: &Cutout, mask: &Cutout) -> Cutout {
    let (width, height) = (panel.picture.width(), panel.picture.height());
    let remains = |at: usize| {
        let (x, y) = (at % width, at / width);
        let hole = mask.pixel(x * mask.picture.width() / width, y * mask.picture.height() / height);
        panel.pixel(x, y).is_some() && hole.is_none()
    };
    Cutout { picture: panel.picture.clone(), opaque: Some(Vec::from_fn(width * height, remains)) }
}

pub(super) fn jamb(site: Site, art: &Art) -> Vec<Quad> {
    site.block([-0.08, 0.08], [1.0, 0.0], [0.9, 1.0], &part(art, "post"))
}

pub(super) fn daylight(site: Site, art: &Art) -> Vec<Quad> {
    let gain = Some(mix([Plane::at(site.depth.into()).gain, 1.0], 0.7));
    vec![Quad {
        gain,
        ..Quad::new(site.front(if site.depth == 0 { 0.5 } else { 0.0 }), &part(art, "daylight"))
    }]
}

pub(super) fn haze(site: Site, look: u8, art: &Art) -> Vec<Quad> {
    let (image, z) = (part(art, "haze"), if site.depth == 0 { 0.45 } else { 0.0 });
    let side = (site.lane != 0).then(|| super::sheets::side_face(site.depth, site.lane));
    let front = (site.lane == 0 || site.depth > 0).then(|| site.front(z));
    let gain = Some(mix([Plane::at(site.depth.into()).gain, 1.0], 0.4));
    let quad = |shape| Quad { window: flipped(look), gain, ..Quad::new(shape, &image) };
    side.into_iter().chain(front).map(quad).collect()
}

pub(super) fn shaft(site: Site, above: bool, wall: &Arc<Cutout>) -> Vec<Quad> {
    let (x, z) = (site.x([-0.42, 0.42]), site.z([0.08, 0.92]));
    let (level, y, shade) =
        if above { (1.0, [1.5, 1.0], [-1.5, 0.3]) } else { (0.0, [0.0, -0.5], [0.7, -0.7]) };
    Site::lining(Opening { x, z, y: level }, y, shade, wall)
}

/// A flight, laid out as seen from its foot and then turned.
struct Flight {
    site: Site,
    turns: u8,
}

impl Flight {
    /// A stretch across and along the flight, as spans of `x` and `z`.
    fn turned(&self, across: Span, along: Span) -> [Span; 2] {
        let back = |[a, b]: Span| [-b, -a];
        let along = along.map(|t| t - 0.5);
        let [x, z] = match self.turns {
            0 => [across, along],
            1 => [along, back(across)],
            2 => [back(across), back(along)],
            _ => [back(along), across],
        };
        [x, z.map(|z| z + 0.5)]
    }

    fn block(
        &self,
        across: Span,
        y: Span,
        along: Span,
        image: &Arc<Cutout>,
        shade: f32,
    ) -> Vec<Quad> {
        let [x, z] = self.turned(across, along);
        self.site.block(x, y, z, image).into_iter().map(|quad| quad.shaded(shade)).collect()
    }

    /// Handrails from one height to another, each with a post at its start.
    fn rails(&self, heights: Span, length: f32, metal: &Arc<Cutout>) -> Vec<Quad> {
        const PIECES: u8 = 40;
        let mut quads = Vec::new();
        for across in [[-0.47, -0.44], [0.44, 0.47]] {
            quads.extend(self.block(across, [heights[0] + 0.03, 0.0], [0.02, 0.05], metal, 1.0));
            for piece in (0..PIECES).map(f32::from) {
                let along = [piece, piece + 1.0].map(|end| 0.04 + 0.9 * end / f32::from(PIECES));
                let (y, shade) = (mix(heights, along[0]), 1.0 - 0.8 * along[0]);
                if along[0] < length {
                    quads.extend(self.block(across, [y, y - 0.035], along, metal, shade));
                }
            }
        }
        quads
    }
}

pub(super) fn stairs(site: Site, up: bool, turns: u8, wall: &Arc<Cutout>, art: &Art) -> Vec<Quad> {
    const LENGTH: Span = [0.06, 1.0];
    const WIDTH: Span = [-0.5, 0.5];
    let flight = Flight { site, turns };
    let (tread, riser) = (part(art, "tread"), part(art, "riser"));
    // The viewer who stands on a flight is over its steps, and sees only where the rails begin.
    let length = if site.depth == 0 && site.lane == 0 { 0.4 } else { 1.0 };
    let mut quads =
        flight.rails(if up { [0.36, 1.0] } else { [0.42, 0.06] }, length, &part(art, "rail"));
    if length < 1.0 {
        return quads;
    }
    let [x, z] = flight.turned(WIDTH, LENGTH);
    let opening = Opening { x: site.x(x), z: site.z(z), y: if up { 1.0 } else { 0.0 } };
    let (hollow, shade) = if up { ([1.5, 1.0], [-1.0, 0.3]) } else { ([0.0, -0.5], [0.0; 2]) };
    quads.extend(flight.block(WIDTH, [1.0, 0.0], [0.99, 1.0], wall, 0.0));
    quads.extend(Site::lining(opening, hollow, shade, wall));
    let steps: u8 = if up { 8 } else { 5 };
    for step in (0..steps).map(f32::from) {
        let along = [step, step + 1.0].map(|end| mix(LENGTH, end / f32::from(steps)));
        let fade = 1.0 - step / f32::from(steps);
        let [x, z] = flight.turned(WIDTH, along);
        let top = |y| Quad::new(Shape::Level { x: site.x(x), z: site.z(z), y }, &tread);
        if up {
            let (y, shade) = ([step + 1.0, step].map(|end| end * 0.095), mix([0.3, 1.0], fade));
            quads.extend(flight.block(WIDTH, y, along, &riser, shade));
            quads.extend((y[0] < EYE - GRAZE).then(|| top(y[0]).shaded(shade)));
        } else {
            // Real steps would drop out of sight at once, so these are shallow and the vault
            // comes down to meet them.
            quads.push(Quad { through: Some(opening), ..top(-0.008 * step).shaded(fade) });
            let y = [step, step + 1.0].map(|end| 1.0 - end * 0.1);
            quads.extend(flight.block(WIDTH, y, [along[0], 1.0], &riser, 0.9 * fade * fade));
        }
    }
    quads
}
