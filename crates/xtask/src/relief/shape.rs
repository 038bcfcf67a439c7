//! Flat shapes as signed distances, joined with `|`, intersected with `&` and cut with `-`.

use std::{
    f32::consts::TAU,
    ops::{BitAnd, BitOr, Sub},
    rc::Rc,
};

use glam::{Vec2, vec2};

/// A position, whole or fractional.
pub trait Point: Copy {
    /// The position in pixels.
    fn vec(self) -> Vec2;
}

impl Point for (i32, i32) {
    fn vec(self) -> Vec2 {
        vec2(self.0 as f32, self.1 as f32)
    }
}

impl Point for Vec2 {
    fn vec(self) -> Vec2 {
        self
    }
}

/// The column and row of the pixel that `at` lies in.
pub fn pixel(at: Vec2) -> (i32, i32) {
    (at.x.floor() as i32, at.y.floor() as i32)
}

/// The point `radius` from `centre`, `turns` of a circle clockwise from straight up.
pub fn around(centre: impl Point, radius: f32, turns: f32) -> Vec2 {
    centre.vec() + radius * vec2(libm::sinf(turns * TAU), -libm::cosf(turns * TAU))
}

/// An area that knows how far any point is from its edge.
#[derive(Clone)]
pub struct Shape {
    distance: Rc<dyn Fn(Vec2) -> f32>,
    pub(super) min: Vec2,
    pub(super) max: Vec2,
}

impl Shape {
    /// A shape within the corners `min` and `max`, whose `distance` is negative inside.
    pub fn new(min: Vec2, max: Vec2, distance: impl Fn(Vec2) -> f32 + 'static) -> Self {
        Self { distance: Rc::new(distance), min, max }
    }

    /// How far `at` is inside the edge; negative outside.
    pub fn depth(&self, at: Vec2) -> f32 {
        -(self.distance)(at)
    }

    /// Larger by `margin` all round, or smaller if that is negative.
    pub fn grown(&self, margin: f32) -> Self {
        let shape = self.clone();
        Self::new(self.min - margin, self.max + margin, move |at| -shape.depth(at) - margin)
    }

    /// A band of this `width` around the outside.
    pub fn border(&self, width: f32) -> Self {
        self.grown(width) - self.clone()
    }

    /// The same, `by` further right and down.
    pub fn moved(&self, by: impl Point) -> Self {
        let (shape, by) = (self.clone(), by.vec());
        Self::new(self.min + by, self.max + by, move |at| -shape.depth(at - by))
    }

    /// Together with its mirror image in the upright line at `x`.
    pub fn mirrored(&self, x: i32) -> Self {
        let (shape, flip) = (self.clone(), move |at: Vec2| vec2(2.0 * x as f32 - at.x, at.y));
        let (a, b) = (flip(self.min), flip(self.max));
        self.clone() | Self::new(a.min(b), a.max(b), move |at| -shape.depth(flip(at)))
    }

    /// With its edge pushed in and out by up to `amount`.
    pub fn ragged(&self, amount: f32, seed: i32) -> Self {
        let shape = self.clone();
        Self::new(self.min - amount, self.max + amount, move |at| {
            amount * super::noise::smooth(at, (4, 4), seed) - shape.depth(at)
        })
    }
}

impl BitOr for Shape {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        let (min, max) = (self.min.min(other.min), self.max.max(other.max));
        Self::new(min, max, move |at| -self.depth(at).max(other.depth(at)))
    }
}

impl BitAnd for Shape {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        let (min, max) = (self.min.max(other.min), self.max.min(other.max));
        Self::new(min, max, move |at| -self.depth(at).min(other.depth(at)))
    }
}

impl Sub for Shape {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.min, self.max, move |at| other.depth(at).max(-self.depth(at)))
    }
}

/// All of `shapes` as one.
pub fn union(shapes: impl IntoIterator<Item = Shape>) -> Shape {
    let nothing = || Shape::new(Vec2::ZERO, Vec2::ZERO, |_| f32::MAX);
    shapes.into_iter().reduce(BitOr::bitor).unwrap_or_else(nothing)
}

/// A rectangle from its top left corner.
pub fn rect(x: i32, y: i32, width: i32, height: i32) -> Shape {
    let (min, max) = ((x, y).vec(), (x + width, y + height).vec());
    Shape::new(min, max, move |at| {
        let beyond = (min - at).max(at - max);
        beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
    })
}

