//! Seeded chance. The committed sounds and runs depend on its exact numbers, which a library is
//! free to change from one release to the next.

/// A stream of numbers that depends only on its seed.
#[derive(Clone, Default)]
pub struct Dice(pub u32);

impl Dice {
    fn next_bits(&mut self) -> u32 {
        self.0 = self.0.wrapping_mul(747_796_405).wrapping_add(2_891_336_453);
        self.0
    }

    /// From 0 up to 1.
    pub fn roll(&mut self) -> f32 {
        (self.next_bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// From `low` up to `high`.
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.roll()
    }

    /// A whole number below `limit`.
    pub fn below(&mut self, limit: u32) -> u32 {
        (self.next_bits() >> 16) % limit
    }
}
