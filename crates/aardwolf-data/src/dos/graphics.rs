//! VGAHEAD and VGAGRAPH: pictures, fonts, articles and demos.

use strum::VariantArray;

use super::{
    File, Part, Set,
    huffman::Codes,
    numbering::{FIRST_PICTURE, NUMBERINGS, Numbering},
};
use crate::{
    Cause, DosDemo, Family, Font, FontSize, Game, LoadError, Palette, Picture, article,
    binary::{longs, word, words},
    limits,
};

const ABSENT: usize = 0xFF_FFFF;
/// Many times what any release has. Later chunks mean nothing, and would only fill the memory.
const MOST_CHUNKS: usize = 4096;
/// Articles are the longest chunks.
const MOST_CHUNK_BYTES: usize = limits::TEXT_BYTES;
pub(super) const MOST_DEMOS: usize = 4;

/// A graphics file whose index has been checked and whose numbering is known.
pub(super) struct Graphics<'a> {
    file: File<'a>,
    codes: Codes,
    /// Still coded. An absent chunk is empty.
    chunks: Vec<&'a [u8]>,
    /// The width and height of each picture.
    sizes: Vec<(usize, usize)>,
    pub numbering: &'static Numbering,
}

impl<'a> Graphics<'a> {
    pub fn open(set: &Set<'a>) -> Result<Self, LoadError> {
        let (index, codes) = (set.need(Part::GraphicsIndex)?, set.need(Part::GraphicsCodes)?);
        let (file, decoder) = (set.need(Part::Graphics)?, Codes::read(codes)?);
        let starts = index.bytes.as_chunks().0.iter().take(MOST_CHUNKS);
        let starts: Vec<_> =
            starts.map(|&[a, b, c]| u32::from_le_bytes([a, b, c, 0]) as usize).collect();
        let mut chunks = vec![&[][..]; starts.len().saturating_sub(1)];
        let present: Vec<_> =
            starts.iter().copied().enumerate().filter(|&(_, at)| at != ABSENT).collect();
        for &[(chunk, start), (_, end)] in present.array_windows() {
            chunks[chunk] = file.slice(start..end, format_args!("chunk {chunk}"))?;
        }
        let fewest = NUMBERINGS.iter().map(|numbering| numbering.pictures).min().unwrap_or(0);
        if chunks.len() <= FIRST_PICTURE + fewest {
            let reason = format!("it lists {} chunks, fewer than any release has", chunks.len());
            return Err(index.fault(Cause::invalid(reason)));
        }

        // Some editors store a wrong size for the picture table, so the chunks say where it ends.
        let table = decoder.expand(chunks[0].get(4..).unwrap_or_default(), 4 * chunks.len());
        let table: Vec<_> = words(&table).map(usize::from).collect();
        let sizes = table.as_chunks().0.iter().zip(&chunks[FIRST_PICTURE..]);
        let sizes: Vec<_> = sizes
            .take_while(|&(&[width, height], chunk)| stated_size(chunk) == Some(width * height))
            .map(|(&[width, height], _)| (width, height))
            .collect();
        let numbering = NUMBERINGS.iter().find(|numbering| numbering.pictures == sizes.len());
        let numbering = numbering.ok_or_else(|| {
            file.fault(Cause::invalid(format!(
                "it holds {} pictures, which no known release does; it, {} or {} is damaged or from another game",
                sizes.len(),
                index.path,
                codes.path,
            )))
        })?;
        Ok(Self { file: file.clone(), codes: decoder, chunks, sizes, numbering })
    }

    pub fn family(&self) -> Family {
        self.numbering.family
    }

    /// Expands a chunk and reads it with `parse`. `None` if the file does not have it.
    fn read<T>(
        &self,
        chunk: usize,
        parse: impl FnOnce(&[u8]) -> Result<T, Cause>,
    ) -> Result<Option<T>, LoadError> {
        let Some(&coded) = self.chunks.get(chunk) else { return Ok(None) };
        let Some(size) = stated_size(coded) else { return Ok(None) };
        let damaged = |cause| self.file.damaged(format_args!("chunk {chunk}"), cause);
        if size > MOST_CHUNK_BYTES {
            let limit = MOST_CHUNK_BYTES >> 20;
            let reason = format!("it claims {size} bytes; the limit is {limit} MiB");
            return Err(damaged(Cause::TooLarge(reason)));
        }
        let bytes = self.codes.expand(&coded[4..], size);
        let parsed = match bytes.len() {
            len if len == size => parse(&bytes),
            len => Err(Cause::invalid(format!("it expands to {len} bytes, not {size}"))),
        };
        parsed.map(Some).map_err(damaged)
    }

