//! The window and the buffer that the game draws straight into.

use std::{
    num::NonZero,
    rc::Rc,
    time::{Duration, Instant},
};

use aardwolf_game::{App, InputEvent};
use aardwolf_render::{Frame, Rect};
use anyhow::{Result, anyhow};
use softbuffer::{SoftBufferError, Surface};
use winit::{
    dpi::{LogicalSize, PhysicalPosition},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Window},
};

use super::icon::icon;

const USUAL_SIZE: LogicalSize<f64> = LogicalSize::new(1280.0, 720.0);
/// For a monitor that does not say.
const USUAL_RATE: f64 = 60.0;

pub struct Canvas {
    surface: Surface<Rc<Window>, Rc<Window>>,
    /// The part of the window that the game last drew.
    view: Rect,
    refresh_rate: f64,
    rate_read: Option<Instant>,
    is_full_screen: bool,
    is_hidden: bool,
    /// Whether the window has lost the picture.
    is_stale: bool,
}

impl Canvas {
    pub fn open(events: &ActiveEventLoop) -> Result<Self> {
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        let room = monitor.map(|monitor| monitor.size().to_logical::<f64>(monitor.scale_factor()));
        let scale = room.map_or(1.0, |room| {
            (0.9 * f64::min(room.width / USUAL_SIZE.width, room.height / USUAL_SIZE.height))
                .clamp(0.25, 1.0)
        });
        let attributes = Window::default_attributes()
            .with_title("Aardwolf")
            .with_window_icon(icon())
            .with_inner_size(LogicalSize::new(USUAL_SIZE.width * scale, USUAL_SIZE.height * scale));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(
            attributes, "aardwolf", "aardwolf",
        );
        let window = Rc::new(events.create_window(attributes)?);
        let context = softbuffer::Context::new(Rc::clone(&window)).map_err(described)?;
        Ok(Self {
            surface: Surface::new(&context, window).map_err(described)?,
            view: Rect::default(),
            refresh_rate: USUAL_RATE,
            rate_read: None,
            is_full_screen: false,
            is_hidden: false,
            is_stale: true,
        })
    }

    pub fn window(&self) -> &Window {
        self.surface.window()
    }

    /// Frames a second of the monitor that the window is on. Not every window system tells of a
    /// move to another, so it is asked again now and then.
    pub fn refresh_rate(&mut self) -> f64 {
        if self.rate_read.is_none_or(|then| then.elapsed() > Duration::from_secs(1)) {
            let rate = self.window().current_monitor().and_then(|it| it.refresh_rate_millihertz());
            let rate = rate.map(|millihertz| f64::from(millihertz) / 1000.0);
            self.refresh_rate = rate.filter(|&rate| rate >= 20.0).unwrap_or(USUAL_RATE);
            self.rate_read = Some(Instant::now());
        }
        self.refresh_rate
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        self.is_full_screen = wanted;
        self.window().set_fullscreen(wanted.then_some(Fullscreen::Borderless(None)));
    }

    /// Whether the window fills the screen, if the window system has changed that by itself.
    pub fn full_screen_change(&mut self) -> Option<bool> {
        let is_full = self.window().fullscreen().is_some();
        (std::mem::replace(&mut self.is_full_screen, is_full) != is_full).then_some(is_full)
    }

    /// Nothing is drawn while nobody can see it.
    pub fn set_hidden(&mut self, is_hidden: bool) {
        self.is_hidden = is_hidden;
        self.is_stale = true;
    }

    /// Has the next turn draw, whether or not the game has changed.
    pub fn invalidate(&mut self) {
        self.is_stale = true;
    }

    /// Where in the game's frame a point of the window is.
    pub fn pointer_at(&self, position: PhysicalPosition<f64>) -> InputEvent {
        let (x, y) = (position.x - self.view.x as f64, position.y - self.view.y as f64);
        InputEvent::Pointer { x: x as f32, y: y as f32 }
    }

    /// Draws the game, if that would show anything new.
    pub fn show(&mut self, app: &mut App) -> Result<()> {
        if self.is_hidden || !(self.is_stale || app.needs_redraw()) {
            return Ok(());
        }
        let size = self.window().inner_size();
        let Some((width, height)) = NonZero::new(size.width).zip(NonZero::new(size.height)) else {
            return Ok(());
        };
        self.surface.resize(width, height).map_err(described)?;
        let mut buffer = self.surface.buffer_mut().map_err(described)?;
        let mut frame = Frame::new(&mut buffer, size.width as usize, size.height as usize);
        self.view = largest_view(frame.rect());
        if self.view != frame.rect() {
            frame.fill_around(self.view, 0);
        }
        app.draw(&mut frame.part(self.view));
        self.is_stale = false;
        buffer.present().map_err(described)
    }
}

/// The middle of a window, as far as a frame may reach.
fn largest_view(window: Rect) -> Rect {
    let (width, height) = (window.width.min(Frame::LARGEST.0), window.height.min(Frame::LARGEST.1));
    Rect { x: (window.width - width) / 2, y: (window.height - height) / 2, width, height }
}

/// These errors cannot leave their thread, as `anyhow`'s must be able to.
fn described(error: SoftBufferError) -> anyhow::Error {
    anyhow!("{error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_past_the_largest_frame_gets_borders() {
        let wall = Rect { x: 0, y: 0, width: 11520, height: 2160 };
        assert_eq!(largest_view(wall), Rect { x: 1920, width: 7680, ..wall });
    }
}
