//! The game in a terminal.

mod cells;
mod input;
mod modes;
mod painter;
mod picture;
mod text;

use std::{
    io::{self, IsTerminal, Write},
    sync::{Arc, mpsc},
    thread,
    time::Instant,
};

use aardwolf_game::{App, Setup};
use anyhow::Result;
use crossterm::event::Event;

use self::{cells::Grid, input::Controls, modes::Modes, painter::Painter, picture::Picture};
use super::{
    Errands,
    session::{Message, Post, Session},
};

/// Every second tic. Terminals and networks fall behind at much more.
const FRAME_RATE: u32 = 35;

enum Arrival {
    Terminal(Event),
    Message(Message),
}

/// Whether there is a terminal to draw in and to read keys from.
pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Runs the game until the player quits.
pub fn run(setup: Setup, errands: Errands) -> Result<()> {
    let (sender, arrivals) = mpsc::channel();
    let keys = sender.clone();
    let post: Post = Arc::new(move |message| _ = sender.send(Arrival::Message(message)));
    let mut session = Session::new(Setup { prints_text: true, ..setup }, errands, &post)?;
    session.connect(&post)?;
    let played = Modes::enter().map_err(Into::into).and_then(|_modes| {
        thread::spawn(move || {
            while let Ok(event) = crossterm::event::read() {
                _ = keys.send(Arrival::Terminal(event));
            }
            post(Message::Interrupted);
        });
        play(&mut session, &arrivals)
    });
    let closed = session.close();
    played.and(closed)
}

fn play(session: &mut Session, arrivals: &mpsc::Receiver<Arrival>) -> Result<()> {
    let mut screen = Screen::new(crossterm::terminal::size()?);
    let mut controls = Controls::default();
    while !session.is_over {
        let first = match session.due().into_iter().chain(controls.next_release()).min() {
            Some(due) => arrivals.recv_timeout(due.saturating_duration_since(Instant::now())).ok(),
            None => arrivals.recv().ok(),
        };
        for arrival in first.into_iter().chain(arrivals.try_iter()) {
            match arrival {
                Arrival::Message(message) => session.receive(message),
                Arrival::Terminal(Event::Resize(columns, rows)) => {
                    screen = Screen::new((columns, rows));
                    session.stir();
                }
                Arrival::Terminal(event) if input::is_interrupt(&event) => session.is_over = true,
                Arrival::Terminal(Event::Mouse(event)) => {
                    let at = screen.pointer_at(event.column, event.row);
                    input::mouse(event.kind, at).for_each(|event| session.input(event));
                }
                Arrival::Terminal(event) => {
                    let events = controls.translate(event, session.app.activity(), Instant::now());
                    events.into_iter().for_each(|event| session.input(event));
                }
            }
        }
        let rate = session.app.frame_cap().map_or(FRAME_RATE, |cap| cap.min(FRAME_RATE));
        let released = controls.release_due(Instant::now());
        if !released.is_empty() {
            // Frames are far apart here, and how far a tap turns should not depend on them.
            session.pass_time();
        }
        released.into_iter().for_each(|event| session.input(event));
        session.turn(rate.into(), |app| Ok(screen.show(app)?))?;
    }
    Ok(())
}

/// All that depends on the terminal's size.
struct Screen {
    grid: Grid,
    picture: Picture,
    painter: Painter,
    has_page: bool,
    is_blank: bool,
}

impl Screen {
    fn new(size: (u16, u16)) -> Self {
        // A serial line or a container may not know its size.
        let (columns, rows) = if size.0 == 0 || size.1 == 0 { (80, 24) } else { size };
        Self {
            grid: Grid::new(columns.into(), rows.into()),
            picture: Picture::default(),
            painter: Painter::default(),
            has_page: false,
            is_blank: true,
        }
    }

    /// Where a cell is in the game's frame. A printed page lies elsewhere than the game thinks.
    fn pointer_at(&self, column: u16, row: u16) -> Option<(f32, f32)> {
        (!self.has_page).then(|| self.picture.middle_of(column, row))
    }

    fn show(&mut self, app: &mut App) -> io::Result<()> {
        if !(self.is_blank || app.needs_redraw()) {
            return Ok(());
        }
        let words = app.text_view();
        let rows = self.grid.rows() - text::print_figures(&mut self.grid, &words.figures);
        self.picture.draw(&mut self.grid, rows, |frame| app.draw(frame));
        if let Some(page) = &words.page {
            text::print_page(&mut self.grid, rows, page);
        }
        text::print_notices(&mut self.grid, rows, &words.notices);
        (self.has_page, self.is_blank) = (words.page.is_some(), false);

        let mut terminal = io::stdout().lock();
        terminal.write_all(self.painter.changes(&self.grid).as_bytes())?;
        terminal.flush()
    }
}
