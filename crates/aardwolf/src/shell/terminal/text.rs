//! Menus, figures and messages, printed in the terminal's own letters.

use aardwolf_game::{LineStyle, TextLine, TextPage};
use unicode_width::UnicodeWidthStr;

use super::cells::{Grid, Rgb};

const PAPER: Rgb = [18, 20, 30];
const PLAIN: [Rgb; 2] = [[225, 225, 220], PAPER];
const FAINT: [Rgb; 2] = [[135, 140, 155], PAPER];
const HEADING: [Rgb; 2] = [[255, 200, 80], PAPER];
const SELECTED: [Rgb; 2] = [PAPER, [255, 200, 80]];

/// Longer lines are hard to read.
const WIDEST_PAGE: usize = 72;
const NARROWEST_MENU: usize = 44;
/// The rows that a menu keeps for its hint, where there is room.
const HINT_ROWS: usize = 2;
/// The columns on either side of a page's text, and between a line and its value.
const MARGIN: usize = 2;

/// Prints the figures of play along the bottom, and gives the number of rows that they took.
pub fn print_figures(grid: &mut Grid, figures: &[(&str, String)]) -> usize {
    let width = |(name, value): &(&str, String)| name.width() + 1 + value.width();
    let mut lines: Vec<(usize, Vec<_>)> = Vec::new();
    for figure in figures {
        match lines.last_mut() {
            Some((used, line)) if *used + width(figure) + 2 * line.len() <= grid.columns() => {
                *used += width(figure);
                line.push(figure);
            }
            _ => lines.push((width(figure), vec![figure])),
        }
    }
    lines.truncate(grid.rows() / 2);
    for (row, (used, line)) in (grid.rows() - lines.len()..).zip(&lines) {
        let spare = grid.columns().saturating_sub(*used);
        let gap = (spare / line.len()).clamp(2, 6);
        let mut column = spare.saturating_sub(gap * (line.len() - 1)) / 2;
        grid.print(0, row, &" ".repeat(grid.columns()), PLAIN);
        for (name, value) in line {
            column = grid.print(column, row, name, FAINT) + 1;
            column = grid.print(column, row, value, HEADING) + gap;
        }
    }
    lines.len()
}

/// Prints passing messages along the top, within the first `rows`.
pub fn print_notices(grid: &mut Grid, rows: usize, notices: &[String]) {
    let room = grid.columns().saturating_sub(2);
    let lines = notices.iter().flat_map(|notice| textwrap::wrap(notice, room));
    for (row, line) in (0..rows).zip(lines) {
        grid.print(0, row, &format!(" {line} "), PLAIN);
    }
}

/// One row of a page.
struct Row {
    text: String,
    value: String,
    colours: [Rgb; 2],
}

impl Row {
    fn blank() -> Self {
        Self { text: String::new(), value: String::new(), colours: PLAIN }
    }
}

/// Prints a page in the middle of the first `rows`, scrolled to its selected line.
pub fn print_page(grid: &mut Grid, rows: usize, page: &TextPage) {
    let widths = page.lines.iter().map(|line| line.text.width() + value_width(line));
    // A menu's hint and values change as it is used, and its shape should not follow them.
    let is_menu = page.lines.iter().any(|line| line.style == LineStyle::Selected);
    let least = if is_menu { NARROWEST_MENU } else { page.hint.width() };
    let widest = widths.chain([page.title.width(), least]).max().unwrap_or(0);
    let width = widest.min(WIDEST_PAGE).min(grid.columns().saturating_sub(2 * MARGIN)).max(1);

    let centred = |text: &str, colours| -> Vec<Row> {
        let lines = textwrap::wrap(text, width).into_iter().filter(|line| !line.is_empty());
        let indented = |line: &str| " ".repeat(width.saturating_sub(line.width()) / 2) + line;
        lines.map(|line| Row { text: indented(&line), colours, ..Row::blank() }).collect()
    };
    let (title, mut hint) = (centred(&page.title, HEADING), centred(&page.hint, FAINT));
    let mut body: Vec<_> = page.lines.iter().flat_map(|line| wrapped(line, width)).collect();
    if is_menu && title.len() + body.len() + HINT_ROWS + 2 <= rows {
        hint.resize_with(hint.len().max(HINT_ROWS), Row::blank);
    }
    let room = rows.saturating_sub(title.len() + hint.len() + 2).max(1);
    let [above, below] = scroll(&mut body, room);

    let marker = |is_more: bool, arrow: &str| Row {
        value: if is_more { arrow.to_owned() } else { String::new() },
        ..Row::blank()
    };
    let is_roomy = body.len() + 2 <= room;
    let padding = |part: &[Row]| (is_roomy && !part.is_empty()).then(Row::blank);
    let mut all = Vec::from_iter(padding(&title));
    let last = padding(&hint).filter(|_| !is_menu);
    all.extend(title);
    all.push(marker(above, "↑"));
    if !body.is_empty() {
        all.extend(body);
        all.push(marker(below, "↓"));
    }
    all.extend(hint.into_iter().chain(last));

    let left = grid.columns().saturating_sub(width + 2 * MARGIN) / 2;
    for (y, row) in (rows.saturating_sub(all.len()) / 2..rows).zip(all) {
        // The mark shows the choice where colours do not.
        let mark = if row.colours == SELECTED { ">" } else { "" };
        grid.print(left, y, &format!("{mark:0$}", width + 2 * MARGIN), row.colours);
        grid.print(left + MARGIN, y, &row.text, row.colours);
        let value_column = left + MARGIN + width.saturating_sub(row.value.width());
        grid.print(value_column, y, &row.value, row.colours);
    }
}

