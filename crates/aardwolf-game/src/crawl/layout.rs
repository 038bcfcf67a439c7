//! Where the view and the controls lie in a frame of any shape.
//!
//! Layout is in units that are 1.2 times as tall as wide, like the pixels of the art.

use aardwolf_crawl::{Move, Party};
use aardwolf_render::{Rect, pane::VIEW_SIZE};
use strum::VariantArray;

/// The size of the strip of messages under the view.
pub(super) const STRIP: (usize, usize) = (VIEW_SIZE.0, 24);
/// The size of each of the two blocks of the panel.
pub(super) const BLOCK: (usize, usize) = (96, 80);

/// Something in the panel to press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Control {
    Arrow(Move),
    Strike,
    Throw,
    Apply,
    Drop,
    Map,
    Slot(usize),
}

const fn rect(x: usize, y: usize, (width, height): (usize, usize)) -> Rect {
    Rect { x, y, width, height }
}

/// The slots of the inventory within the status block.
pub(super) fn slots() -> impl Iterator<Item = (Control, Rect)> {
    (0..Party::SLOTS)
        .map(|n| (Control::Slot(n), rect(2 + 23 * (n % 4), 36 + 21 * (n / 4), (23, 21))))
}

/// The keys within their block, with the names of their art.
pub(super) fn keys() -> impl Iterator<Item = (Control, Rect, &'static str)> {
    const TOOLS: [(Control, &str); 5] = [
        (Control::Strike, "strike"),
        (Control::Throw, "throw"),
        (Control::Apply, "apply"),
        (Control::Drop, "drop"),
        (Control::Map, "map"),
    ];
    const ARROWS: [&str; 6] =
        ["turn-left", "forward", "turn-right", "step-left", "back", "step-right"];
    let tools = TOOLS
        .into_iter()
        .zip(0..)
        .map(|((tool, name), n)| (tool, rect(3 + 18 * n, 3, (18, 22)), name));
    let arrow = |n: usize| rect(3 + 30 * (n % 3), 27 + 25 * (n / 3), (30, 25));
    tools.chain(
        Move::VARIANTS
            .iter()
            .enumerate()
            .map(move |(n, &way)| (Control::Arrow(way), arrow(n), ARROWS[n])),
    )
}

/// What lies under a pointer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    Control(Control),
    /// A column and row of the view.
    View(f32, f32),
}

/// The parts of the screen, in pixels of a frame.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    pub whole: Rect,
    pub view: Rect,
    pub strip: Rect,
    pub status: Rect,
    pub keys: Rect,
}

impl Layout {
    /// The panel goes beside the view, or under it in a frame that is taller than wide.
    pub fn new(frame: Rect) -> Self {
        let ((wide, high), below) = (VIEW_SIZE, VIEW_SIZE.1 + STRIP.1);
        let (size, status, keys) = if frame.width >= frame.height {
            ((wide + BLOCK.0, below), rect(wide, 0, BLOCK), rect(wide, BLOCK.1, BLOCK))
        } else {
            let half = (wide / 2, BLOCK.1 * wide / 2 / BLOCK.0);
            ((wide, below + half.1), rect(0, below, half), rect(half.0, below, half))
        };
        let whole = frame.fit(5 * size.0, 6 * size.1);
        let scale = |part: Rect| {
            let x = |x| whole.x + x * whole.width / size.0;
            let y = |y| whole.y + y * whole.height / size.1;
            let (left, top) = (x(part.x), y(part.y));
            rect(left, top, (x(part.x + part.width) - left, y(part.y + part.height) - top))
        };
        let [view, strip, status, keys] =
            [rect(0, 0, VIEW_SIZE), rect(0, high, STRIP), status, keys].map(scale);
        Self { whole, view, strip, status, keys }
    }

    /// What is at a point of the frame.
    pub fn spot(&self, x: f32, y: f32) -> Option<Spot> {
        let within = |part: Rect, (width, height): (usize, usize)| {
            let across = (x - part.x as f32) / part.width as f32;
            let down = (y - part.y as f32) / part.height as f32;
            [across, down]
                .iter()
                .all(|at| (0.0..1.0).contains(at))
                .then_some((across * width as f32, down * height as f32))
        };
        let pressed = |block: Rect, (control, place): (Control, Rect)| {
            let (x, y) = within(block, BLOCK)?;
            let holds = |at: f32, start: usize, length: usize| {
                (start..start + length).contains(&(at as usize))
            };
            (holds(x, place.x, place.width) && holds(y, place.y, place.height))
                .then_some(Spot::Control(control))
        };
        (within(self.view, VIEW_SIZE).map(|(column, row)| Spot::View(column, row)))
            .or_else(|| slots().find_map(|slot| pressed(self.status, slot)))
            .or_else(|| keys().find_map(|(control, place, _)| pressed(self.keys, (control, place))))
    }
}
