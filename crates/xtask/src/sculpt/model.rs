//! Shapes with materials, gathered into things.

use std::sync::Arc;

use glam::{Affine3A, Vec3};

use super::{Material, Place, Shape, shape::Bounds};

/// Any number of painted shapes that move together.
#[derive(Clone, Default)]
pub struct Model {
    pub(super) parts: Vec<Part>,
}

#[derive(Clone)]
pub(super) struct Part {
    pub shape: Shape,
    paint: Arc<dyn Fn(Vec3) -> Material + Send + Sync>,
    /// Leads back to where the part was when painted, so that patterns travel with it.
    to_painted: Affine3A,
}

impl Part {
    pub fn material(&self, point: Vec3) -> Material {
        (self.paint)(point.placed(self.to_painted))
    }
}

impl Model {
    /// Nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a shape of one material.
    pub fn with(self, material: Material, shape: Shape) -> Self {
        self.painted(shape, move |_| material)
    }

    /// Adds a shape and its mirror image on the other side.
    pub fn pair(self, material: Material, shape: Shape) -> Self {
        self.and(Self::new().with(material, shape).both_sides())
    }

    /// Adds a shape whose material depends on the point of its surface.
    pub fn painted(
        mut self,
        shape: Shape,
        paint: impl Fn(Vec3) -> Material + Send + Sync + 'static,
    ) -> Self {
        self.parts.push(Part { shape, paint: Arc::new(paint), to_painted: Affine3A::IDENTITY });
        self
    }

    /// Adds all of `other`.
    pub fn and(mut self, other: Self) -> Self {
        self.parts.extend(other.parts);
        self
    }

    /// Itself and its mirror image.
    pub fn both_sides(self) -> Self {
        self.clone().and(self.stretched(-1, 1, 1))
    }

    /// `count` copies, evenly around the upright axis.
    pub fn around(self, count: u8) -> Self {
        (0..count).map(|n| self.clone().yaw(360.0 * f32::from(n) / f32::from(count))).collect()
    }

    /// Replaces every material with what `change` makes of it.
    pub fn repainted(
        mut self,
        change: impl Fn(Material) -> Material + Copy + Send + Sync + 'static,
    ) -> Self {
        for part in &mut self.parts {
            let paint = part.paint.clone();
            part.paint = Arc::new(move |point| change(paint(point)));
        }
        self
    }

    /// Whether it has no shapes.
    pub fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    /// A box that holds it all, with some room to spare.
    pub fn bounds(&self) -> Bounds {
        Bounds::around(self.parts.iter().flat_map(|part| part.shape.corners()))
    }
}

impl Place for Model {
    fn placed(self, transform: Affine3A) -> Self {
        let back = transform.inverse();
        let place = |part: Part| Part {
            shape: part.shape.placed(transform),
            to_painted: part.to_painted * back,
            paint: part.paint,
        };
        Self { parts: self.parts.into_iter().map(place).collect() }
    }
}

impl FromIterator<Model> for Model {
    fn from_iter<I: IntoIterator<Item = Model>>(models: I) -> Self {
        models.into_iter().fold(Self::new(), Self::and)
    }
}
