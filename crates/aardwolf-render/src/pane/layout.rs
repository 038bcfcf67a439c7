//! The eight bitmaps, and the nineteen panes that are cut from them.

use std::{fmt, ops::Range};

use aardwolf_crawl::{Facing, Level, Pos};

/// The pixels across and down of the original view, in which all layout is measured.
pub const VIEW_SIZE: (usize, usize) = (224, 136);

/// One of the eight bitmaps of a set. A pack's own go by these names in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Sheet {
    /// Ceiling, darkness and floor.
    Bg,
    /// A row of front faces, one cell away.
    F1,
    F2,
    F3,
    /// The left wall of a corridor.
    Sl,
    Sr,
    /// A sliver of wall two cells to the left.
    Xl,
    Xr,
}

impl Sheet {
    /// The columns and rows of the view that it covers.
    pub const fn bounds(self) -> (Range<usize>, Range<usize>) {
        match self {
            Self::Bg => (0..224, 0..136),
            Self::F1 => (0..224, 9..120),
            Self::F2 => (0..224, 20..91),
            Self::F3 => (0..224, 25..76),
            Self::Sl => (0..84, 0..136),
            Self::Sr => (140..224, 0..136),
            Self::Xl => (0..16, 25..74),
            Self::Xr => (208..224, 25..74),
        }
    }

    /// The sheet that takes its place, flipped, in a mirrored view.
    pub const fn twin(self) -> Self {
        match self {
            Self::Sl => Self::Sr,
            Self::Sr => Self::Sl,
            Self::Xl => Self::Xr,
            Self::Xr => Self::Xl,
            other => other,
        }
    }
}

/// A full-height strip of a sheet, shown when one cell is a wall.
pub(super) struct Pane {
    pub name: &'static str,
    /// Cells ahead.
    pub depth: i8,
    /// Cells to the right.
    pub lane: i8,
    pub sheet: Sheet,
    /// The columns of the view that it fills.
    pub columns: Range<usize>,
}

const fn pane(
    name: &'static str,
    depth: i8,
    lane: i8,
    sheet: Sheet,
    columns: Range<usize>,
) -> Pane {
    Pane { name, depth, lane, sheet, columns }
}

/// Far to near. Every pane has a twin whose columns mirror its own.
pub(super) const PANES: [Pane; 19] = [
    pane("ll3", 3, -2, Sheet::Xl, 0..16),
    pane("rr3", 3, 2, Sheet::Xr, 208..224),
    pane("l3", 3, -1, Sheet::Sl, 74..84),
    pane("r3", 3, 1, Sheet::Sr, 140..150),
    pane("fl3", 3, -1, Sheet::F3, 0..74),
    pane("ff3", 3, 0, Sheet::F3, 74..150),
    pane("fr3", 3, 1, Sheet::F3, 150..224),
    pane("l2", 2, -1, Sheet::Sl, 60..74),
    pane("r2", 2, 1, Sheet::Sr, 150..164),
    pane("fl2", 2, -1, Sheet::F2, 0..60),
    pane("ff2", 2, 0, Sheet::F2, 60..164),
    pane("fr2", 2, 1, Sheet::F2, 164..224),
    pane("l1", 1, -1, Sheet::Sl, 32..60),
    pane("r1", 1, 1, Sheet::Sr, 164..192),
    pane("fl1", 1, -1, Sheet::F1, 0..32),
    pane("ff1", 1, 0, Sheet::F1, 32..192),
    pane("fr1", 1, 1, Sheet::F1, 192..224),
    pane("l0", 0, -1, Sheet::Sl, 0..32),
    pane("r0", 0, 1, Sheet::Sr, 192..224),
];

/// The pixels that these columns of the view cover in a frame `width` across. The right half
/// mirrors the left, so that twins are equally wide and neighbours meet.
pub(super) fn scale_columns(columns: &Range<usize>, width: usize) -> Range<usize> {
    let (whole, _) = VIEW_SIZE;
    let round = |x: usize| ((x * width + whole / 2) / whole).min(width / 2);
    let edge = |x: usize| if 2 * x <= whole { round(x) } else { width - round(whole - x) };
    edge(columns.start)..edge(columns.end)
}

/// The panes that are switched on for a viewer, and whether they are mirrored.
///
/// It is shown as the flag and then the names in the order of drawing: `1 ll3 rr3 ff1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panes {
    /// Whether the art is flipped. Every step and turn changes it, which reads as motion.
    pub mirrored: bool,
    /// For each pane that is on, the number of its wall's art.
    pub(super) walls: [Option<u8>; PANES.len()],
}

impl Panes {
    /// The panes seen from `pos`.
    pub fn new(level: &Level, pos: Pos, facing: Facing) -> Self {
        let wall = |pane: &Pane| {
            level.cell(pos.offset(facing, pane.depth.into(), pane.lane.into())).wall()
        };
        Self {
            mirrored: (pos.x ^ pos.y ^ facing as i16) & 1 == 0,
            walls: PANES.each_ref().map(wall),
        }
    }

    /// The names of those that are on, far to near.
    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        PANES.iter().zip(self.walls).filter_map(|(pane, wall)| wall.map(|_| pane.name))
    }
}

impl fmt::Display for Panes {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", u8::from(self.mirrored))?;
        self.names().try_for_each(|name| write!(out, " {name}"))
    }
}
