//! VGADICT: the Huffman codes of the graphics file.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::set::{File, words};
use crate::LoadError;

const NODES: usize = 255;
/// Links below this are bytes; the others are this plus a node.
const FIRST_NODE: u16 = 256;
const ROOT: u16 = FIRST_NODE + 254;
/// This many bits are followed by one look-up, which settles nearly every code.
const SHORTCUT_BITS: usize = 11;

pub(super) struct Codes {
    links: Vec<u16>,
    /// For the next bits of input: where they lead from the root, and how many that takes.
    shortcuts: Vec<(u16, u8)>,
}

impl Codes {
    pub fn read(file: &File) -> Result<Self, LoadError> {
        let links: Vec<_> = words(file.slice(0..4 * NODES, "the table of codes")?).collect();
        if let Some(at) = links.iter().position(|&link| link > ROOT) {
            return Err(file.damaged(format_args!("node {}", at / 2), "it leads outside the table"));
        }
        let mut codes = Self { links, shortcuts: Vec::new() };
        codes.shortcuts = (0..1 << SHORTCUT_BITS)
            .map(|bits: usize| {
                let (mut link, mut used) = (ROOT, 0);
                while link >= FIRST_NODE && used < SHORTCUT_BITS {
                    (link, used) = (codes.follow(link, bits >> used), used + 1);
                }
                (link, used as u8)
            })
            .collect();
        Ok(codes)
    }

    fn follow(&self, node: u16, bits: usize) -> u16 {
        self.links[2 * usize::from(node - FIRST_NODE) + (bits & 1)]
    }

    /// Expands `coded` until it ends or has given `most` bytes.
    pub fn expand(&self, coded: &[u8], most: usize) -> Vec<u8> {
        let end = 8 * coded.len();
        let padded = [coded, &[0; 4]].concat();
        let bits_at = |bit: usize| {
            let four = padded[bit / 8..].first_chunk().copied().unwrap_or_default();
            (u32::from_le_bytes(four) >> (bit % 8)) as usize
        };
        let mut out = Vec::with_capacity(most.min(end));
        let mut bit = 0;
        while out.len() < most {
            let (mut link, used) = self.shortcuts[bits_at(bit) % (1 << SHORTCUT_BITS)];
            bit += usize::from(used);
            while link >= FIRST_NODE && bit < end {
                (link, bit) = (self.follow(link, bits_at(bit)), bit + 1);
            }
            match u8::try_from(link) {
                Ok(byte) if bit <= end => out.push(byte),
                _ => break,
            }
        }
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
