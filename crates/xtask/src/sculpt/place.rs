//! Moving, turning and scaling.

use glam::{Affine3A, Quat, Vec3};

/// A length or an angle, so that models can be written without decimal points.
pub trait Number: Copy {
    /// The value.
    fn get(self) -> f32;
}

impl<T: Into<f64> + Copy> Number for T {
    fn get(self) -> f32 {
        self.into() as f32
    }
}

/// A point or a direction.
pub fn v(x: impl Number, y: impl Number, z: impl Number) -> Vec3 {
    Vec3::new(x.get(), y.get(), z.get())
}

/// The sine of an angle in degrees, the same on every machine.
pub fn sin(degrees: impl Number) -> f32 {
    libm::sinf(degrees.get().to_radians())
}

/// The cosine of an angle in degrees, the same on every machine.
pub fn cos(degrees: impl Number) -> f32 {
    libm::cosf(degrees.get().to_radians())
}

/// Anything that can be put somewhere. Turns and scales are about the origin.
pub trait Place: Sized {
    /// Applies `transform` after those already applied.
    fn placed(self, transform: Affine3A) -> Self;

    /// Moves by `offset`.
    fn moved(self, offset: Vec3) -> Self {
        self.placed(Affine3A::from_translation(offset))
    }

    /// Moves by `x`, `y`, `z`.
    fn at(self, x: impl Number, y: impl Number, z: impl Number) -> Self {
        self.moved(v(x, y, z))
    }

    /// Tips the top toward the viewer.
    fn pitch(self, degrees: impl Number) -> Self {
        self.placed(Affine3A::from_rotation_x(degrees.get().to_radians()))
    }

    /// Turns the front to the viewer's right.
    fn yaw(self, degrees: impl Number) -> Self {
        self.placed(Affine3A::from_rotation_y(degrees.get().to_radians()))
    }

    /// Tips the top to the viewer's left.
    fn roll(self, degrees: impl Number) -> Self {
        self.placed(Affine3A::from_rotation_z(degrees.get().to_radians()))
    }

    /// Turns so that what pointed up points along `direction`.
    fn along(self, direction: Vec3) -> Self {
        let direction = direction.normalize_or(Vec3::Y);
        self.placed(Affine3A::from_quat(Quat::from_rotation_arc(Vec3::Y, direction)))
    }

    /// Scales evenly.
    fn scaled(self, factor: impl Number) -> Self {
        self.stretched(factor, factor, factor)
    }

    /// Scales each axis by its own factor. A negative one mirrors.
    fn stretched(self, x: impl Number, y: impl Number, z: impl Number) -> Self {
        self.placed(Affine3A::from_scale(v(x, y, z)))
    }
}

impl Place for Vec3 {
    fn placed(self, transform: Affine3A) -> Self {
        transform.transform_point3(self)
    }
}

impl Place for Affine3A {
    fn placed(self, transform: Affine3A) -> Self {
        transform * self
    }
}
