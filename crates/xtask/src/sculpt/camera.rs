//! Models to pixels.

use glam::{Vec2, Vec3, vec2};

use super::{Cutout, Material, Model, Number, Place, light, material::Finish, shape::Bounds};
use crate::PIXEL_HEIGHT;

/// Rays along each side of a pixel.
const RAYS: i32 = 3;
/// How many of a pixel's rays must hit for it to be drawn.
const COVERED: usize = 3;
/// A step in depth, in pixels, that earns a line.
const DEPTH_BREAK: f32 = 2.5;
const NEIGHBOURS: [(i32, i32); 4] = [(0, -1), (-1, 0), (1, 0), (0, 1)];

/// Looks along `-z`. To see a model from elsewhere, turn the model.
#[derive(Clone, Copy, Debug)]
pub struct Camera {
    width: i32,
    height: i32,
    target: Vec3,
    zoom: f32,
    /// One over the eye's distance from the target: 0 for parallel rays.
    spread: f32,
}

/// What a ray met.
#[derive(Clone, Copy)]
struct Hit {
    part: usize,
    point: Vec3,
}

/// What a pixel shows.
#[derive(Clone, Copy)]
struct Surface {
    part: usize,
    point: Vec3,
    normal: Vec3,
    material: Material,
}

impl Camera {
    /// Parallel rays, the origin in the middle, a unit to a pixel's width, and pixels as tall
    /// as the game shows them.
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, target: Vec3::ZERO, zoom: 1.0, spread: 0.0 }
    }

    /// Puts `target` in the middle of the picture.
    pub fn looking_at(self, target: Vec3) -> Self {
        Self { target, ..self }
    }

    /// Makes a unit `zoom` pixels wide.
    pub fn zoomed(self, zoom: impl Number) -> Self {
        Self { zoom: zoom.get(), ..self }
    }

    /// Sees in perspective from `distance` in front of the target. The model must not reach the eye.
    pub fn perspective(self, distance: impl Number) -> Self {
        Self { spread: 1.0 / distance.get(), ..self }
    }

    /// Lights and outlines `model`.
    pub fn render(&self, model: &Model) -> Cutout {
        let model = model.clone().moved(-self.target);
        let hits = self.trace(&model);
        let surfaces: Vec<_> = (0..self.width * self.height)
            .map(|at| self.surface(&model, &hits, at % self.width, at / self.width))
            .collect();
        let surface = |x: i32, y: i32| {
            let inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
            inside.then(|| surfaces[(y * self.width + x) as usize])?
        };
        Cutout::from_fn(self.width, self.height, |x, y| {
            let solid = |(right, down): (i32, i32)| {
                surface(x + right, y + down).filter(|s| s.material.finish != Finish::Glowing)
            };
            match surface(x, y) {
                Some(own) => Some(self.shade(&model, own, solid)),
                None => NEIGHBOURS.into_iter().find_map(solid).map(|s| s.material.colour(0.0)),
            }
        })
    }

    /// The nearest hit of every ray, row by row. Each part is only tried within its own box.
    fn trace(&self, model: &Model) -> Vec<Option<Hit>> {
        let size = vec2(self.width as f32, self.height as f32) * RAYS as f32;
        let density = vec2(1.0, -1.0 / PIXEL_HEIGHT) * self.zoom * RAYS as f32;
        let project = |p: Vec3| p.truncate() / (1.0 - p.z * self.spread) * density + size / 2.0;
        let mut hits: Vec<Option<Hit>> = vec![None; (size.x * size.y) as usize];
        for (part, shape) in model.parts.iter().map(|part| &part.shape).enumerate() {
            let seen = Bounds::around(shape.corners().map(|corner| project(corner).extend(0.0)));
            let [from, to] =
                [seen.min, seen.max + 1.0].map(|p| p.truncate().clamp(Vec2::ZERO, size));
            for y in from.y as usize..to.y as usize {
                for x in from.x as usize..to.x as usize {
                    let across = (vec2(x as f32, y as f32) + 0.5 - size / 2.0) / density;
                    let (origin, way) = (across.extend(0.0), (across * self.spread).extend(-1.0));
                    let hit = &mut hits[y * size.x as usize + x];
                    let far = hit.map_or(f32::INFINITY, |hit| -hit.point.z);
                    if let Some(t) = shape.hit(origin, way, f32::NEG_INFINITY, far) {
                        *hit = Some(Hit { part, point: origin + way * t });
                    }
                }
            }
        }
        hits
    }

    /// The surface that most of a pixel's rays met. Colours are never mixed.
    fn surface(&self, model: &Model, hits: &[Option<Hit>], x: i32, y: i32) -> Option<Surface> {
        // The middle ray comes last, so that it wins ties.
        let met: Vec<_> = [0, 2, 6, 8, 1, 3, 5, 7, 4]
            .into_iter()
            .filter_map(|n| {
                hits[((y * RAYS + n / RAYS) * self.width * RAYS + x * RAYS + n % RAYS) as usize]
            })
            .map(|hit| (hit, model.parts[hit.part].material(hit.point)))
            .collect();
        if met.len() < COVERED {
            return None;
        }
        let &(Hit { part, point }, material) = met.iter().max_by_key(|(hit, material)| {
            let alike = met.iter().filter(|other| other.0.part == hit.part && other.1 == *material);
            // Small lights, such as eyes, must not vanish between pixels.
            alike.count() * if material.finish == Finish::Glowing { 2 } else { 1 }
        })?;
        Some(Surface { part, point, normal: model.parts[part].shape.normal(point), material })
    }

    /// `nearby` gives the solid surface that many pixels right and down.
    fn shade(
        &self,
        model: &Model,
        own: Surface,
        nearby: impl Fn((i32, i32)) -> Option<Surface>,
    ) -> u8 {
        const SURROUNDINGS: [(i32, i32); 8] =
            [(-2, -2), (0, -3), (2, -2), (-3, 0), (3, 0), (-2, 2), (0, 3), (2, 2)];
        if own.material.finish == Finish::Glowing {
            return own.material.colour(light::brightness(own.material, own.normal, false, 0.0));
        }
        let towering = |offset| {
            nearby(offset)
                .is_some_and(|other| (other.point - own.point).dot(own.normal) * self.zoom > 1.0)
        };
        let enclosure = SURROUNDINGS.into_iter().filter(|&offset| towering(offset)).count();
        let shadowed = light::is_shadowed(model, own.point, own.normal, 0.7 / self.zoom);
        let brightness =
            light::brightness(own.material, own.normal, shadowed, enclosure as f32 / 8.0);
        let behind_edge = NEIGHBOURS.into_iter().filter_map(&nearby).any(|other| {
            let step = (other.point.z - own.point.z) * self.zoom;
            step > DEPTH_BREAK * if other.part == own.part { 3.0 } else { 1.0 }
        });
        own.material.colour(if behind_edge { brightness * 0.45 } else { brightness })
    }
}

#[cfg(test)]
mod tests {
    use crate::sculpt::*;

    #[test]
    fn a_ball_is_squat_outlined_and_lit_from_the_upper_left() {
        let cutout = Camera::new(32, 32).render(&Model::new().with(STONE, ball(12)));
        assert_eq!((0..32).filter_map(|x| cutout.get(x, 16)).count(), 24 + 2);
        assert_eq!((0..32).filter_map(|y| cutout.get(16, y)).count(), 20 + 2);
        let step = |x, y| STONE.ramp.iter().position(|&colour| Some(colour) == cutout.get(x, y));
        assert_eq!(step(3, 16), Some(0));
        assert!(step(11, 11) > step(20, 20));
    }

    #[test]
    fn the_nearer_part_shows_except_where_it_is_cut_away() {
        let (red, green) = (Material::glowing(&[32]), Material::glowing(&[96]));
        let washer = block(12, 12, 2, 0).cut(ball(3)).at(0, 0, 9);
        let cutout =
            Camera::new(16, 16).render(&Model::new().with(red, washer).with(green, ball(5)));
        assert_eq!([1, 4, 8].map(|x| cutout.get(x, 8)), [None, Some(32), Some(96)]);
    }
}
