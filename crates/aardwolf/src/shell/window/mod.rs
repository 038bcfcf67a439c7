//! The game in a window.

mod canvas;
mod icon;
mod input;
mod pointer;

use std::{num::NonZero, sync::Arc, thread};

use aardwolf_game::{InputEvent, Setup};
use anyhow::{Context, Result};
use winit::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::WindowId,
};

use self::{canvas::Canvas, pointer::Pointer};
use super::{
    Errands,
    session::{Message, Post, Session},
};

/// Past this many, threads wait on memory rather than draw sooner.
const MOST_THREADS: usize = 4;

/// A connection to the window system.
pub struct Display(EventLoop<Message>);

impl Display {
    /// Connects, if there is a display.
    pub fn connect() -> Option<Self> {
        // Windows and macOS would open the window on the far machine's own screen.
        let has_own_screen = cfg!(any(windows, target_os = "macos"));
        if has_own_screen && std::env::var_os("SSH_CONNECTION").is_some() {
            return None;
        }
        EventLoop::with_user_event().build().ok().map(Self)
    }

    /// Runs the game until the player quits.
    pub fn run(self, setup: Setup, errands: Errands) -> Result<()> {
        let proxy = self.0.create_proxy();
        let post: Post = Arc::new(move |message| _ = proxy.send_event(message));
        let threads = thread::available_parallelism().map_or(1, NonZero::get).min(MOST_THREADS);
        let mut session = Session::new(Setup { threads, ..setup }, errands, &post)?;
        session.connect(&post)?;
        let mut handler = Handler {
            session: Some(session),
            canvas: None,
            pointer: Pointer::default(),
            has_focus: false,
            outcome: Ok(()),
        };
        self.0.run_app(&mut handler)?;
        handler.outcome
    }
}

struct Handler {
    /// Gone once it is closed.
    session: Option<Session>,
    canvas: Option<Canvas>,
    pointer: Pointer,
    has_focus: bool,
    outcome: Result<()>,
}

impl Handler {
    fn turn(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let (Some(session), Some(canvas)) = (&mut self.session, &mut self.canvas) else {
            return Ok(());
        };
        let rate = session.app.frame_cap().map_or(canvas.refresh_rate(), f64::from);
        session.turn(rate, |app| {
            self.pointer.capture(canvas.window(), self.has_focus && app.wants_pointer());
            canvas.show(app).context("cannot draw in the window")
        })?;
        if let Some(wanted) = session.full_screen.take() {
            canvas.set_full_screen(wanted);
        }
        session.complaints.drain(..).for_each(crate::console::complain);
        events.set_control_flow(session.due().map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
        if session.is_over {
            events.exit();
        }
        Ok(())
    }

    fn fail(&mut self, events: &ActiveEventLoop, error: anyhow::Error) {
        self.outcome = Err(error);
        events.exit();
    }
}

impl ApplicationHandler<Message> for Handler {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.canvas.is_none() {
            match Canvas::open(events).context("cannot open a window") {
                Ok(canvas) => self.canvas = Some(canvas),
                Err(error) => self.fail(events, error),
            }
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let (Some(session), Some(canvas)) = (&mut self.session, &mut self.canvas) else { return };
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => session.is_over = true,
            WindowEvent::DroppedFile(path) => session.open(&path),
            // A new window is told that it lacks the focus, which is no reason to pause.
            WindowEvent::Focused(has_focus) if has_focus != self.has_focus => {
                self.has_focus = has_focus;
                session.input(InputEvent::Focus(has_focus));
            }
            WindowEvent::Occluded(is_hidden) => {
                canvas.set_hidden(is_hidden);
                session.stir();
            }
            WindowEvent::Resized(_) | WindowEvent::RedrawRequested => {
                canvas.invalidate();
                session.stir();
                if let Some(is_full) = canvas.full_screen_change() {
                    session.app.set_full_screen(is_full);
                }
            }
            WindowEvent::CursorMoved { position, .. } if !self.pointer.is_captured() => {
                session.input(canvas.pointer_at(position));
            }
            event => input::translate(&event).into_iter().for_each(|event| session.input(event)),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta } = event
            && let Some(motion) = self.pointer.motion(delta)
            && let Some(session) = &mut self.session
        {
            session.input(motion);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, message: Message) {
        if let Some(session) = &mut self.session {
            session.receive(message);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if !events.exiting()
            && let Err(error) = self.turn(events)
        {
            self.fail(events, error);
        }
    }

    /// On macOS, quitting from the system's menu ends the program from within the event loop.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.canvas = None;
        let closed = self.session.take().map_or(Ok(()), Session::close);
        if self.outcome.is_ok() {
            self.outcome = closed;
        }
    }
}
