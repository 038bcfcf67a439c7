//! The fortress from outside.

use glam::vec2;

use crate::relief::{
    Canvas, Material, Shape,
    material::*,
    noise::{chance, cloudy, pick, smooth},
    shape::*,
};

/// The sky from midnight overhead to the glow of the furnaces, or of dawn.
pub const DUSK: Material = Material::glowing(
    &[227, 228, 232, 159, 175, 174, 230, 231, 224, 45, 43, 41, 63, 62, 61, 60, 58, 165, 163, 67],
    0.0,
)
.blended();
/// Walls by moonlight.
const MOONLIT: Material =
    Material::new(&[0, 227, 228, 232, 159, 157, 155, 135, 134, 132], 0.36, 0.9, 0.05);

impl Canvas {
    /// A starry sky that brightens to the tone `glow` at the row `horizon`.
    pub fn dusk(&mut self, horizon: i32, glow: f32) {
        self.each(&self.all(), |at, spot| {
            let low = (at.y / horizon as f32).min(1.0);
            let cloud = cloudy(at * vec2(0.2, 1.1), 16, 6);
            spot.material = DUSK.lit(0.04 + glow * low * low + 0.17 * low * cloud);
            let star = chance(at.x as i32, at.y as i32, 3);
            if star < 0.012 * (0.75 - low) {
                spot.material = STEEL.lit(0.4 + star * 80.0);
            }
        });
    }

    /// Hills that fill the canvas below about the row `y`.
    pub fn hills(&mut self, y: i32, rise: f32, material: Material) {
        self.each(&self.all(), |at, spot| {
            if at.y > y as f32 + rise * cloudy(vec2(at.x * 0.22, 0.0), 16, y) {
                (spot.material, spot.height) = (material, 0.0);
            }
        });
    }

    fn tower(&mut self, x: i32, top: i32, width: i32, level: f32) {
        let half = width / 2;
        self.drum((x - half, top, width, 20 - top), MOONLIT, level);
        self.drum((x - half - 2, top, width + 4, 6), MOONLIT.toned(0.06), level + 2.0);
        let roof = polygon(&[
            (x - half - 3, top),
            (x - half / 2, top - half),
            (x, top - width - 8),
            (x + half / 2, top - half),
            (x + half + 3, top),
        ]);
        self.slab(&roof, VERDIGRIS.toned(-0.2), level + 2.0, half as f32);
        for y in (top + 11..-8).step_by(14) {
            let across = x - 2 + (pick(3, x, y) - 1) * (half / 2);
            self.paint(&arch(across, y, 4, 7), FIRE.lit(0.5 + 0.3 * chance(x, y, 0)));
        }
    }

    fn chimney(&mut self, x: i32, top: i32) {
        for puff in (0..9).rev() {
            let along = puff as f32;
            let centre = vec2(x as f32 + along * along * 0.55, top as f32 - 3.0 - along * 4.4);
            let smoke = disc(centre, 3.0 + along * 0.9).ragged(1.4, puff);
            self.paint(&smoke, DUSK.lit(0.62 - along * 0.05));
            self.paint(&(smoke.moved((0, -2)) & smoke), DUSK.lit(0.5 - along * 0.05));
        }
        self.drum((x - 3, top, 7, -top), MOONLIT, 1.0);
        self.drum((x - 5, top, 11, 3), MOONLIT, 2.0);
    }

    /// The fortress on its crag, with its gate at 0, 0. It is about 200 wide and 150 high.
    pub fn fortress(&mut self) {
        self.chimney(66, -78);
        self.chimney(82, -62);
        self.gear((-34, -48), 30.0, 0.2, MOONLIT.toned(-0.06), 0.5);
        self.gear((36, -56), 24.0, 0.0, MOONLIT.toned(-0.06), 0.5);
        self.tower(-58, -66, 18, 2.0);
        self.tower(52, -58, 16, 2.0);
        self.tower(0, -112, 30, 3.0);
        self.slab(&rect(-20, -106, 40, 40), MOONLIT, 6.0, 1.5);
        self.clock((0, -86), 17.0, 7.0);
        self.each(&disc((0, -86), 14.0), |at, spot| {
            if spot.material.ramp == PARCHMENT.ramp {
                spot.material = FIRE.lit(0.95 - at.distance((0, -86).vec()) / 50.0);
            }
        });
        let merlons = union((-88..88).step_by(8).map(|x| rect(x, -34, 5, 6)));
        let curtain = rect(-90, -29, 180, 40) | merlons | rect(-22, -42, 44, 20);
        self.slab(&curtain, MOONLIT.toned(-0.06), 8.0, 1.0);
        self.grain(&curtain, 0.06, (4, 2), 2);
        self.tower(-90, -44, 18, 10.0);
        self.tower(92, -40, 18, 10.0);
        self.tower(-25, -48, 12, 10.0);
        self.tower(25, -48, 12, 10.0);
        let gate = arch(-11, -27, 22, 27);
        self.paint(&gate, FIRE.lit(0.4));
        self.within(&gate, |gate| gate.halo((0, 0), 28.0, 0.65));
        self.paint(
            &((union((-8..9).step_by(5).map(|x| rect(x, -27, 1, 13)))
                | rect(-11, -22, 22, 1)
                | rect(-11, -17, 22, 1))
                & gate),
            VOID,
        );
        let crag: Shape =
            polygon(&[(-104, 0), (104, 0), (122, 26), (160, 90), (-160, 90), (-120, 24)])
                .ragged(2.0, 1);
        self.level(&crag, MOONLIT.toned(-0.2), 4.0);
        self.tone_by(&crag, |at| 0.14 * smooth(at + vec2(at.y * 0.5, 0.0), (4, 16), 5));
    }
}

/// A view of the fortress against the moon.
pub fn by_night(width: i32, height: i32) -> Canvas {
    let mut view = Canvas::new(width, height, VOID);
    view.dusk(height, 0.85);
    let scale = height as f32 / 180.0;
    view.zoomed((width / 2, height * 9 / 10), scale * 1.15, |view| {
        view.moon((-40, -108), 38.0);
        view.fortress();
    });
    view
}
