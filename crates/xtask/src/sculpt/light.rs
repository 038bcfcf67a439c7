//! How bright a point of a surface is.

use glam::Vec3;

use super::{Material, Model, material::Finish};

/// Toward the key light: above the viewer's left shoulder.
const KEY: Vec3 = Vec3::new(-0.48, 0.6, 0.64);
/// Halfway between the key light and the viewer.
const GLINT: Vec3 = Vec3::new(-0.265, 0.331, 0.906);
/// Toward the rim light: behind and to the right.
const RIM: Vec3 = Vec3::new(0.9, 0.1, -0.42);

/// From 0 to 1. `enclosure`, also from 0 to 1, is how much nearby shapes shut out stray light.
pub fn brightness(material: Material, normal: Vec3, shadowed: bool, enclosure: f32) -> f32 {
    let lit = if shadowed { 0.45 } else { 1.0 };
    let key = (normal.dot(KEY) * 0.8 + 0.2).max(0.0) * lit;
    let rim = (normal.dot(RIM) - 0.25).max(0.0);
    let ambient = 0.26 - 0.2 * enclosure;
    match material.finish {
        Finish::Matt => ambient + 0.7 * key + 0.3 * rim,
        Finish::Polished => {
            let glint = ((normal.dot(GLINT) - 0.93) / 0.07).max(0.0) * lit * lit;
            ambient + 0.55 * key * (0.4 + 0.6 * key) + 0.55 * rim + 0.25 * glint + 0.04
        }
        Finish::Glowing => normal.z * normal.z,
    }
}

/// Whether a part of `model` hides the key light from `point`.
pub fn is_shadowed(model: &Model, point: Vec3, normal: Vec3, clearance: f32) -> bool {
    let start = point + normal * clearance;
    model.parts.iter().any(|part| {
        let blocked = part.shape.hit(start, KEY, clearance, f32::INFINITY);
        blocked.is_some_and(|t| part.material(start + KEY * t).finish != Finish::Glowing)
    })
}
