//! The basic solids.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

use super::{Number, Place, Shape, cos, shape::Bounds, sin, v};

/// A sphere about the origin.
pub fn ball(radius: impl Number) -> Shape {
    let radius = radius.get();
    centred(Vec3::splat(radius), move |p| p.length_squared().sqrt() - radius)
}

/// An ellipsoid about the origin, by its three radii.
pub fn egg(x: impl Number, y: impl Number, z: impl Number) -> Shape {
    let radii = v(x, y, z);
    let least = radii.min_element();
    centred(radii, move |p| ((p / radii).length_squared().sqrt() - 1.0) * least)
}

/// A box about the origin, by its full sizes, with edges rounded to the radius `round`.
pub fn block(x: impl Number, y: impl Number, z: impl Number, round: impl Number) -> Shape {
    let (half, round) = (v(x, y, z) / 2.0, round.get());
    centred(half, move |p| {
        let past = p.abs() - half + round;
        past.max(Vec3::ZERO).length_squared().sqrt() + past.max_element().min(0.0) - round
    })
}

/// An upright cylinder about the origin.
pub fn drum(radius: impl Number, height: impl Number) -> Shape {
    let (radius, half) = (radius.get(), height.get() / 2.0);
    centred(v(radius, half, radius), move |p| (length(p.xz()) - radius).max(p.y.abs() - half))
}

/// A cone with flat ends that stands on the origin, by its radii.
pub fn cone(bottom: impl Number, top: impl Number, height: impl Number) -> Shape {
    let (bottom, top, height) = (bottom.get(), top.get(), height.get());
    let (widest, outward) = (bottom.max(top), vec2(height, bottom - top).normalize());
    Shape::new(v(-widest, 0, -widest), v(widest, height, widest), move |p| {
        vec2(length(p.xz()) - bottom, p.y).dot(outward).max(-p.y).max(p.y - height)
    })
}

/// A torus that lies flat about the origin. `tube` is the radius of its section.
pub fn ring(radius: impl Number, tube: impl Number) -> Shape {
    let (radius, tube) = (radius.get(), tube.get());
    let half = v(radius + tube, tube, radius + tube);
    centred(half, move |p| length(vec2(length(p.xz()) - radius, p.y)) - tube)
}

/// A tapering bar with round ends, by its radius at each.
pub fn rod(from: Vec3, to: Vec3, start: impl Number, end: impl Number) -> Shape {
    let (start, end, span) = (start.get(), end.get(), from.distance(to).max(0.01));
    let widest = start.max(end);
    let upright = Shape::new(Vec3::splat(-widest), v(widest, span + widest, widest), move |p| {
        let y = p.y.clamp(0.0, span);
        (p - Vec3::Y * y).length_squared().sqrt() - (start + (end - start) * y / span)
    });
    upright.along(to - from).moved(from)
}

/// A cylinder with flat ends.
pub fn pipe(from: Vec3, to: Vec3, radius: impl Number) -> Shape {
    drum(radius, from.distance(to)).along(to - from).moved(from.midpoint(to))
}

/// A round bar bent through `points`, tapering from the radius `start` to `end`.
pub fn wire(points: &[Vec3], start: impl Number, end: impl Number) -> Shape {
    let step = (end.get() - start.get()) / (points.len() - 1) as f32;
    let radius = |n: usize| start.get() + step * n as f32;
    let link = |n: usize| rod(points[n], points[n + 1], radius(n), radius(n + 1));
    (1..points.len() - 1).map(link).fold(link(0), |bar, next| bar.blend(next, 0))
}

/// A flat polygon that faces the viewer, by its corners as `(x, y)`.
pub fn slab<N: Number>(corners: &[(N, N)], thickness: impl Number) -> Shape {
    let (polygon, half) = (Polygon::new(corners.iter().copied()), thickness.get() / 2.0);
    let Bounds { min, max } = polygon.bounds();
    let field = move |p: Vec3| polygon.distance(p.xy()).max(p.z.abs() - half);
    Shape::new(min.with_z(-half), max.with_z(half), field)
}

/// An outline of `(radius, y)` spun about the upright axis. It should start and end on the axis.
pub fn lathe<N: Number>(outline: &[(N, N)]) -> Shape {
    // With its mirror image, so that the axis is not taken for a surface.
    let right = outline.iter().map(|&(radius, y)| (radius.get(), y.get()));
    let polygon = Polygon::new(right.clone().chain(right.rev().map(|(radius, y)| (-radius, y))));
    let Bounds { min, max } = polygon.bounds();
    let field = move |p: Vec3| polygon.distance(vec2(length(p.xz()), p.y));
    Shape::new(min.with_z(min.x), max.with_z(max.x), field)
}

/// A gear wheel that faces the viewer, with a hole for its axle.
pub fn cog(radius: impl Number, teeth: u8, thickness: impl Number) -> Shape {
    const TOOTH: [(f32, f32); 4] = [(-0.3, 0.72), (-0.2, 1.0), (0.2, 1.0), (0.3, 0.72)];
    let (radius, pitch) = (radius.get(), 360.0 / f32::from(teeth));
    let corner = |tooth: u8, (turn, reach): (f32, f32)| {
        let angle = (f32::from(tooth) + turn) * pitch;
        (sin(angle) * reach * radius, cos(angle) * reach * radius)
    };
    let corners: Vec<_> = (0..teeth).flat_map(|n| TOOTH.map(|part| corner(n, part))).collect();
    slab(&corners, thickness).cut(drum(radius * 0.27, thickness.get() * 3.0).pitch(90))
}

fn centred(half: Vec3, field: impl Fn(Vec3) -> f32 + Send + Sync + 'static) -> Shape {
    Shape::new(-half, half, field)
}

/// The processor's square root is exact, and much faster here than the one that `glam` calls.
fn length(vector: Vec2) -> f32 {
    vector.length_squared().sqrt()
}

struct Polygon(Vec<Vec2>);

impl Polygon {
    fn new<N: Number>(corners: impl Iterator<Item = (N, N)>) -> Self {
        Self(corners.map(|(x, y)| vec2(x.get(), y.get())).collect())
    }

    fn bounds(&self) -> Bounds {
        Bounds::around(self.0.iter().map(|corner| corner.extend(0.0)))
    }

    fn distance(&self, point: Vec2) -> f32 {
        let (mut least, mut inside) = (f32::INFINITY, false);
        let mut from = self.0[self.0.len() - 1];
        for &to in &self.0 {
            let (edge, offset) = (to - from, point - from);
            let share = (offset.dot(edge) / edge.length_squared().max(1e-9)).clamp(0.0, 1.0);
            least = least.min((offset - edge * share).length_squared());
            let level = (from.y > point.y) != (to.y > point.y);
            inside ^= level && (edge.perp_dot(offset) > 0.0) == (edge.y > 0.0);
            from = to;
        }
        if inside { -least.sqrt() } else { least.sqrt() }
    }
}
