//! The screen's words as text, for front ends whose frames are too small to letter.

/// All the words that are on the screen.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextView {
    /// A menu, message or article, to print in the middle of the frame.
    pub page: Option<TextPage>,
    /// The figures of play, such as `("Health", "100%")`, to print along the bottom.
    pub figures: Vec<(&'static str, String)>,
    /// Passing messages, oldest first, to print along the top.
    pub notices: Vec<String>,
}

/// A page of text. Lines are not wrapped, and there may be more than fit: keep the selected one
/// in sight.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextPage {
    /// What stands above it. It may be empty.
    pub title: String,
    /// Its lines.
    pub lines: Vec<TextLine>,
    /// What stands below it, such as which keys to press. It may be empty.
    pub hint: String,
}

/// A line of a [`TextPage`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextLine {
    /// What stands on the left.
    pub text: String,
    /// What stands on the right. It may be empty.
    pub value: String,
    /// How it should stand out.
    pub style: LineStyle,
}

/// How a line stands out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum LineStyle {
    /// Not at all.
    #[default]
    Plain,
    /// It is under the cursor.
    Selected,
    /// It cannot be chosen.
    Disabled,
}

impl TextPage {
    /// A page of lines that do not stand out.
    pub(crate) fn plain(title: &str, lines: impl IntoIterator<Item = String>, hint: &str) -> Self {
        let lines = lines.into_iter().map(|text| TextLine::new(text, "", false)).collect();
        Self { title: title.to_owned(), lines, hint: hint.to_owned() }
    }
}

impl TextLine {
    pub(crate) fn new(text: impl Into<String>, value: impl Into<String>, selected: bool) -> Self {
        let style = if selected { LineStyle::Selected } else { LineStyle::Plain };
        Self { text: text.into(), value: value.into(), style }
    }
}