fn value_width(line: &TextLine) -> usize {
    if line.value.is_empty() { 0 } else { MARGIN + line.value.width() }
}

/// Where a line and its value do not both fit, each is wrapped in a column of its own.
fn wrapped(line: &TextLine, width: usize) -> Vec<Row> {
    let colours = match line.style {
        LineStyle::Plain => PLAIN,
        LineStyle::Selected => SELECTED,
        LineStyle::Disabled => FAINT,
    };
    let for_text = width.saturating_sub(value_width(line)).max(line.text.width().min(width / 2));
    let texts = textwrap::wrap(&line.text, for_text);
    let values = textwrap::wrap(&line.value, width.saturating_sub(for_text + MARGIN));
    let part = |parts: &[_], index| parts.get(index).map_or_default(ToString::to_string);
    let row = |index| Row { text: part(&texts, index), value: part(&values, index), colours };
    (0..texts.len().max(values.len())).map(row).collect()
}

/// Keeps the `room` rows around the selected one, and says whether any went above and below.
fn scroll(body: &mut Vec<Row>, room: usize) -> [bool; 2] {
    let selected = body.iter().position(|row| row.colours == SELECTED).unwrap_or(0);
    let first = selected.saturating_sub(room / 2).min(body.len().saturating_sub(room));
    let hidden = [first > 0, first + room < body.len()];
    body.drain(..first);
    body.truncate(room);
    hidden
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menu(lines: usize, selected: usize) -> TextPage {
        let line = |index| TextLine {
            text: format!("Slot {index}"),
            value: "free".into(),
            style: if index == selected { LineStyle::Selected } else { LineStyle::Plain },
        };
        TextPage { title: "Load".into(), lines: Vec::from_fn(lines, line), hint: "Esc".into() }
    }

    #[test]
    fn a_long_page_scrolls_to_its_selected_line() {
        let mut grid = Grid::new(17, 7);
        print_page(&mut grid, 7, &menu(40, 20));
        let expected = [
            "      Load       ",
            "              ↑  ",
            "  Slot 19  free  ",
            "> Slot 20  free  ",
            "  Slot 21  free  ",
            "              ↓  ",
            "       Esc       ",
        ];
        assert_eq!(grid.lines(), expected);
    }

    #[test]
    fn figures_take_a_second_row_rather_than_be_cut() {
        let figures = [("Score", "12300".into()), ("Health", "100%".into()), ("Ammo", "8".into())];
        let mut grid = Grid::new(26, 4);
        assert_eq!(print_figures(&mut grid, &figures), 2);
        let lines = grid.lines();
        assert_eq!([lines[2].trim(), lines[3].trim()], ["Score 12300  Health 100%", "Ammo 8"]);
    }

    #[test]
    fn every_small_size_has_room_for_something() {
        for (columns, rows) in (1..12).flat_map(|columns| (1..8).map(move |rows| (columns, rows))) {
            let mut grid = Grid::new(columns, rows);
            let rows = rows - print_figures(&mut grid, &[("Health", "100%".into())]);
            print_page(&mut grid, rows, &menu(9, 8));
            print_notices(&mut grid, rows, &["Saved".into()]);
            assert!(grid.lines()[0].starts_with(' '), "{columns}×{rows}");
        }
    }
}
