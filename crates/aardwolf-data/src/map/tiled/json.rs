//! Tiled's JSON form.

use serde::Deserialize;
use serde_json::value::RawValue;

use super::{Canvas, Object};
use crate::{Cause, LoadError};

#[derive(Deserialize)]
struct File<'a> {
    width: usize,
    height: usize,
    tilewidth: f64,
    tileheight: f64,
    #[serde(default)]
    infinite: bool,
    #[serde(default, borrow)]
    properties: Vec<Property<'a>>,
    tilesets: Vec<TileSet>,
    #[serde(borrow)]
    layers: Vec<Layer<'a>>,
}

#[derive(Deserialize)]
struct Property<'a> {
    name: String,
    #[serde(borrow)]
    value: &'a RawValue,
}

#[derive(Deserialize)]
struct TileSet {
    firstgid: u32,
    #[serde(alias = "source")]
    name: String,
}

/// `type` is required so that a file of empty layers cannot take far more memory than its size.
#[derive(Deserialize)]
struct Layer<'a> {
    #[serde(rename = "type")]
    _kind: serde::de::IgnoredAny,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    #[serde(default)]
    compression: Box<str>,
    #[serde(default)]
    objects: Box<[Placed]>,
    #[serde(default, borrow)]
    layers: Box<[Layer<'a>]>,
}

#[derive(Deserialize)]
struct Placed {
    #[serde(default)]
    name: Box<str>,
    gid: Option<u32>,
    x: f64,
    y: f64,
    width: f64,
    height: f64,
}

pub(super) fn read(file: &str, text: &str) -> Result<Canvas, LoadError> {
    let map: File = serde_json::from_str(text).map_err(|error| {
        Cause::invalid(format!("this is not a Tiled map: {error}")).at_line(file, error.line())
    })?;
    let paint = || {
        let tile_size = (map.tilewidth, map.tileheight);
        let mut canvas = Canvas::new((map.width, map.height), tile_size, map.infinite)?;
        map.properties.iter().try_for_each(|it| canvas.property(&it.name, it.value.get()))?;
        map.tilesets.iter().try_for_each(|set| canvas.tile_set(set.firstgid, &set.name))?;
        map.layers.iter().try_for_each(|layer| layer.paint(&mut canvas)).map(|()| canvas)
    };
    paint().map_err(|cause: Cause| cause.in_file(file))
}

impl Layer<'_> {
    fn paint(&self, canvas: &mut Canvas) -> Result<(), Cause> {
        let damaged = |_| Cause::invalid("a layer is neither a list of numbers nor Base64");
        match self.data.map(RawValue::get) {
            Some(text) if text.starts_with('"') => {
                let text: String = serde_json::from_str(text).map_err(damaged)?;
                canvas.base64_layer(&text, &self.compression)?;
            }
            Some(list) => canvas.layer(&serde_json::from_str::<Vec<_>>(list).map_err(damaged)?)?,
            None => {}
        }
        for Placed { name, gid, x, y, width, height } in &self.objects {
            canvas.object(Object {
                name,
                number: *gid,
                corner: (*x, *y),
                size: (*width, *height),
            })?;
        }
        self.layers.iter().try_for_each(|layer| layer.paint(canvas))
    }
}
