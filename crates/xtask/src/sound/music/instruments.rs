//! The band: settings for the OPL2 chip's two operators.

/// One oscillator and its envelope.
#[derive(Clone, Copy)]
pub struct Operator {
    /// Its frequency, as a multiple of the channel's.
    pub multiple: u8,
    /// In steps of 0.75 dB. For a modulator, more is duller.
    pub damping: u8,
    /// Attack rate, decay rate, sustain depth and release rate, as four hexadecimal digits.
    pub envelope: u16,
    pub flags: u8,
}

/// The note lasts while its key is down, instead of dying like something struck.
const HELD: u8 = 0x20;
const VIBRATO: u8 = 0x40;
const TREMOLO: u8 = 0x80;

pub struct Instrument {
    pub name: &'static str,
    pub modulator: Operator,
    pub carrier: Operator,
    /// From 0 to 7. It turns the modulator from a sine into a saw, and at full level into noise.
    pub feedback: u8,
    /// Semitones above the note at which it starts, one every 1/50 s: the thud of a drum.
    pub fall: &'static [i32],
}

const fn operator((multiple, damping, envelope, flags): (u8, u8, u16, u8)) -> Operator {
    Operator { multiple, damping, envelope, flags }
}

const fn instrument(
    name: &'static str,
    feedback: u8,
    modulator: (u8, u8, u16, u8),
    carrier: (u8, u8, u16, u8),
) -> Instrument {
    Instrument {
        name,
        modulator: operator(modulator),
        carrier: operator(carrier),
        feedback,
        fall: &[],
    }
}

#[rustfmt::skip]
const INSTRUMENTS: &[Instrument] = &[
    instrument("brass",       6, (1, 23, 0x8316, HELD),           (1, 0, 0xA218, HELD | VIBRATO)),
    instrument("horn",        5, (1, 31, 0x7215, HELD),           (1, 0, 0x8217, HELD)),
    instrument("reed",        5, (2, 31, 0xA215, HELD),           (1, 0, 0x9218, HELD | VIBRATO)),
    instrument("flute",       5, (1, 39, 0x9324, HELD | VIBRATO), (1, 0, 0x8217, HELD | VIBRATO)),
    instrument("saw",         7, (1, 27, 0xF214, HELD | VIBRATO), (1, 0, 0xD318, HELD | VIBRATO)),
    instrument("strings",     7, (1, 27, 0x8203, HELD | VIBRATO), (1, 0, 0x6206, HELD | VIBRATO)),
    instrument("organ",       3, (3, 34, 0xF004, HELD),           (1, 1, 0xB008, HELD | TREMOLO)),
    instrument("growl",       6, (2, 21, 0xF314, HELD),           (1, 1, 0xF419, HELD)),
    instrument("harpsichord", 5, (3, 30, 0xF243, 0),              (1, 0, 0xF555, 0)),
    instrument("harp",        4, (1, 29, 0xF655, 0),              (1, 0, 0xE444, 0)),
    instrument("pluck",       5, (1, 23, 0xF766, 0),              (1, 0, 0xF666, 0)),
    instrument("marimba",     0, (4, 29, 0xF888, 0),              (1, 0, 0xE666, 0)),
    instrument("music-box",   0, (5, 35, 0xF555, 0),              (1, 0, 0xE444, 0)),
    instrument("bell",        0, (7, 31, 0xF333, 0),              (2, 0, 0xE333, 0)),
    instrument("bass",        5, (1, 20, 0xF645, HELD),           (1, 0, 0xE429, HELD)),
    instrument("tuba",        5, (1, 25, 0x9425, HELD),           (1, 0, 0xA318, HELD)),
];

const KICK: Instrument =
    Instrument { fall: &[17, 7], ..instrument("kick", 0, (1, 22, 0xFAFA, 0), (1, 0, 0xF7F7, 0)) };
const TOM: Instrument =
    Instrument { fall: &[6, 3], ..instrument("tom", 3, (1, 24, 0xF9F9, 0), (1, 0, 0xF6F6, 0)) };
/// Its noise comes in a moment late, which leaves a knock at the front.
const SNARE: Instrument = instrument("snare", 7, (1, 0, 0x9000, HELD), (1, 3, 0xF7F7, 0));
const HAT: Instrument = instrument("hat", 7, (15, 0, 0xF000, HELD), (1, 9, 0xF9F9, 0));
const OPEN_HAT: Instrument = instrument("open hat", 7, (15, 0, 0xF000, HELD), (1, 13, 0xF6F6, 0));
const CRASH: Instrument = instrument("crash", 7, (15, 0, 0xF000, HELD), (1, 8, 0xF4F4, 0));
const ANVIL: Instrument = instrument("anvil", 2, (7, 26, 0xF5F5, 0), (5, 1, 0xF6F6, 0));
const BLOCK: Instrument = instrument("block", 0, (3, 30, 0xFAFA, 0), (1, 0, 0xF8F8, 0));

pub fn named(name: &str) -> Option<&'static Instrument> {
    INSTRUMENTS.iter().find(|instrument| instrument.name == name)
}

/// The drum that a capital letter stands for, and its key.
pub fn drum(letter: char) -> Option<(&'static Instrument, i32)> {
    Some(match letter {
        'K' => (&KICK, 34),
        'S' => (&SNARE, 54),
        'T' => (&TOM, 50),
        'L' => (&TOM, 43),
        'H' => (&HAT, 84),
        'O' => (&OPEN_HAT, 84),
        'C' => (&CRASH, 84),
        'A' => (&ANVIL, 86),
        'X' => (&BLOCK, 88),
        'Y' => (&BLOCK, 81),
        _ => return None,
    })
}
