//! Tiled's XML form.

use std::str::FromStr;

use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};

use super::{Canvas, Object};
use crate::{Cause, LoadError, text::line_at};

pub(super) fn read(file: &str, text: &str) -> Result<Canvas, LoadError> {
    let mut xml = Reader::from_str(text);
    xml.config_mut().expand_empty_elements = true;
    let mut start = 0;
    read_map(&mut xml, &mut start).map_err(|cause| cause.at_line(file, line_at(text, start)))
}

/// Keeps `start` at the element in hand, for messages.
fn read_map(xml: &mut Reader<&[u8]>, start: &mut usize) -> Result<Canvas, Cause> {
    let mut canvas = None;
    loop {
        *start = xml.buffer_position() as usize;
        match (xml.read_event().map_err(Cause::invalid)?, &mut canvas) {
            (Event::Start(tag), None) if tag.name().as_ref() == "map" => {
                let size = (needed(&tag, "width")?, needed(&tag, "height")?);
                let tile_size = (needed(&tag, "tilewidth")?, needed(&tag, "tileheight")?);
                canvas = Some(Canvas::new(size, tile_size, value(&tag, "infinite")? == Some(1))?);
            }
            (Event::Start(tag), Some(canvas)) => element(xml, &tag, canvas)?,
            (Event::End(tag), Some(_)) if tag.name().as_ref() == "map" => break,
            (Event::Eof, Some(_)) => return Err(Cause::invalid("the file ends before </map>")),
            (Event::Eof | Event::Start(_), None) => break,
            _ => {}
        }
    }
    canvas.ok_or_else(|| Cause::invalid("this is not a Tiled map"))
}

fn element(xml: &mut Reader<&[u8]>, tag: &BytesStart, canvas: &mut Canvas) -> Result<(), Cause> {
    let text = |name| value::<String>(tag, name).map(Option::unwrap_or_default);
    let length = |name| value::<f64>(tag, name).map(Option::unwrap_or_default);
    match tag.name().as_ref() {
        "property" => canvas.property(&text("name")?, &text("value")?),
        "tileset" => {
            xml.read_to_end(tag.name()).map_err(Cause::invalid)?;
            canvas.tile_set(needed(tag, "firstgid")?, &(text("source")? + &text("name")?))
        }
        "data" => {
            let body = xml.read_text(tag.name()).map_err(Cause::invalid)?.into_inner();
            match text("encoding")?.as_str() {
                "base64" => canvas.base64_layer(&body, &text("compression")?),
                "csv" => {
                    let numbers = body.split(',').map(|number| number.trim().parse());
                    let numbers: Result<Vec<_>, _> = numbers.collect();
                    canvas
                        .layer(&numbers.map_err(|_| Cause::invalid("a layer is not all numbers"))?)
                }
                _ => Err(Cause::invalid("choose CSV or Base64 layers in Map Properties")),
            }
        }
        "object" if !text("template")?.is_empty() => {
            Err(Cause::invalid("an object uses a template; detach it"))
        }
        "object" => canvas.object(Object {
            name: &text("name")?,
            number: value(tag, "gid")?,
            corner: (length("x")?, length("y")?),
            size: (length("width")?, length("height")?),
        }),
        _ => Ok(()),
    }
}

fn value<T: FromStr>(tag: &BytesStart, name: &str) -> Result<Option<T>, Cause> {
    let Some(attribute) = tag.try_get_attribute(name).map_err(Cause::invalid)? else {
        return Ok(None);
    };
    let text = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(Cause::invalid)?;
    text.parse().map(Some).map_err(|_| Cause::invalid(format!("`{name}` is not a fitting number")))
}

fn needed<T: FromStr>(tag: &BytesStart, name: &str) -> Result<T, Cause> {
    value(tag, name)?.ok_or_else(|| Cause::invalid(format!("`{name}` is missing")))
}
