//! The two layers of compression on a map's planes.

use super::set::{word, words};

const NEAR_COPY: u8 = 0xA7;
const FAR_COPY: u8 = 0xA8;

/// Expands a plane of `cells` cells, whether it has both layers or, as in version 1.0, runs alone.
pub(super) fn expand(
    stored: &[u8],
    cells: usize,
    run_marker: u16,
) -> Result<Vec<u16>, &'static str> {
    // The 16-bit size words wrap on the largest maps.
    let size = Some((2 * cells) as u16);
    if word(stored, 0) == size && word(stored, 2) != size {
        expand_runs(&words(stored).collect::<Vec<_>>(), cells, run_marker)
    } else {
        expand_runs(&expand_copies(stored)?, cells, run_marker)
    }
}

const CUT_SHORT: &str = "it ends too soon";

fn expand_copies(stored: &[u8]) -> Result<Vec<u16>, &'static str> {
    let wanted = usize::from(word(stored, 0).ok_or(CUT_SHORT)?) / 2;
    let mut input = stored[2..].iter().copied();
    let mut byte = || input.next().ok_or(CUT_SHORT);
    let mut out = Vec::with_capacity(wanted);
    while out.len() < wanted {
        let (count, tag) = (byte()?, byte()?);
        let from = match (tag, count) {
            (NEAR_COPY | FAR_COPY, 0) => {
                out.push(u16::from_le_bytes([byte()?, tag]));
                continue;
            }
            (NEAR_COPY, _) => out.len().checked_sub(byte()?.into()),
            (FAR_COPY, _) => Some(u16::from_le_bytes([byte()?, byte()?]).into()),
            _ => {
                out.push(u16::from_le_bytes([count, tag]));
                continue;
            }
        };
        let from = from.filter(|&from| from < out.len()).ok_or("it copies from outside itself")?;
        // One word at a time, since a copy may overlap its own output.
        for at in from..from + usize::from(count) {
            out.push(out[at]);
        }
    }
    Ok(out)
}

fn expand_runs(stored: &[u16], cells: usize, run_marker: u16) -> Result<Vec<u16>, &'static str> {
    let mut input = stored.iter().copied().skip(1);
    let mut next = || input.next().ok_or(CUT_SHORT);
    let mut out = Vec::with_capacity(cells);
    while out.len() < cells {
        match next()? {
            marker if marker == run_marker => {
                let end = cells.min(out.len() + usize::from(next()?));
                out.resize(end, next()?);
            }
            cell => out.push(cell),
        }
    }
    Ok(out)
}
