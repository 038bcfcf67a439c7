//! VGADICT: the Huffman codes of the graphics file.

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
