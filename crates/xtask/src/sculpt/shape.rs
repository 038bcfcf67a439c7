//! Solids as distance fields, and the ways to combine them.

use std::sync::Arc;

use glam::{Affine3A, BVec3, Vec3};

use super::{Number, Place};

/// A box along the axes.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    /// The lowest corner.
    pub min: Vec3,
    /// The highest corner.
    pub max: Vec3,
}

impl Bounds {
    /// The least box that holds `points`.
    pub fn around(points: impl IntoIterator<Item = Vec3>) -> Self {
        let empty = Self { min: Vec3::INFINITY, max: Vec3::NEG_INFINITY };
        points.into_iter().fold(empty, |b, p| Self { min: b.min.min(p), max: b.max.max(p) })
    }

    /// The middle.
    pub fn centre(self) -> Vec3 {
        (self.min + self.max) / 2.0
    }

    fn corners(self) -> [Vec3; 8] {
        let high = |n: usize| BVec3::new(n & 1 != 0, n & 2 != 0, n & 4 != 0);
        std::array::from_fn(|n| Vec3::select(high(n), self.max, self.min))
    }

    fn grown(self, margin: f32) -> Self {
        Self { min: self.min - margin, max: self.max + margin }
    }
}

/// A solid. Rays are traced in its own space, so any placement is exact and costs nothing.
#[derive(Clone)]
pub struct Shape {
    field: Arc<dyn Fn(Vec3) -> f32 + Send + Sync>,
    bounds: Bounds,
    placement: Affine3A,
    inverse: Affine3A,
}

/// How near a ray must come to touch.
const CONTACT: f32 = 0.02;

impl Shape {
    /// A solid between the corners `min` and `max`. `field` gives a point's distance from the
    /// surface, negative inside; it may understate it.
    pub fn new(min: Vec3, max: Vec3, field: impl Fn(Vec3) -> f32 + Send + Sync + 'static) -> Self {
        let bounds = Bounds { min, max }.grown(2.0 * CONTACT);
        let unmoved = Affine3A::IDENTITY;
        Self { field: Arc::new(field), bounds, placement: unmoved, inverse: unmoved }
    }

    /// Joins `other` on, with a fillet about `softness` wide.
    pub fn blend(self, other: Self, softness: impl Number) -> Self {
        let softness = softness.get().max(CONTACT);
        let bounds = Bounds::around(self.corners().into_iter().chain(other.corners()));
        self.combine(other, bounds.grown(softness / 4.0), move |a, b| {
            let overlap = (softness - (a - b).abs()).max(0.0);
            a.min(b) - overlap * overlap / (4.0 * softness)
        })
    }

    /// Takes `other` away.
    pub fn cut(self, other: Self) -> Self {
        let bounds = Bounds::around(self.corners());
        self.combine(other, bounds, |a, b| a.max(-b))
    }

    /// Keeps what is also within `other`.
    pub fn within(self, other: Self) -> Self {
        let (own, others) = (Bounds::around(self.corners()), Bounds::around(other.corners()));
        let bounds = Bounds { min: own.min.max(others.min), max: own.max.min(others.max) };
        self.combine(other, bounds, f32::max)
    }

    fn combine(
        self,
        other: Self,
        bounds: Bounds,
        rule: impl Fn(f32, f32) -> f32 + Send + Sync + 'static,
    ) -> Self {
        let (a, b) = (self.placed_field(), other.placed_field());
        Self::new(bounds.min, bounds.max, move |point| rule(a(point), b(point)))
    }

    fn placed_field(self) -> impl Fn(Vec3) -> f32 + Send + Sync {
        let axes = self.placement.matrix3;
        let least_scale = axes.x_axis.length().min(axes.y_axis.length()).min(axes.z_axis.length());
        move |point| (self.field)(self.inverse.transform_point3(point)) * least_scale
    }

    /// The corners of a box around the solid.
    pub(super) fn corners(&self) -> [Vec3; 8] {
        self.bounds.corners().map(|corner| corner.placed(self.placement))
    }

    /// The least `t` within `near..far` for which `origin + t * direction` is on the solid.
    pub(super) fn hit(&self, origin: Vec3, direction: Vec3, near: f32, far: f32) -> Option<f32> {
        const STEPS: usize = 64;
        let origin = self.inverse.transform_point3(origin);
        let direction = self.inverse.transform_vector3(direction);
        let (a, b) =
            ((self.bounds.min - origin) / direction, (self.bounds.max - origin) / direction);
        let (mut t, end) = (a.min(b).max_element().max(near), a.max(b).min_element().min(far));
        let pace = 1.0 / direction.length_squared().sqrt();
        for _ in 0..STEPS {
            if t >= end {
                break;
            }
            let distance = (self.field)(origin + direction * t);
            if distance < CONTACT {
                return Some(t);
            }
            t += distance * pace;
        }
        None
    }

    /// The way that the surface faces at `point`.
    pub(super) fn normal(&self, point: Vec3) -> Vec3 {
        let point = self.inverse.transform_point3(point);
        let slope = Vec3::AXES
            .map(|axis| (self.field)(point + axis * 0.1) - (self.field)(point - axis * 0.1));
        (self.inverse.matrix3.transpose() * Vec3::from(slope)).normalize_or(Vec3::Z)
    }
}

impl Place for Shape {
    fn placed(self, transform: Affine3A) -> Self {
        let placement = transform * self.placement;
        Self { placement, inverse: placement.inverse(), ..self }
    }
}
