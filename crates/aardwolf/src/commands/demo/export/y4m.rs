//! Uncompressed video, in the 4:2:0 form that every encoder takes and every player shows.

use std::io::Write;

use anyhow::Result;

use super::{
    camera::{Camera, ORDER},
    reel::Reel,
};

pub fn write(reel: &mut Reel, mut camera: Camera, mut output: impl Write) -> Result<()> {
    let (width, height) = camera.size();
    writeln!(
        output,
        "YUV4MPEG2 W{width} H{height} F{}:1 Ip A1:1 C420jpeg XCOLORRANGE=LIMITED",
        camera.fps
    )?;
    let mut planes = Planes::default();
    while let Some(pixels) = camera.next_frame(reel) {
        planes.convert(pixels, width);
        for bytes in [b"FRAME\n", &planes.luma[..], &planes.blue, &planes.red] {
            output.write_all(bytes)?;
        }
    }
    Ok(output.flush()?)
}

#[derive(Default)]
struct Planes {
    luma: Vec<u8>,
    blue: Vec<u8>,
    red: Vec<u8>,
    /// The mean colours of one row of 2×2 squares.
    means: Vec<u32>,
}

impl Planes {
    /// By BT.601, which is what readers assume, since the format cannot say.
    fn convert(&mut self, pixels: &[u32], width: usize) {
        self.luma.clear();
        self.blue.clear();
        self.red.clear();
        self.luma.extend(pixels.iter().map(|&pixel| weigh(pixel, [66, 129, 25], 16)));
        for rows in pixels.chunks(2 * width) {
            // An odd last row or column is paired with itself.
            let (upper, lower) = (&rows[..width], &rows[rows.len() - width..]);
            let squares = upper.as_chunks().0.iter().zip(lower.as_chunks().0);
            self.means.clear();
            self.means.extend(squares.map(|(&[a, b], &[c, d])| mean(mean(a, b), mean(c, d))));
            self.means.extend((width % 2 == 1).then(|| mean(upper[width - 1], lower[width - 1])));
            self.blue.extend(self.means.iter().map(|&pixel| weigh(pixel, [-38, -74, 112], 128)));
            self.red.extend(self.means.iter().map(|&pixel| weigh(pixel, [112, -94, -18], 128)));
        }
    }
}

/// The weights are in 256ths. The true sum always fits 16 bits, whose vectors hold the most.
#[inline]
fn weigh(pixel: u32, weights: [i16; 3], offset: u16) -> u8 {
    let terms = ORDER.unpack(pixel).into_iter().zip(weights);
    let add =
        |sum: u16, (part, weight)| sum.wrapping_add_signed(i16::from(part).wrapping_mul(weight));
    (terms.fold(offset * 256 + 128, add) >> 8) as u8
}

/// The mean of each of four bytes at once.
#[inline]
fn mean(a: u32, b: u32) -> u32 {
    (a & b) + ((a ^ b) >> 1 & 0x7F7F_7F7F)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_bars_have_the_standards_values_even_at_an_odd_size() {
        let bars = [
            ([255, 255, 255], [235, 128, 128]),
            ([0, 0, 0], [16, 128, 128]),
            ([255, 0, 0], [82, 90, 240]),
            ([0, 255, 0], [144, 54, 34]),
            ([0, 0, 255], [41, 240, 110]),
        ];
        let mut planes = Planes::default();
        for (colour, [luma, blue, red]) in bars {
            planes.convert(&[ORDER.pack(colour); 9], 3);
            assert_eq!(
                [&planes.luma[..], &planes.blue, &planes.red],
                [&[luma; 9][..], &[blue; 4], &[red; 4]]
            );
        }
    }
}
