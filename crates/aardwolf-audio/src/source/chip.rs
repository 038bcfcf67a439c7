//! The OPL2 emulator, corrected where it departs from the chip.

use oplon::{OPL2_CHANNELS, Opl2};

/// The first channel's register for the low byte of its pitch.
pub const PITCH: u8 = 0xA0;
/// Its register for the key, the octave and the top two bits of the pitch.
pub const KEY_AND_OCTAVE: u8 = 0xB0;
pub const KEY_DOWN: u8 = 0x20;

/// One channel at its loudest swings by 4084, which this makes 0.37.
const LEVEL: f32 = 1.0 / 11_000.0;

pub struct Chip {
    emulator: Opl2,
    /// What each channel's two pitch registers hold.
    pitches: [[u8; 2]; OPL2_CHANNELS],
}

impl Chip {
    pub fn new(rate: u32) -> Self {
        Self { emulator: Opl2::new(rate), pitches: Default::default() }
    }

    pub fn write(&mut self, register: u8, value: u8) {
        let channel = usize::from(register & 0x0F);
        match (register & 0xF0, self.pitches.get_mut(channel)) {
            (group @ (PITCH | KEY_AND_OCTAVE), Some([low, high])) => {
                if group == PITCH {
                    *low = value;
                } else {
                    // The emulator strikes the note again whenever the key's bit is written. The
                    // chip does so only when it changes, and every glide relies on that.
                    if (*high ^ value) & KEY_DOWN != 0 {
                        self.emulator.write_reg(register, value);
                    }
                    *high = value;
                }
                let pitch = u16::from_le_bytes([*low, *high & 3]);
                self.emulator.set_frequency(channel, pitch, *high >> 2 & 7);
            }
            // The emulator would obey the OPL3's panning bits, which an OPL2 does not have.
            (0xC0, _) => self.emulator.write_reg(register, value & 0x0F),
            _ => self.emulator.write_reg(register, value),
        }
    }

    pub fn next_value(&mut self) -> f32 {
        self.emulator.render_frame().0 as f32 * LEVEL
    }

    pub fn is_sounding(&self) -> bool {
        self.emulator.any_active()
    }
}
