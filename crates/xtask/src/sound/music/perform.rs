//! Turns a score into timed writes to the chip's registers.

use aardwolf_data::{Song, SongRecord};

use super::score::{Note, Score};
use crate::sound::wave::hertz_of;

const TICKS_PER_MINUTE: u32 = 700 * 60;
/// A key comes up this long before its note ends, so that the next is heard to begin.
const BREATH_TICKS: u32 = 14;
const FALL_TICKS: u32 = 14;
const CHIP_HERTZ: f32 = 49_716.0;
const KEY_DOWN: u8 = 0x20;
/// In decibels. Eight channels at full level would drown the effects.
const HEADROOM: u32 = 8;

/// A write that has yet to be put in order.
struct Write {
    tick: u32,
    register: u8,
    value: u8,
}

impl Score {
    fn tick_of(&self, step: u32) -> u32 {
        step * TICKS_PER_MINUTE / self.steps_per_minute
    }

    /// The song, which loops exactly on the beat.
    pub fn to_song(&self) -> Song {
        // Register 0 does not exist; players tell the format by it. Then come the waveform switch,
        // and deep vibrato without the rhythm mode.
        let opening = [(0x00, 0), (0x01, 0x20), (0xBD, 0x40)];
        let mut writes =
            Vec::from(opening.map(|(register, value)| Write { tick: 0, register, value }));
        writes.extend(self.notes.iter().flat_map(|note| self.writes_for(note)));
        writes.sort_by_key(|write| write.tick);

        // Nothing is assumed of a register before its first write, so every pass sounds alike.
        let mut held = [None; 256];
        writes.retain(|write| {
            held[usize::from(write.register)].replace(write.value) != Some(write.value)
        });

        // A player starts again one tick after the last record.
        writes.push(Write { tick: self.tick_of(self.steps) - 1, register: 0, value: 0 });
        let record = |(index, write): (usize, &Write)| SongRecord {
            register: write.register,
            value: write.value,
            wait: writes.get(index + 1).map_or(0, |next| (next.tick - write.tick) as u16),
        };
        Song(writes.iter().enumerate().map(record).collect())
    }

    fn writes_for(&self, note: &Note) -> Vec<Write> {
        let (start, end) = (self.tick_of(note.start), self.tick_of(note.start + note.length));
        let release = end - BREATH_TICKS.min((end - start) / 2);
        let mut writes = Vec::new();
        let mut write = |tick, register, value| writes.push(Write { tick, register, value });

        let (instrument, channel) = (note.instrument, note.channel as u8 + 1);
        let slot = channel / 3 * 8 + channel % 3;
        let operators = [
            (slot, instrument.modulator, 0),
            (slot + 3, instrument.carrier, note.softness + HEADROOM),
        ];
        for (slot, operator, softness) in operators {
            let [attack_and_decay, sustain_and_release] = operator.envelope.to_be_bytes();
            write(start, 0x20 + slot, operator.flags | operator.multiple);
            write(
                start,
                0x40 + slot,
                (u32::from(operator.damping) + softness * 4 / 3).min(63) as u8,
            );
            write(start, 0x60 + slot, attack_and_decay);
            write(start, 0x80 + slot, sustain_and_release);
            write(start, 0xE0 + slot, 0);
        }
        write(start, 0xC0 + channel, instrument.feedback << 1);

        let bends = instrument.fall.iter().chain(&[0]);
        let mut high = 0;
        for (tick, bend) in (start..release).step_by(FALL_TICKS as usize).zip(bends) {
            let hertz = hertz_of((note.key + bend) as f32) / f32::from(instrument.carrier.multiple);
            let low;
            [low, high] = pitch_registers(hertz);
            write(tick, 0xA0 + channel, low);
            write(tick, 0xB0 + channel, high | KEY_DOWN);
        }
        write(release, 0xB0 + channel, high);
        writes
    }
}

/// A ten-bit pitch under a three-bit octave. The lowest octave that reaches is the best in tune.
fn pitch_registers(hertz: f32) -> [u8; 2] {
    let pitch_in = |octave: u16| (hertz * (1 << (20 - octave)) as f32 / CHIP_HERTZ).round() as u16;
    let octave = (0..7).find(|&octave| pitch_in(octave) < 1024).unwrap_or(7);
    (octave << 10 | pitch_in(octave).min(1023)).to_le_bytes()
}
