//! A pack's walls, flats, sprites, pictures and fonts.

use super::{Folder, Pack, font_sheet, layout};
use crate::{
    FontSize, Game, LoadError, Palette, Pic, PngReader, Texture, Wall, WallId, limits,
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
    png: PngReader,
    /// Each palette index in shadow, once that is needed.
    shades: Option<[u8; 256]>,
}

impl<'a> Art<'a> {
    pub fn new(pack: &'a Pack, wanted: Wanted, palette: Palette) -> Self {
        Self { pack, wanted, png: PngReader::new(palette), shades: None }
    }

    fn skips(&self, present: bool) -> bool {
        present && self.wanted == Wanted::Missing
    }

    pub fn lay_walls(&mut self, ids: &Lookup<WallId>, game: &mut Game) -> Result<(), LoadError> {
        let mut faces = std::collections::BTreeMap::<WallId, [Option<Texture>; 2]>::new();
        for entry in self.pack.folder(Folder::Walls) {
            let light_name = entry.place.stem.strip_suffix(DARK);
            let id = ids.find(light_name.unwrap_or(&entry.place.stem)).map_err(|cause| {
                let hint = "a new name needs a code under [walls] in pack.toml";
                crate::Cause::invalid(format!("{cause} ({hint})")).in_file(entry.path())
            })?;
            if !self.skips(game.walls.contains_key(&id)) {
                let texture = entry.parse(|bytes| self.png.texture(bytes))?;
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
                let texture = entry.parse(|bytes| self.png.texture(bytes))?;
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
                game.set_sprite(number, entry.parse(|bytes| self.png.sprite(bytes))?);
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
            let mut own = palette.clone().map(PngReader::new);
            let png = own.as_mut().unwrap_or(&mut self.png);
            let cutout = entry.parse(|bytes| png.cutout(bytes, limits::PICTURE))?;
            game.pictures.insert(id, cutout.picture);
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
