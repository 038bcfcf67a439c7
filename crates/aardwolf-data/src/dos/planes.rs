//! The two layers of compression on a map's planes.

use crate::binary::{word, words};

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
        // So the layer of copies is read to its end, and a fault counts only if cells are lacking.
        let mut runs = Vec::new();
        let stop = expand_copies(stored, 1 + 3 * cells, &mut runs).err();
        expand_runs(&runs, cells, run_marker).map_err(|reason| stop.unwrap_or(reason))
    }
}

const CUT_SHORT: &str = "it ends too soon";

fn expand_copies(stored: &[u8], most: usize, out: &mut Vec<u16>) -> Result<(), &'static str> {
    let mut input = stored.iter().copied().skip(2);
    let mut byte = || input.next().ok_or(CUT_SHORT);
    while out.len() < most {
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
    Ok(())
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

/// Stores a plane with both layers. The layer of copies holds only plain words, as many editors'.
pub(super) fn compress(cells: &[u16], run_marker: u16) -> Vec<u8> {
    let mut runs = vec![(2 * cells.len()) as u16];
    for run in cells.chunk_by(u16::eq) {
        if run.len() > 3 || run[0] == run_marker {
            runs.extend([run_marker, run.len() as u16, run[0]]);
        } else {
            runs.extend(run);
        }
    }
    let mut stored = ((2 * runs.len()) as u16).to_le_bytes().to_vec();
    for word in runs {
        match word.to_le_bytes() {
            [low, tag @ (NEAR_COPY | FAR_COPY)] => stored.extend([0, tag, low]),
            plain => stored.extend(plain),
        }
    }
    stored
}

#[cfg(test)]
mod tests {
    use super::*;

    const MARKER: u16 = 0xABCD;

    #[test]
    fn words_that_look_like_marks_survive() {
        let cells = [MARKER, 0xA701, 0xA800, 5, 5, 5, 5, 5, 7];
        assert_eq!(expand(&compress(&cells, MARKER), cells.len(), MARKER).unwrap(), cells);
    }

    #[test]
    fn the_largest_plane_is_read_though_its_size_words_wrap() {
        // Two size words of 0 but for the inner one's own two bytes, the cells 1 and 2, and copies.
        let mut stored = vec![2, 0, 0, 0, 1, 0, 2, 0];
        stored.extend([254, NEAR_COPY, 2].repeat(258));
        stored.extend([2, FAR_COPY, 1, 0]);
        assert_eq!(expand(&stored, 256 * 256, MARKER).unwrap(), [1, 2].repeat(256 * 128));
        assert_eq!(expand(&stored[..99], 256 * 256, MARKER), Err(CUT_SHORT));
    }
}
