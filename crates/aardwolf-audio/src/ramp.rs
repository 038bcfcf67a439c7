//! A gain that glides, since one that jumps is heard as a click.

#[derive(Clone, Copy)]
pub struct Ramp {
    value: f32,
    step: f32,
}

impl Ramp {
    /// Starts at `value`, and takes `seconds` to move by 1.
    pub fn new(value: f32, seconds: f32, rate: u32) -> Self {
        Self { value, step: 1.0 / (seconds * rate as f32) }
    }

    pub fn is_zero(self) -> bool {
        self.value == 0.0
    }

    /// The gain for the next frame.
    pub fn towards(&mut self, target: f32) -> f32 {
        self.value = target.max(self.value - self.step).min(self.value + self.step);
        self.value
    }
}
