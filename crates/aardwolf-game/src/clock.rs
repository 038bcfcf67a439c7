//! Real time to tics.

use std::time::Duration;

/// Tics in a second.
pub(crate) const TICS_PER_SECOND: u32 = aardwolf_sim::Tics::PER_SECOND;

/// After a stall the game catches up by this many tics at most, and lets the rest go.
const MOST_CAUGHT_UP: u32 = 10;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// Counts whole tics and keeps the remainder exactly, so that no frame rate gains or loses time.
#[derive(Debug, Default)]
pub(crate) struct Clock {
    /// In billionths of a tic.
    remainder: u128,
}

impl Clock {
    /// The tics that are due, of which `slept` were expected to pass at once.
    pub fn advance(&mut self, elapsed: Duration, slept: u32) -> u32 {
        let owed = self.remainder + elapsed.as_nanos() * u128::from(TICS_PER_SECOND);
        self.remainder = owed % NANOS_PER_SECOND;
        (owed / NANOS_PER_SECOND).min(slept.saturating_add(MOST_CAUGHT_UP).into()) as u32
    }

    /// How much of the next tic has passed, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.remainder as f32 / NANOS_PER_SECOND as f32
    }

    /// How long it is until `tics` more are due.
    pub fn until(&self, tics: u32) -> Duration {
        let owed = (u128::from(tics) * NANOS_PER_SECOND).saturating_sub(self.remainder);
        Duration::from_nanos(owed.div_ceil(TICS_PER_SECOND.into()) as u64)
    }
}

/// A span of seconds as `m:ss`.
pub(crate) fn minutes_and_seconds(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_hour_holds_the_same_tics_at_every_frame_rate() {
        for rate in [30, 60, 144, 1000] {
            let stamp = |frame: u64| Duration::from_nanos(frame * 1_000_000_000 / rate);
            let mut clock = Clock::default();
            let mut total = 0;
            for frame in 0..3600 * rate {
                let tics = clock.advance(stamp(frame + 1) - stamp(frame), 0);
                assert!(u64::from(tics).abs_diff(70 / rate) <= 1, "{tics} tics at {rate} fps");
                total += tics;
            }
            assert_eq!(total, 3600 * 70, "at {rate} fps");
        }
    }

    #[test]
    fn a_stall_is_not_caught_up_with() {
        let mut clock = Clock::default();
        assert_eq!(clock.advance(Duration::from_secs(90), 0), MOST_CAUGHT_UP);
        assert_eq!(clock.advance(Duration::from_millis(15), 0), 1);
        assert_eq!(clock.advance(Duration::MAX, 0), MOST_CAUGHT_UP);
    }

    #[test]
    fn sleeping_as_long_as_told_gives_just_those_tics() {
        let mut clock = Clock::default();
        clock.advance(Duration::from_millis(5), 0);
        assert!((clock.fraction() - 0.35).abs() < 1e-6);
        assert_eq!(clock.advance(clock.until(700), 700), 700);
        assert!(clock.fraction() < 1e-6);
    }
}
