//! VGADICT: the Huffman codes of the graphics file.

use std::{cmp::Reverse, collections::BinaryHeap, ops::Range};

use super::File;
use crate::{LoadError, binary::words};

const NODES: usize = 255;
/// Links below this are bytes; the others are this plus a node.
const FIRST_NODE: u16 = 256;
const ROOT: u16 = FIRST_NODE + 254;
/// One look-up expands this many bits, which hold a few whole codes.
const SHORTCUT_BITS: usize = 12;
const SHORTCUT_BYTES: usize = 6;
/// So many shortcuts fit in one 64-bit read that may start anywhere in a byte.
const SHORTCUTS_PER_READ: usize = (64 - 7) / SHORTCUT_BITS;

pub(super) struct Codes {
    links: Vec<u16>,
    /// For each value that the next bits of input can have.
    shortcuts: Vec<Shortcut>,
}

/// The whole codes at the start of some bits.
#[derive(Clone, Copy, Default)]
struct Shortcut {
    bytes: [u8; SHORTCUT_BYTES],
    /// How many of `bytes` they give.
    count: u8,
    /// How many bits they take.
    bits: u8,
}

impl Codes {
    pub fn read(file: &File) -> Result<Self, LoadError> {
        let links: Vec<_> = words(file.slice(0..4 * NODES, "the table of codes")?).collect();
        if let Some(at) = links.iter().position(|&link| link > ROOT) {
            return Err(file.damaged(format_args!("node {}", at / 2), "it leads outside the table"));
        }
        let mut codes = Self { links, shortcuts: Vec::new() };
        codes.shortcuts = Vec::from_fn(1 << SHORTCUT_BITS, |bits| codes.shortcut(bits));
        Ok(codes)
    }

    fn shortcut(&self, bits: usize) -> Shortcut {
        let mut shortcut = Shortcut::default();
        for place in &mut shortcut.bytes {
            let code = self.code(&bits.to_le_bytes(), shortcut.bits.into()..SHORTCUT_BITS);
            let Some((byte, end)) = code else { break };
            (*place, shortcut.bits) = (byte, end as u8);
            shortcut.count += 1;
        }
        shortcut
    }

    /// The byte whose code comes first in these `bits` of `coded`, and where that code ends.
    fn code(&self, coded: &[u8], mut bits: Range<usize>) -> Option<(u8, usize)> {
        let mut link = ROOT;
        while link >= FIRST_NODE {
            let bit = bits.next()?;
            let side = usize::from(coded[bit / 8] >> (bit % 8) & 1);
            link = self.links[2 * usize::from(link - FIRST_NODE) + side];
        }
        Some((link as u8, bits.start))
    }

    /// Expands `coded` until it ends or has given `most` bytes.
    pub fn expand(&self, coded: &[u8], most: usize) -> Vec<u8> {
        let end = 8 * coded.len();
        let shortcuts = &self.shortcuts[..1 << SHORTCUT_BITS];
        let mut out = vec![0; most.min(end) + SHORTCUTS_PER_READ * SHORTCUT_BYTES];
        let (mut len, mut bit) = (0, 0);
        while len < most {
            let start = bit;
            if let Some(&bytes) = coded[bit / 8..].first_chunk() {
                let mut bits = u64::from_le_bytes(bytes) >> (bit % 8);
                for _ in 0..SHORTCUTS_PER_READ {
                    let shortcut = &shortcuts[bits as usize % shortcuts.len()];
                    out[len..][..SHORTCUT_BYTES].copy_from_slice(&shortcut.bytes);
                    len += usize::from(shortcut.count);
                    bit += usize::from(shortcut.bits);
                    bits >>= shortcut.bits;
                }
            }
            // The next code is longer than a shortcut, or near the end.
            if bit == start {
                let Some(code) = self.code(coded, bit..end) else { break };
                (out[len], bit) = code;
                len += 1;
            }
        }
        out.truncate(len.min(most));
        out
    }
}

/// Codes made to suit some bytes.
pub(super) struct Encoder {
    links: Vec<u16>,
    /// For each byte, its bits from the least significant, and how many there are.
    codes: [(u64, u8); 256],
}

impl Encoder {
    pub fn fit(bytes: impl Iterator<Item = u8>) -> Self {
        // Starting at 1 keeps the unused bytes from making a chain of ever longer codes.
        let mut counts = [1_u64; 256];
        bytes.for_each(|byte| counts[usize::from(byte)] += 1);
        let mut trees: BinaryHeap<_> = counts.into_iter().zip(0..FIRST_NODE).map(Reverse).collect();
        let mut links = Vec::new();
        while let (Some(Reverse(rarest)), Some(Reverse(next))) = (trees.pop(), trees.pop()) {
            trees.push(Reverse((rarest.0 + next.0, FIRST_NODE + links.len() as u16 / 2)));
            links.extend([rarest.1, next.1]);
        }
        let mut paths = [(0, 0); ROOT as usize + 1];
        for (at, &link) in links.iter().enumerate().rev() {
            let (bits, len) = paths[usize::from(FIRST_NODE) + at / 2];
            paths[usize::from(link)] = (bits | (at as u64 & 1) << len, len + 1);
        }
        Self { links, codes: std::array::from_fn(|byte| paths[byte]) }
    }

    /// The words of VGADICT.
    pub fn table(&self) -> impl Iterator<Item = u16> {
        self.links.iter().copied().chain([0; 2])
    }

    /// Ends with a spare byte, since the DOS program reads ahead.
    pub fn compress(&self, bytes: &[u8]) -> Vec<u8> {
        let (mut out, mut waiting, mut count) = (Vec::new(), 0_u64, 0);
        for &byte in bytes {
            let (bits, len) = self.codes[usize::from(byte)];
            (waiting, count) = (waiting | bits << count, count + len);
            while count >= 8 {
                out.push(waiting as u8);
                (waiting, count) = (waiting >> 8, count - 8);
            }
        }
        out.extend([waiting as u8, 0]);
        out
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_shorter_and_longer_than_a_shortcut_expand_to_any_length() {
        let bytes =
            Vec::from_fn(
                30_000,
                |at| if at % 997 == 0 { at as u8 } else { at.trailing_zeros() as u8 },
            );
        let encoder = Encoder::fit(bytes.iter().copied());
        let lengths = encoder.codes.map(|(_, len)| usize::from(len));
        assert!(lengths[0] == 1 && lengths.iter().any(|&len| len > SHORTCUT_BITS));
        let table = crate::binary::word_bytes(encoder.table());
        let codes = Codes::read(&File { path: String::new(), bytes: &table }).unwrap();
        let coded = encoder.compress(&bytes);
        for len in (0..20).chain([bytes.len()]) {
            assert_eq!(codes.expand(&coded, len), bytes[..len]);
        }
        assert!(bytes.starts_with(&codes.expand(&coded[..100], usize::MAX)));
    }
}
