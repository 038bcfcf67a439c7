//! VSWAP.

use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, WindowFunction,
    audioadapter_buffers::direct::InterleavedSlice,
};
use strum::VariantArray;

use super::past_limit;
use crate::{
    Cause, DoorFace, Family, Game, SIDE, Sample, Sprite, WallId,
    binary::word_bytes,
    dos::pages::{SAMPLE_RATE, sample_sounds},
    names,
};

const PAGE_BYTES: usize = 4096;

pub(super) fn write(game: &Game) -> Result<Vec<u8>, Cause> {
    let mut pages = wall_pages(game);
    let first_sprite = pages.len();
    for (name, number) in names::sprites(game.family).iter().zip(0..) {
        let page = game.sprite(number).map_or_default(sprite_page);
        if page.len() > PAGE_BYTES {
            return Err(past_limit(
                format_args!("bytes in sprite `{name}`"),
                page.len(),
                PAGE_BYTES,
            ));
        }
        pages.push(page);
    }
    let first_sound = pages.len();
    pages.extend(sound_pages(game)?);

    let mut file = word_bytes([pages.len(), first_sprite, first_sound].map(|it| it as u16));
    let mut next = file.len() + 6 * pages.len();
    for page in &pages {
        file.extend((if page.is_empty() { 0 } else { next as u32 }).to_le_bytes());
        next += page.len();
    }
    file.extend(word_bytes(pages.iter().map(|page| page.len() as u16)));
    file.extend(pages.concat());
    Ok(file)
}

fn wall_pages(game: &Game) -> Vec<Vec<u8>> {
    let usual = if game.family == Family::Spear { WallId::LAST_CODE } else { 49 };
    let drawn = |&code: &u8| game.walls.contains_key(&WallId::Code(code));
    let codes = (1..=(usual..=WallId::LAST_CODE).rfind(drawn).unwrap_or(usual)).map(WallId::Code);
    let ids = codes.chain(DoorFace::VARIANTS.iter().map(|&face| WallId::Door(face)));
    let faces = ids.flat_map(|id| {
        let wall = game.walls.get(&id);
        [wall.map(|wall| &wall.light), wall.map(|wall| &wall.dark)]
    });
    faces.map(|face| face.map_or_default(|it| it.columns().concat())).collect()
}

fn sprite_page(sprite: &Sprite) -> Vec<u8> {
    let extent = sprite.extent();
    let texels_start = 4 + 2 * extent.clone().count();
    let (mut texels, mut lists, mut list_starts) = (Vec::new(), Vec::new(), Vec::new());
    for x in extent.clone() {
        list_starts.push(2 * lists.len());
        let column: [_; SIDE] = std::array::from_fn(|y| (y, sprite.texel(x, y)));
        for run in column.split(|(_, texel)| texel.is_none()).filter(|run| !run.is_empty()) {
            let top = run[0].0;
            let bias = (texels_start + texels.len()).wrapping_sub(top);
            lists.extend([2 * (top + run.len()), bias, 2 * top]);
            texels.extend(run.iter().filter_map(|&(_, texel)| texel));
        }
        lists.push(0);
    }
    texels.resize(texels.len().next_multiple_of(2), 0);
    let list_starts = list_starts.iter().map(|start| texels_start + texels.len() + start);
    let head = [*extent.start(), *extent.end()].into_iter().chain(list_starts);
    let head = word_bytes(head.map(|it| it as u16));
    [head, texels, word_bytes(lists.into_iter().map(|it| it as u16))].concat()
}

/// The samples, and then their list.
fn sound_pages(game: &Game) -> Result<Vec<Vec<u8>>, Cause> {
    let (mut pages, mut list) = (Vec::new(), Vec::new());
    for (number, id) in sample_sounds(game.family) {
        // Two sounds share one sample, and the first has it.
        if 2 * number < list.len() {
            continue;
        }
        let sample = game.sounds.get(&id).and_then(|sound| sound.sample.as_ref());
        let len = sample.map_or(0, resampled_len);
        let short_len = u16::try_from(len).map_err(|_| {
            let name = names::sounds(game.family)[usize::from(id.0)];
            past_limit(
                format_args!("bytes in sound `{name}` at {SAMPLE_RATE} Hz"),
                len,
                u16::MAX.into(),
            )
        })?;
        list.extend([pages.len() as u16, short_len]);
        match sample.filter(|_| len > 0) {
            Some(sample) => pages.extend(eight_bit(sample)?.chunks(PAGE_BYTES).map(<[u8]>::to_vec)),
            None => pages.push(Vec::new()),
        }
    }
    pages.push(word_bytes(list));
    Ok(pages)
}

fn resampled_len(sample: &Sample) -> usize {
    (sample.values.len() as u64 * u64::from(SAMPLE_RATE) / u64::from(sample.rate.max(1))) as usize
}

/// A recording as a Sound Blaster takes it.
fn eight_bit(sample: &Sample) -> Result<Vec<u8>, Cause> {
    let mut values: Vec<f32> = sample.values.iter().map(|&value| value.into()).collect();
    if sample.rate != SAMPLE_RATE {
        let ratio = f64::from(SAMPLE_RATE) / f64::from(sample.rate);
        let filter = SincInterpolationParameters::new(128, WindowFunction::Blackman);
        let mut resampler = Async::<f32>::new_sinc(ratio, 1.0, &filter, 1024, 1, FixedAsync::Input)
            .map_err(Cause::invalid)?;
        let input = InterleavedSlice::new(&values, 1, values.len()).map_err(Cause::invalid)?;
        values =
            resampler.process_all(&input, values.len(), None).map_err(Cause::invalid)?.take_data();
        values.resize(resampled_len(sample), 0.0);
    }
    Ok(values.into_iter().map(|value| (value / 256.0 + 128.5) as u8).collect())
}
