//! When to give the game its next turn.

use std::time::{Duration, Instant};

use aardwolf_game::Wake;

/// Spaces turns a frame apart, and has none while nothing is happening.
pub struct Pacer {
    /// No turn comes sooner than this.
    next_frame: Instant,
    /// When the game wants one, if it does.
    wanted: Option<Instant>,
}

impl Pacer {
    /// Starts with a turn due.
    pub fn new(now: Instant) -> Self {
        Self { next_frame: now, wanted: Some(now) }
    }

    /// When the next turn is due, or `None` if only input can bring one.
    pub fn due(&self) -> Option<Instant> {
        self.wanted.map(|wanted| wanted.max(self.next_frame))
    }

    /// Asks for a turn at the next frame.
    pub fn hurry(&mut self) {
        self.wanted = Some(self.next_frame);
    }

    /// Notes a turn taken at `now`, after which the game asked for `wake`.
    pub fn turned(&mut self, now: Instant, period: Duration, wake: Wake) {
        // Counting from the deadline keeps the rate exact, but missed frames are not made up.
        let on_time = self.next_frame + period;
        self.next_frame = if on_time > now { on_time } else { now + period };
        self.wanted = match wake {
            Wake::NextFrame => Some(now),
            Wake::After(delay) => now.checked_add(delay),
            Wake::OnInput => None,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PERIOD: Duration = Duration::from_millis(10);

    #[test]
    fn waking_late_does_not_lower_the_rate() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        for _ in 0..100 {
            pacer.turned(pacer.due().unwrap() + PERIOD / 5, PERIOD, Wake::NextFrame);
        }
        assert_eq!(pacer.due(), Some(start + PERIOD * 100));
    }

    #[test]
    fn a_stall_is_not_followed_by_a_burst() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        pacer.turned(start + PERIOD * 50, PERIOD, Wake::NextFrame);
        assert_eq!(pacer.due(), Some(start + PERIOD * 51));
    }

    #[test]
    fn an_idle_game_sleeps_until_input_and_input_cannot_outrun_the_frames() {
        let start = Instant::now();
        let mut pacer = Pacer::new(start);
        pacer.turned(start, PERIOD, Wake::OnInput);
        assert_eq!(pacer.due(), None);
        pacer.hurry();
        assert_eq!(pacer.due(), Some(start + PERIOD));
        pacer.turned(start + PERIOD, PERIOD, Wake::After(PERIOD * 7));
        assert_eq!(pacer.due(), Some(start + PERIOD * 8));
    }
}
