//! An article's markup to pages of placed words and pictures.

use aardwolf_data::{Game, PicId, Picture, names::Lookup};

use crate::ui::{Bounds, Pen, colour};

const LEFT: i32 = 16;
const RIGHT: i32 = 304;
const TOP: i32 = 16;
const ROWS: usize = 15;
const ROW_HEIGHT: i32 = 10;
const SPACE: i32 = 7;
const PICTURE_GAP: i32 = 8;

/// Something on a page.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Mark {
    Word {
        x: i32,
        y: i32,
        colour: u8,
        text: String,
    },
    Picture {
        x: i32,
        y: i32,
        id: PicId,
    },
    /// Covers what came before with the colour of the page.
    Blank(Bounds),
    /// What follows appears this many tics later.
    Wait(u32),
}

/// There is always at least one page.
pub(super) fn pages(markup: &str, game: &Game, pen: Pen) -> Vec<Vec<Mark>> {
    let pictures = game.pictures.iter().map(|(&id, picture)| (id.to_string(), (id, &**picture)));
    let pictures = Lookup::new("picture", pictures);
    let mut setter = Setter { rest: markup, pictures, pen, page: Sheet::new(), done: Vec::new() };
    setter.set_all();
    setter.end_page();
    if setter.done.is_empty() { vec![Vec::new()] } else { setter.done }
}

/// The page being set.
struct Sheet {
    marks: Vec<Mark>,
    margins: [(i32, i32); ROWS],
    row: usize,
    x: i32,
    colour: u8,
}

impl Sheet {
    fn new() -> Self {
        let margins = [(LEFT, RIGHT); ROWS];
        Self { marks: Vec::new(), margins, row: 0, x: LEFT, colour: colour::BLACK }
    }

    fn margins(&self) -> (i32, i32) {
        self.margins.get(self.row).copied().unwrap_or((LEFT, RIGHT))
    }

    fn next_row(&mut self) {
        self.row += 1;
        self.x = self.margins().0;
    }
}

struct Setter<'a> {
    rest: &'a str,
    pictures: Lookup<(PicId, &'a Picture)>,
    pen: Pen<'a>,
    page: Sheet,
    done: Vec<Vec<Mark>>,
}

fn row_of(y: i32) -> usize {
    ((y - TOP).max(0) / ROW_HEIGHT) as usize
}