    pub fn lay(&self, game: &mut Game) -> Result<(), LoadError> {
        super::check_family(&self.file, self.family(), game)?;
        for (chunk, &size) in (1..).zip(FontSize::VARIANTS) {
            let parse = |bytes: &[u8]| {
                font(bytes)
                    .ok_or_else(|| Cause::invalid("a glyph is too large or lies outside the font"))
            };
            game.fonts.extend(self.read(chunk, parse)?.map(|font| (size, font)));
        }
        for (chunk, &(width, height)) in (FIRST_PICTURE..).zip(&self.sizes) {
            let Some(id) = self.numbering.picture(chunk) else { continue };
            game.pictures.extend(
                self.read(chunk, |bytes| picture(bytes, width, height))?.map(|it| (id, it.into())),
            );
            if let Some(chunk) = self.numbering.palette(id) {
                game.picture_palettes
                    .extend(self.read(chunk, palette)?.map(|palette| (id, palette)));
            }
        }
        if let Some(chunk) = self.numbering.help {
            game.help = self.article(chunk)?;
        }
        if let Some(first) = self.numbering.first_ending {
            // Version 1.0 has only one ending, with its demos after it.
            let count =
                if self.numbering.pictures == NUMBERINGS[0].pictures { 1 } else { usize::MAX };
            for (chunk, episode) in (first..).zip(&mut game.episodes).take(count) {
                episode.ending = self.article(chunk)?.or(episode.ending.take());
            }
        }
        let demos =
            self.numbering.first_demo.into_iter().flat_map(|first| first..first + MOST_DEMOS);
        let demos = demos.filter_map(|chunk| self.read(chunk, DosDemo::parse).transpose());
        game.demos = demos.collect::<Result<_, _>>()?;
        Ok(())
    }

    fn article(&self, chunk: usize) -> Result<Option<String>, LoadError> {
        self.read(chunk, |bytes| {
            // Each byte is the code of a glyph.
            let text: String =
                bytes.iter().filter(|&&it| it != b'\r').map(|&it| char::from(it)).collect();
            let name =
                |number: &str| Some(self.numbering.picture(number.parse().ok()?)?.to_string());
            Ok(article::rename_pictures(&text, name))
        })
    }
}

fn stated_size(chunk: &[u8]) -> Option<usize> {
    longs(chunk).next().map(|size| size as usize)
}

/// Pictures are stored as the four planes of a VGA card.
fn picture(bytes: &[u8], width: usize, height: usize) -> Result<Picture, Cause> {
    let fits =
        (1..=limits::PICTURE.0).contains(&width) && (1..=limits::PICTURE.1).contains(&height);
    if !fits || !width.is_multiple_of(4) {
        return Err(Cause::invalid(format!("a picture cannot be {width}×{height}")));
    }
    let mut picture = Picture::filled(width, height, 0);
    let planes: [_; 4] = std::array::from_fn(|plane| &bytes[plane * bytes.len() / 4..]);
    for (at, pixels) in picture.pixels_mut().as_chunks_mut().0.iter_mut().enumerate() {
        *pixels = planes.map(|plane| plane[at]);
    }
    Ok(picture)
}

fn font(bytes: &[u8]) -> Option<Font> {
    let height = Some(word(bytes, 0)?.into()).filter(|it| (1..=limits::GLYPH_SIDE).contains(it))?;
    let glyphs = words(bytes.get(2..514)?).zip(bytes.get(514..770)?).map(|(start, &width)| {
        let (start, width) = (if width == 0 { 0 } else { usize::from(start) }, usize::from(width));
        let pixels =
            bytes.get(start..start + width * height).filter(|_| width <= limits::GLYPH_SIDE)?;
        Picture::from_rows(width, height, pixels.iter().map(|&it| (it != 0).into()).collect())
    });
    Some(Font { height, glyphs: glyphs.collect::<Option<_>>()? })
}

fn palette(bytes: &[u8]) -> Result<Palette, Cause> {
    let colours = bytes
        .as_chunks()
        .0
        .first_chunk()
        .ok_or_else(|| Cause::invalid("a palette has 768 bytes"))?;
    Ok(Palette(colours.map(|colour| colour.map(|part| part & 63))))
}
