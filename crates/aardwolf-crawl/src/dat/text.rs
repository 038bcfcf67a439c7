//! Inscriptions, stored as three five-bit codes to a word.

use super::fields::bits;

/// More than any wall can show; a text with no end code stops here.
const MOST_WORDS: usize = 200;

/// The text at the start of `words`.
pub(super) fn decode(words: &[u16]) -> String {
    let words = words.iter().take(MOST_WORDS);
    let mut codes = words.flat_map(|&word| [10, 5, 0].map(|first| bits(word, first, 5) as u8));
    let mut text = String::new();
    while let Some(code) = codes.next() {
        match code {
            0..=25 => text.push((b'A' + code).into()),
            26 => text.push(' '),
            27 => text.push('.'),
            28 => text.push('\n'),
            29 => match codes.next() {
                Some(letter @ 0..=23) => text.push((b'a' + letter).into()),
                Some(digit) => text.push((b'0' + digit - 24).into()),
                None => {}
            },
            // The other shorthands are symbols that differ between releases.
            30 => match codes.next() {
                Some(2) => text.push_str("THE "),
                Some(3) => text.push_str("YOU "),
                _ => {}
            },
            _ => break,
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn codes_and_shorthands_are_spelled_out() {
        let codes = [[30, 2, 4], [13, 3, 27], [28, 29, 0], [26, 29, 31], [31, 0, 0]];
        assert_eq!(decode(&codes.map(|[a, b, c]| a << 10 | b << 5 | c)), "THE END.\na 7");
    }
}
