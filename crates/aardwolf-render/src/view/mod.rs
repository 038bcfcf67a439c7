//! The ray-cast view at any size: the `modern` and `rich` looks.

mod camera;
mod flats;
mod scene;
mod sprites;
mod tween;
mod walls;

use aardwolf_data::Game;
use aardwolf_sim::{Door, Point, Visited, World, ray::Scenery};

pub use scene::{Look, Scene};
pub use tween::{Snapshot, Tween};

use crate::{
    Colours, Frame, Simd,
    overlays::overlays,
    painter::{Backdrop, Painter, Sampling, WallColumns},
};
use camera::Camera;
use sprites::Sprites;
use walls::Walls;

/// Below this many pixels, waking another thread costs more than it saves.
const PIXELS_PER_THREAD: usize = 1 << 20;

/// What a frame is made of, from back to front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    CeilingAndFloor,
    Walls,
    Sprites,
    Weapon,
}

/// What casting a frame's rays found.
pub(crate) struct Findings<'a> {
    pub eye: Point,
    /// One for each column.
    pub ray_ends: Vec<Point>,
    pub visited: &'a Visited,
    /// Far to near.
    pub sprites: Vec<Point>,
}

/// Draws [`Scene`]s. It keeps only working memory: a frame does not depend on earlier ones.
pub struct Renderer {
    threads: usize,
    painter: Painter,
    doors: Vec<Door>,
    walls: Walls,
    sprites: Sprites,
}

impl Default for Renderer {
    /// A renderer that uses the best vector instructions and only the calling thread.
    fn default() -> Self {
        Self::new(Simd::Best, 1)
    }
}

impl Renderer {
    /// A renderer that uses up to `threads` of rayon's, on frames large enough for that to pay.
    pub fn new(simd: Simd, threads: usize) -> Self {
        let (doors, walls, sprites) = Default::default();
        Self { threads, painter: Painter::new(simd), doors, walls, sprites }
    }

    /// Fills the whole of `frame`, whose shape decides how wide the view is.
    pub fn draw(&mut self, scene: &Scene, colours: &Colours, frame: &mut Frame) {
        self.draw_up_to(Stage::Weapon, scene, colours, frame);
    }

    /// Draws a frame that stops short after `last`.
    pub(crate) fn draw_up_to(
        &mut self,
        last: Stage,
        scene: &Scene,
        colours: &Colours,
        frame: &mut Frame,
    ) {
        let (width, height) = (frame.width(), frame.height());
        if width == 0 || height == 0 {
            return;
        }
        let camera = Camera::new(scene, width, height);
        let moving_wall = tween::moving_wall(scene);
        tween::doors(scene, &mut self.doors);
        let scenery = Scenery { walls: scene.world.walls(), doors: &self.doors, moving_wall };

        self.painter.begin(height, Sampling::Middle);
        let faces = self.walls.cast(self.painter.level(), scene.game, &scenery, &camera);
        self.sprites.gather(scene, &camera, self.walls.visited());
        if last >= Stage::Sprites {
            self.sprites.paint(scene.game, &camera, self.walls.heights(), &mut self.painter);
        }
        for (sprite, edge) in
            overlays(scene.game, scene.world, scene.labels).filter(|_| last >= Stage::Weapon)
        {
            sprites::paint_overlay(sprite, edge, &camera, &mut self.painter);
        }
        let backdrop = match (scene.look == Look::Rich).then(|| flats::textures(scene)).flatten() {
            Some(textures) => Backdrop::Textured(textures, camera.flat_rows()),
            None => Backdrop::plain(scene.game, scene.world, colours),
        };
        let threads = self.threads.min(width * height / PIXELS_PER_THREAD);
        let heights = if last >= Stage::Walls { self.walls.heights() } else { &vec![0; width] };
        self.painter.paint(
            frame,
            &WallColumns { heights, ..self.walls.columns(&faces, &camera) },
            colours,
            &backdrop,
            threads,
        );
    }

    /// What the last frame found, which was drawn from `scene` and was this high.
    pub(crate) fn findings(&self, scene: &Scene, height: usize) -> Findings<'_> {
        let camera = Camera::new(scene, self.walls.heights().len(), height);
        let ends =
            self.walls.heights().iter().enumerate().map(|(x, &height)| camera.point_at(x, height));
        Findings {
            eye: camera.eye,
            ray_ends: ends.collect(),
            visited: self.walls.visited(),
            sprites: self.sprites.positions().collect(),
        }
    }
}

impl Backdrop<'_> {
    /// The level's own colours of ceiling and floor.
    pub(crate) fn plain(game: &Game, world: &World, colours: &Colours) -> Self {
        let indices =
            game.levels.get(&world.level()).map_or([0; 2], |level| [level.ceiling, level.floor]);
        Self::Plain(indices.map(|index| colours.pixel(index)))
    }
}
