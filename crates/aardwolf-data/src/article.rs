//! The pictures that an article's markup names.

/// Rewrites the picture of each `^Gy,x,picture` and `^Ty,x,picture,tics` command that `rename`
/// knows.
pub(crate) fn rename_pictures(text: &str, rename: impl Fn(&str) -> Option<String>) -> String {
    let mut out = String::with_capacity(text.len());
    for piece in text.split_inclusive('^') {
        let is_command = out.ends_with('^') && piece.starts_with(['G', 'g', 'T', 't']);
        let renamed = is_command.then(|| picture_field(piece)).flatten().and_then(|field| {
            Some(
                [&piece[..field.start], &rename(&piece[field.clone()])?, &piece[field.end..]]
                    .concat(),
            )
        });
        out.push_str(renamed.as_deref().unwrap_or(piece));
    }
    out
}

/// Where the field after two numbers lies.
fn picture_field(command: &str) -> Option<std::ops::Range<usize>> {
    let skip =
        |from: usize, until: fn(char) -> bool| command[from..].find(until).map(|len| from + len);
    let mut at = 0;
    for _ in 0..2 {
        at = skip(skip(at, |c| c.is_ascii_digit())?, |c| !c.is_ascii_digit())?;
    }
    let start = skip(at, |c| c.is_ascii_alphanumeric())?;
    Some(start..skip(start, |c| !c.is_ascii_alphanumeric() && c != '-').unwrap_or(command.len()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_picture_fields_are_renamed() {
        let rename = |old: &str| (old == "7").then(|| "face-1".to_owned());
        let renamed = rename_pictures("^P\r\n^g7, 7,7\r\n7 ^C77 ^T1,2,7,7\n^G1,2,8", rename);
        assert_eq!(renamed, "^P\r\n^g7, 7,face-1\r\n7 ^C77 ^T1,2,face-1,7\n^G1,2,8");
    }
}
