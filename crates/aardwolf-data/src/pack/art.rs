//! A pack's walls, flats, sprites, pictures and fonts.

use std::collections::BTreeMap;

use super::{Entry, Folder, Pack, font_sheet, layout};
use crate::{
    Cause, Family, FontSize, Game, Lazy, LoadError, Palette, Pic, Picture, PngReader, Texture,
    Wall, WallId,
    lazy::Defer,
    limits,
    names::{self, Lookup},
    png_read,
};

/// The ending of the name of a wall's dark face.
pub(super) const DARK: &str = "-dark";

/// Which of a pack's art is read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    All,
    /// Only what the game lacks and has a place for.
    Missing,
}

/// Reads a pack's images into a game.
pub(super) struct Art<'a> {
    pack: &'a Pack<'a>,
    wanted: Wanted,
    family: Family,
    png: PngReader,
    /// Each palette index in shadow, once that is needed.
    shades: Option<[u8; 256]>,
}

impl<'a> Art<'a> {
    pub fn new(pack: &'a Pack, wanted: Wanted, family: Family) -> Self {
        Self { pack, wanted, family, png: PngReader::new(Palette::of(family)), shades: None }
    }

    /// Reads an image in the palette of play: now, or at its first use if it is built in.
    fn image<T: Defer>(
        &mut self,
        entry: &Entry,
        read: fn(&mut PngReader, &[u8]) -> Result<T, Cause>,
    ) -> Result<T, LoadError> {
        let family = self.family;
        let later =
            entry.parse_later(move |bytes| read(&mut PngReader::new(Palette::of(family)), bytes));
        later.map_or_else(|| entry.parse(|bytes| read(&mut self.png, bytes)), Ok)
    }

    fn skips(&self, present: bool) -> bool {
        present && self.wanted == Wanted::Missing
    }

    pub fn lay_walls(&mut self, ids: &Lookup<WallId>, game: &mut Game) -> Result<(), LoadError> {
        let mut faces = BTreeMap::<WallId, [Option<Texture>; 2]>::new();
        for entry in self.pack.folder(Folder::Walls) {
            let light_name = entry.place.stem.strip_suffix(DARK);
            let id = ids.find(light_name.unwrap_or(&entry.place.stem)).map_err(|cause| {
                let hint = "a new name needs a code under [walls] in pack.toml";
                Cause::invalid(format!("{cause} ({hint})")).in_file(entry.path())
            })?;
            if !self.skips(game.walls.contains_key(&id)) {
                let texture = self.image(entry, PngReader::texture)?;
                let face = &mut faces.entry(id).or_default()[usize::from(light_name.is_some())];
                if face.replace(texture).is_some() {
                    return Err(entry.doubles(&names::wall(id)));
                }
            }
        }
        for (id, [light, dark]) in faces {
            let beneath = || game.walls.get(&id).map(|wall| wall.light.clone());
            let Some(light) = light.or_else(beneath).or_else(|| dark.clone()) else { continue };
            let dark = dark.unwrap_or_else(|| self.shaded(&light, &game.palette()));
            game.walls.insert(id, Wall { light, dark });
        }
        Ok(())
    }

    fn shaded(&mut self, light: &Texture, palette: &Palette) -> Texture {
        let shade = |index| palette.rgb(index as u8).map(|part| (u16::from(part) * 7 / 10) as u8);
        let shades =
            self.shades.get_or_insert_with(|| std::array::from_fn(|i| palette.nearest(shade(i))));
        Texture::from_columns(light.columns().map(|column| column.map(|i| shades[usize::from(i)])))
    }

    pub fn lay_flats(&mut self, game: &mut Game) -> Result<(), LoadError> {
        for entry in self.pack.folder(Folder::Flats) {
            if !self.skips(game.flats.contains_key(&entry.place.stem)) {
                let texture = self.image(entry, PngReader::texture)?;
                game.flats.insert(entry.place.stem.clone(), texture);
            }
        }
        Ok(())
    }

    pub fn lay_sprites(&mut self, game: &mut Game) -> Result<(), LoadError> {
        let numbers = Lookup::new("sprite", names::sprites(game.family).into_iter().zip(0..));
        for entry in self.pack.folder(Folder::Sprites) {
            let number = match self.wanted {
                Wanted::All => Some(entry.named(&numbers)?),
                Wanted::Missing => numbers.get(&entry.place.stem),
            };
            if let Some(number) = number.filter(|&it| !self.skips(game.sprite(it).is_some())) {
                game.set_sprite(number, self.image(entry, PngReader::sprite)?);
            }
        }
        Ok(())
    }

    pub fn lay_pictures(&mut self, game: &mut Game) -> Result<(), LoadError> {
        let ids = layout::pictures();
        for entry in self.pack.folder(Folder::Pictures) {
            let id = entry.named(&ids)?;
            if self.skips(game.pictures.contains_key(&id)) {
                continue;
            }
            let shown_alone = matches!(id.series, Pic::TitlePart | Pic::Ending | Pic::StaffPhoto);
            let palette = shown_alone.then(|| png_read::own_palette(entry.bytes)).flatten();
            let palette = palette.filter(|own| *own != game.palette());
            let picture = match palette.clone() {
                Some(own) => entry.parse(|bytes| picture(&mut PngReader::new(own), bytes))?,
                None => self.image(entry, picture)?,
            };
            game.pictures.insert(id, picture);
            game.picture_palettes.remove(&id);
            game.picture_palettes.extend(palette.map(|palette| (id, palette)));
        }
        Ok(())
    }

    pub fn lay_fonts(&mut self, game: &mut Game) -> Result<(), LoadError> {
        for entry in self.pack.folder(Folder::Fonts) {
            let size = entry.named(&Lookup::<FontSize>::variants("font"))?;
            if !self.skips(game.fonts.contains_key(&size)) {
                let font =
                    entry.parse(|bytes| font_sheet::read(bytes, &mut self.png, &game.palette()))?;
                game.fonts.insert(size, font);
            }
        }
        Ok(())
    }
}

fn picture(png: &mut PngReader, bytes: &[u8]) -> Result<Lazy<Picture>, Cause> {
    Ok(png.cutout(bytes, limits::PICTURE)?.picture.into())
}