impl<'a> Setter<'a> {
    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let end = self.rest.find(|letter| !wanted(letter)).unwrap_or(self.rest.len());
        let taken;
        (taken, self.rest) = self.rest.split_at(end);
        taken
    }

    fn take_letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    fn number(&mut self) -> i32 {
        self.take_while(|letter| !letter.is_ascii_digit() && letter != '\n');
        self.take_while(|letter| letter.is_ascii_digit()).parse::<u16>().unwrap_or(0).into()
    }

    fn end_page(&mut self) {
        let page = std::mem::replace(&mut self.page, Sheet::new());
        self.done.extend(Some(page.marks).filter(|marks| !marks.is_empty()));
    }

    fn set_all(&mut self) {
        while let Some(letter) = self.rest.chars().next() {
            if letter > ' ' && letter != '^' {
                self.word();
                continue;
            }
            match self.take_letter() {
                Some('^') => self.command(),
                Some('\n') => self.page.next_row(),
                Some('\t') => self.page.x = (self.page.x + 8) / 8 * 8,
                _ => {}
            }
        }
    }

    fn word(&mut self) {
        let text = self.take_while(|letter| letter > ' ');
        let width = self.pen.width(text);
        // A word too wide for any row is set anyway, and text past the last row gets a new page.
        while self.page.x + width > self.page.margins().1
            && self.page.margins() != (self.page.x, RIGHT)
        {
            self.page.next_row();
        }
        if self.page.row >= ROWS {
            let colour = self.page.colour;
            self.end_page();
            self.page.colour = colour;
        }
        let Sheet { x, row, colour, .. } = self.page;
        let y = TOP + ROW_HEIGHT * row as i32;
        self.page.marks.push(Mark::Word { x, y, colour, text: text.to_owned() });
        let spaces = self.take_while(|letter| letter == ' ').len().min(100) as i32;
        self.page.x += width + SPACE * spaces;
    }

    fn command(&mut self) {
        match self.take_letter().map(|letter| letter.to_ascii_uppercase()) {
            Some('P') => self.end_page(),
            Some('E') => self.rest = "",
            Some('G') => self.picture(false),
            Some('T') => self.picture(true),
            Some('L') => (self.page.row, self.page.x) = (row_of(self.number()), self.number()),
            Some('B') => {
                let (y, x, width, height) =
                    (self.number(), self.number(), self.number(), self.number());
                self.page.marks.push(Mark::Blank(Bounds { x, y, width, height }));
            }
            Some(';') => {}
            Some('C') => {
                let digits: String = (0..2).filter_map(|_| self.take_letter()).collect();
                self.page.colour = u8::from_str_radix(&digits, 16).unwrap_or(self.page.colour);
                return;
            }
            Some('>') => return self.page.x = 160,
            _ => return,
        }
        self.take_while(|letter| letter != '\n');
        self.take_letter();
    }

    fn picture(&mut self, is_timed: bool) {
        let (y, x) = (self.number(), self.number());
        self.take_while(|letter| !letter.is_ascii_alphanumeric() && letter != '\n');
        let name = self.take_while(|letter| letter.is_ascii_alphanumeric() || letter == '-');
        let Some((id, picture)) = self.pictures.get(name) else { return };
        if is_timed {
            let tics = self.number() as u32;
            self.page.marks.push(Mark::Wait(tics));
        } else {
            let (width, rows) =
                (picture.width() as i32, row_of(y)..=row_of(y + picture.height() as i32));
            for (left, right) in
                self.page.margins.iter_mut().take(rows.end() + 1).skip(*rows.start())
            {
                if x + width / 2 > 160 {
                    *right = x - PICTURE_GAP;
                } else {
                    *left = x + width + PICTURE_GAP;
                }
            }
            self.page.x = self.page.x.max(self.page.margins().0);
        }
        self.page.marks.push(Mark::Picture { x: x / 8 * 8, y, id });
    }
}

#[cfg(test)]
mod tests {
    use aardwolf_data::{Font, Pic};

    use super::*;

    /// Each page's words and their places, with letters 10 wide and a title picture of 100×15.
    fn words(markup: &str) -> Vec<String> {
        let font = Font { height: 10, glyphs: vec![Picture::filled(10, 10, 1); 128] };
        let mut game = Game::default();
        game.pictures.insert(Pic::Title.into(), Picture::filled(100, 15, 0).into());
        let word = |mark: &Mark| match mark {
            Mark::Word { x, y, colour, text } => format!("{text}@{x},{y}/{colour:x} "),
            _ => String::new(),
        };
        let pages = pages(markup, &game, Pen::new(&font, 0));
        pages.iter().map(|page| page.iter().map(word).collect()).collect()
    }

    #[test]
    fn words_flow_round_a_picture() {
        let page = "^PAGE 1\r\n^G16,16,title\r\n^C4fabcdefghij  abcdefghij\r\n  a^b\r\n^P\nc ^Ed";
        let first = "abcdefghij@124,16/4f abcdefghij@124,26/4f a^b@16,36/4f ";
        assert_eq!(words(page), [first, "c@16,16/0 "]);
    }

    #[test]
    fn text_that_overflows_gets_another_page() {
        assert_eq!(words(&format!("a{}b", "\n".repeat(ROWS))), ["a@16,16/0 ", "b@16,16/0 "]);
        assert_eq!(words(&"x".repeat(40)).len(), 1);
    }

    proptest::proptest! {
        #[test]
        fn any_markup_gives_a_page(markup in r"(\^[PGTLBC>;]|[0-9]{1,6}|title|[ ,\n\té]){0,60}") {
            proptest::prop_assert!(!words(&markup).is_empty());
        }
    }
}
