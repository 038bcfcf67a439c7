//! The tints of damage and of pickups, which change the palette and no pixel's index.

use aardwolf_data::Palette;
use aardwolf_sim::Flash;

/// `palette` as `flash` tints it. A `strength` of 1 is the original's, and 0 is no tint.
pub fn flash_palette(palette: &Palette, flash: Flash, strength: f32) -> Palette {
    const FULL: i32 = 256;
    let (goal, level, levels) = match flash {
        Flash::None => return palette.clone(),
        Flash::Damage(level) => ([64, 0, 0], level, 8),
        Flash::Bonus(level) => ([64, 62, 0], level, 20),
    };
    let share = i32::from(level) * (strength.clamp(0.0, 1.0) * FULL as f32) as i32;
    let tinted: [[u8; 64]; 3] = goal.map(|goal: i32| {
        std::array::from_fn(|own| {
            (own as i32 + (goal - own as i32) * share / (levels * FULL)) as u8
        })
    });
    Palette(
        palette.0.map(|colour| std::array::from_fn(|c| tinted[c][usize::from(colour[c].min(63))])),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn components_move_toward_the_tint_rounding_toward_their_own_value() {
        let grey = |flash, strength| flash_palette(&Palette::STANDARD, flash, strength).0[7];
        assert_eq!(grey(Flash::Damage(3), 1.0), [50, 27, 27]);
        assert_eq!(grey(Flash::Bonus(3), 1.0), [45, 45, 36]);
        assert_eq!(grey(Flash::Damage(6), 0.0), [42, 42, 42]);
    }
}
