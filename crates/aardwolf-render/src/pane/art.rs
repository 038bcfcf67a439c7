//! The pictures from which bitmaps are baked, by name.

use std::{collections::BTreeMap, sync::Arc};

use aardwolf_data::{
    Cause, Cutout, Files, Font, FontSize, Game, LoadError, Palette, Picture, PngReader, SIDE,
    Texture, WallId,
    names::{self, Lookup},
};
use strum::VariantArray;

use super::layout::Sheet;

/// The folders of a dungeon's pack that hold pictures.
const FOLDERS: [&str; 10] = [
    "walls",
    "flats",
    "panes",
    "doors",
    "ornaments",
    "marks",
    "props",
    "items",
    "creatures",
    "parts",
];
/// The most pixels across and down of one picture, and in all of them.
const LARGEST: (usize, usize) = (2048, 2048);
const MOST_PIXELS: usize = 32 << 20;

/// One picture of an [`Art`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ImageId(usize);

#[derive(Clone, Debug)]
enum Image {
    Own(Arc<Cutout>),
    Wall { id: WallId, dark: bool },
    Flat(String),
    Sprite(u16),
}

/// A dungeon's pictures, laid over those of a game.
///
/// A picture is called by its file's path without `.png`, such as `doors/iron`. The game's walls
/// and flats are in `walls` and `flats`, its objects in `props`, and all its sprites in `sprites`.
#[derive(Clone, Debug)]
pub struct Art {
    game: Arc<Game>,
    font: Option<Font>,
    images: Vec<Image>,
    by_name: BTreeMap<String, ImageId>,
}

impl Art {
    /// The art of `game` alone.
    pub fn new(game: Arc<Game>) -> Self {
        let font = game.fonts.get(&FontSize::Small).cloned();
        let mut art =
            Self { game: game.clone(), font, images: Vec::new(), by_name: BTreeMap::new() };
        for &id in game.walls.keys() {
            for name in [names::wall(id), game.wall_name(id)] {
                art.add(format!("walls/{name}-dark"), Image::Wall { id, dark: true });
                art.add(format!("walls/{name}"), Image::Wall { id, dark: false });
            }
        }
        for name in game.flats.keys() {
            art.add(format!("flats/{name}"), Image::Flat(name.clone()));
        }
        let sprites = names::sprites(game.family).into_iter().zip(0..);
        for (name, number) in sprites.filter(|&(_, number)| game.sprite(number).is_some()) {
            if let Some(object) = name.strip_prefix("object/") {
                art.add(format!("props/{object}"), Image::Sprite(number));
            }
            art.add(format!("sprites/{name}"), Image::Sprite(number));
        }
        art
    }

    /// Whether a file of this name is one of a dungeon's pictures.
    pub fn takes(file: &str) -> bool {
        let file = file.to_ascii_lowercase();
        file.ends_with(".png")
            && file.split_once('/').is_some_and(|(folder, _)| FOLDERS.contains(&folder))
    }

    /// Lays the pictures of a dungeon's pack over these.
    pub fn with(mut self, files: &Files) -> Result<Self, LoadError> {
        let mut reader = PngReader::new(self.palette());
        let mut pixels = 0;
        let pictures = || files.iter().filter(|(file, _)| Self::takes(file));
        let name_of = |file: &str| names::tidy(&file[..file.len() - ".png".len()]);
        for (file, bytes) in pictures() {
            let fault = |cause: Cause| cause.in_file(files.path_of(file));
            let cutout = reader.cutout(bytes, LARGEST).map_err(fault)?;
            pixels += cutout.picture.pixels().len();
            if pixels > MOST_PIXELS {
                let limit = format!("a dungeon's pictures may have {MOST_PIXELS} pixels in all");
                return Err(fault(Cause::TooLarge(limit)));
            }
            self.add(name_of(file), Image::Own(cutout.into()));
        }
        for name in
            pictures().map(|(file, _)| name_of(file)).filter(|name| name.starts_with("panes/"))
        {
            let (set, _) = name.rsplit_once('/').unwrap_or_default();
            let mut sheets =
                Sheet::VARIANTS.iter().map(|sheet| format!("{set}/{}", <&str>::from(sheet)));
            if let Some(absent) = sheets.find(|sheet| self.find(sheet).is_none()) {
                return Err(Cause::Missing.in_file(files.path_of(&format!("{absent}.png"))));
            }
        }
        Ok(self)
    }

    /// Refuses a name that `folder` lacks, and offers the nearest. A set of panes counts as a wall.
    pub fn check(&self, folder: &str, name: &str) -> Result<(), Cause> {
        let is_set = folder == "walls" && self.own_sheet(name, Sheet::Bg).is_some();
        if is_set || self.find(&format!("{folder}/{name}")).is_some() {
            return Ok(());
        }
        let known =
            self.by_name.keys().filter_map(|key| key.strip_prefix(folder)?.strip_prefix('/'));
        Lookup::new("picture", known.map(|name| (name, ()))).find(name)
    }

    /// The picture of this name.
    pub fn picture(&self, name: &str) -> Option<Arc<Cutout>> {
        self.find(name).map(|id| self.image(id))
    }

    /// The colours of the pictures.
    pub fn palette(&self) -> Palette {
        self.game.palette()
    }

    pub(super) fn font(&self) -> Option<&Font> {
        self.font.as_ref()
    }

    pub(super) fn find(&self, name: &str) -> Option<ImageId> {
        self.by_name.get(name).copied()
    }

    /// One of the eight bitmaps that a pack brings for a wall.
    pub(super) fn own_sheet(&self, wall: &str, sheet: Sheet) -> Option<ImageId> {
        self.find(&format!("panes/{wall}/{}", <&str>::from(sheet)))
    }

    pub(super) fn image(&self, id: ImageId) -> Arc<Cutout> {
        let square = |texture: &Texture| Picture::from_fn(SIDE, SIDE, |x, y| texture.texel(x, y));
        let (picture, opaque) = match &self.images[id.0] {
            Image::Own(cutout) => return cutout.clone(),
            Image::Wall { id, dark: true } => (square(&self.game.walls[id].dark), None),
            Image::Wall { id, dark: false } => (square(&self.game.walls[id].light), None),
            Image::Flat(name) => (square(&self.game.flats[name]), None),
            Image::Sprite(number) => {
                let sprite =
                    self.game.sprite(*number).expect("only sprites that are there are named");
                let is_drawn = |at| sprite.texel(at % SIDE, at / SIDE).is_some();
                (square(sprite.texture()), Some(Vec::from_fn(SIDE * SIDE, is_drawn)))
            }
        };
        Arc::new(Cutout { picture, opaque })
    }

    /// The width in cells and the height in wall heights of a picture that stands on the floor.
    pub(super) fn stature(&self, id: ImageId) -> [f32; 2] {
        /// A figure's pixels to a cell and to a wall: those of the view, a cell and a half away.
        const SCALE: [f32; 2] = [128.0, 88.0];
        match &self.images[id.0] {
            Image::Own(own) => {
                [own.picture.width() as f32 / SCALE[0], own.picture.height() as f32 / SCALE[1]]
            }
            _ => [0.83, 1.0],
        }
    }

    fn add(&mut self, name: String, image: Image) {
        self.by_name.insert(name, ImageId(self.images.len()));
        self.images.push(image);
    }
}