/// A rectangle with corners of this `radius`.
pub fn rounded(x: i32, y: i32, width: i32, height: i32, radius: i32) -> Shape {
    rect(x + radius, y + radius, width - 2 * radius, height - 2 * radius).grown(radius as f32)
}

/// Rows right across a canvas this wide, with no edge at either end.
pub fn stripe(y: i32, height: i32, width: i32) -> Shape {
    let (min, max) = ((0, y).vec(), (width, y + height).vec());
    Shape::new(min, max, move |at| (min.y - at.y).max(at.y - max.y))
}

/// A filled circle.
pub fn disc(centre: impl Point, radius: f32) -> Shape {
    let centre = centre.vec();
    Shape::new(centre - radius, centre + radius, move |at| at.distance(centre) - radius)
}

/// The band between two circles.
pub fn ring(centre: impl Point, inner: f32, outer: f32) -> Shape {
    disc(centre, outer) - disc(centre, inner)
}

/// A filled ellipse.
pub fn oval(centre: impl Point, across: f32, down: f32) -> Shape {
    let (centre, radii) = (centre.vec(), vec2(across, down));
    Shape::new(centre - radii, centre + radii, move |at| {
        (((at - centre) / radii).length() - 1.0) * radii.min_element()
    })
}

/// A rectangle whose top is a half circle.
pub fn arch(x: i32, y: i32, width: i32, height: i32) -> Shape {
    rounded(x, y, width, height + width, width / 2) & rect(x - 9, y - 9, width + 18, height + 9)
}

fn edge_distance(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = (at - from).dot(to - from) / from.distance_squared(to).max(1e-6);
    at.distance(from.lerp(to, along.clamp(0.0, 1.0)))
}

/// A line of this `width` through `points`, with round ends.
pub fn line(points: &[impl Point], width: f32) -> Shape {
    let points: Vec<_> = points.iter().map(|point| point.vec()).collect();
    let min = points.iter().copied().fold(Vec2::MAX, Vec2::min);
    let max = points.iter().copied().fold(Vec2::MIN, Vec2::max);
    let path = Shape::new(min, max, move |at| {
        points.windows(2).map(|ends| edge_distance(at, ends[0], ends[1])).fold(f32::MAX, f32::min)
    });
    path.grown(width / 2.0)
}

/// A line one pixel wide through the pixels at `points`.
pub fn scratch(points: &[(i32, i32)]) -> Shape {
    line(points, 1.05).moved(Vec2::splat(0.5))
}

/// A line along the radius of a circle, at the angle that [`around`] takes.
pub fn spoke(centre: impl Point, inner: f32, outer: f32, turns: f32, width: f32) -> Shape {
    line(&[around(centre, inner, turns), around(centre, outer, turns)], width)
}

/// `count` evenly spaced [`spoke`]s, the first `phase` of a step from straight up.
pub fn spokes(centre: impl Point, reach: (f32, f32), count: i32, phase: f32, width: f32) -> Shape {
    union(
        (0..count)
            .map(|n| spoke(centre, reach.0, reach.1, (n as f32 + phase) / count as f32, width)),
    )
}

/// The inside of a closed outline.
pub fn polygon(corners: &[impl Point]) -> Shape {
    let closed: Vec<_> = corners.iter().chain(corners.first()).map(|point| point.vec()).collect();
    let outline = line(&closed, 0.0);
    Shape::new(outline.min, outline.max, move |at| {
        let crossed = closed.windows(2).filter(|ends| {
            let (a, b) = (ends[0], ends[1]);
            (a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x)
        });
        outline.depth(at) * if crossed.count() % 2 == 1 { 1.0 } else { -1.0 }
    })
}

/// A toothed disc, with the first tooth `phase` of a step from straight up.
pub fn cog(centre: impl Point, radius: f32, teeth: i32, phase: f32) -> Shape {
    let pitch = TAU * radius / teeth as f32;
    let root = radius - (0.36 * pitch).max(2.0);
    let tooth = |n: i32| {
        let corner =
            |reach, side: f32| around(centre, reach, (n as f32 + phase + side) / teeth as f32);
        [corner(root, -0.3), corner(radius, -0.18), corner(radius, 0.18), corner(root, 0.3)]
    };
    polygon(&(0..teeth).flat_map(tooth).collect::<Vec<_>>())
}
