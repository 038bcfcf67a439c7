//! How loud a placed sound is in each ear.

/// Where the player's ears are.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Listener {
    /// In tiles, east and south of the map's corner.
    pub position: [f32; 2],
    /// Anticlockwise from east: 90 faces north.
    pub degrees: f32,
}

/// The sixteenths that the DOS game takes from the right ear. Rows are tiles ahead or behind;
/// columns run from 8 tiles to the left to 6 to the right.
const RIGHT_EAR: [[u8; 15]; 8] = [
    [7, 7, 7, 7, 7, 7, 6, 0, 0, 0, 0, 0, 1, 3, 5],
    [7, 7, 7, 7, 7, 6, 4, 0, 0, 0, 0, 0, 2, 4, 6],
    [7, 7, 7, 7, 6, 6, 4, 1, 0, 0, 0, 1, 2, 4, 6],
    [7, 7, 7, 7, 6, 5, 4, 2, 1, 0, 1, 2, 3, 5, 7],
    [8, 7, 7, 7, 6, 5, 4, 3, 2, 2, 3, 3, 5, 6, 8],
    [8, 7, 7, 7, 6, 6, 5, 4, 4, 4, 4, 5, 6, 7, 8],
    [8, 8, 7, 7, 7, 6, 6, 5, 5, 5, 6, 6, 7, 8, 8],
    [8, 8, 8, 8, 7, 7, 7, 6, 6, 7, 7, 8, 8, 8, 8],
];
const COLUMNS_TO_THE_LEFT: f32 = 8.0;
const BEYOND_THE_TABLE: u8 = 8;

impl Listener {
    /// The left and right gains for a sound at `place`.
    pub(crate) fn gains(self, place: [f32; 2]) -> [f32; 2] {
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let (east, south) = (place[0] - self.position[0], place[1] - self.position[1]);
        let ahead = (east * cos - south * sin).abs();
        let right = east * sin + south * cos;
        let ears = [right_ear(ahead, right), right_ear(ahead, -right)];
        // At its edge the table favours the wrong ear by a step, so the louder gain is given to
        // the nearer ear.
        let (near, far) = (ears[0].max(ears[1]), ears[0].min(ears[1]));
        if right < 0.0 { [near, far] } else { [far, near] }
    }
}

/// The table's own gain at the centre of each tile, and a blend in between.
#[expect(clippy::manual_clamp, reason = "these turn a NaN into a place outside the table")]
fn right_ear(ahead: f32, right: f32) -> f32 {
    let row = (ahead - 0.5).min(99.0).max(0.0);
    let column = (right + COLUMNS_TO_THE_LEFT - 0.5).min(99.0).max(-99.0);
    let cell = |row: f32, column: f32| {
        let column = usize::try_from(column.floor() as isize).ok();
        let cell = column.and_then(|column| RIGHT_EAR.get(row as usize)?.get(column));
        f32::from(*cell.unwrap_or(&BEYOND_THE_TABLE))
    };
    let blend = |from: f32, to: f32, at: f32| from + (to - from) * (at - at.floor());
    let along = |row: f32| blend(cell(row, column), cell(row, column + 1.0), column);
    1.0 - blend(along(row), along(row + 1.0), row) / 16.0
}
