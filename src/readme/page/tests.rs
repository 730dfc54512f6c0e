use proptest::prelude::*;

use super::splice::*;

/// Replaces `[` and `]` with the two markers.
fn marked(text: &str) -> String {
    text.replace('[', START).replace(']', END)
}

fn spliced(readme: &str) -> Result<String, SpliceError> {
    splice(marked(readme).as_bytes(), "a\nb", Unmarked::Append)
        .map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn only_what_is_between_the_markers_changes() {
    for (before, after) in [
        ("Hi { name: 1 } $1\n[\nold\n]\nBye", "Hi { name: 1 } $1\n[\n\na\nb\n\n]\nBye"),
        ("Hi\r\n[\r\nold\r\n]", "Hi\r\n[\r\n\r\na\r\nb\r\n\r\n]"),
        ("Hi\r\n[]", "Hi\r\n[\r\n\r\na\r\nb\r\n\r\n]"),
        ("\u{feff}[]\n", "\u{feff}[\n\na\nb\n\n]\n"),
        ("<div>\n    [\n    ]\n</div>", "<div>\n    [\n\na\nb\n\n]\n</div>"),
        ("<td>\n    [\n    ]\n    </td>", "<td>\n    [\n\na\nb\n\n<div></div>\n]\n    </td>"),
        (
            "<!-- blog:start -->x<!-- blog:end -->\n[]",
            "<!-- blog:start -->x<!-- blog:end -->\n[\n\na\nb\n\n]",
        ),
    ] {
        assert_eq!(spliced(before), Ok(marked(after)));
    }
}

#[test]
fn a_new_game_goes_under_the_owners_text() {
    for (before, gap) in [("", ""), ("Hi", "\n\n"), ("Hi\n", "\n"), ("Hi\n\n\n", "")] {
        assert_eq!(spliced(before), Ok(marked(&format!("{before}{gap}[\n\na\nb\n\n]\n"))));
    }
    assert_eq!(spliced("Hi\r\n"), Ok(marked("Hi\r\n\r\n[\r\n\r\na\r\nb\r\n\r\n]\r\n")));
}

#[test]
fn markers_keep_their_case_and_spacing() {
    let (start, end) = ("<!--BATTLESHIP:START-->", "<!--\u{a0}Battleship : End\t-->");
    assert_eq!(spliced(&format!("{start}\n{end}")), Ok(format!("{start}\n\na\nb\n\n{end}")));
}

#[test]
fn bytes_that_are_not_utf8_are_kept() {
    let readme = [b"caf\xe9\n", marked("[]").as_bytes(), b"\n\xff"].concat();
    let expected = [b"caf\xe9\n", marked("[\n\na\n\n]").as_bytes(), b"\n\xff"].concat();
    assert_eq!(splice(&readme, "a", Unmarked::Refuse), Ok(expected));
}

#[test]
fn quoted_markers_are_not_markers() {
    for quote in [
        "```\n[\n]\n```",
        "\u{feff}~~~md\n[\n```\n]\n~~~",
        "Use `[` and `]`.",
        "Hi\n\n    [\n    ]",
    ] {
        assert_eq!(
            spliced(&format!("{quote}\n\n[]")),
            Ok(marked(&format!("{quote}\n\n[\n\na\nb\n\n]")))
        );
    }
}

#[test]
fn broken_markers_are_errors_with_their_line() {
    for (readme, error) in [
        ("x\n[\n", SpliceError::Unpaired { line: 2, found: START, wanted: END }),
        ("]", SpliceError::Unpaired { line: 1, found: END, wanted: START }),
        ("[\n]\n[\n]", SpliceError::Doubled { line: 3, first: 1, marker: START }),
        ("x\n]\n[", SpliceError::Reversed { line: 2 }),
        ("[\n\n<!-- battleshp:end -->", SpliceError::Misspelt { line: 3, marker: END }),
        (
            "<!-- battleship-start -->\n<!-- battleship-end -->",
            SpliceError::Misspelt { line: 1, marker: START },
        ),
        ("```\nnever closed\n", SpliceError::InCode { line: 4 }),
    ] {
        assert_eq!(spliced(readme), Err(error));
    }
    assert_eq!(splice(b"Hi", "a", Unmarked::Refuse), Err(SpliceError::Missing));
    assert_eq!(splice(b"\xff\xfeH\0", "a", Unmarked::Append), Err(SpliceError::Utf16));
}

#[test]
fn the_limit_is_what_github_shows() {
    let room = MAX_BYTES - spliced("[]").unwrap().len();
    assert!(spliced(&format!("[]{}", "x".repeat(room))).is_ok());
    assert_eq!(
        spliced(&format!("[]{}", "x".repeat(room + 1))),
        Err(SpliceError::TooLarge(MAX_BYTES + 1))
    );
}

proptest! {
    #[test]
    fn a_second_splice_changes_nothing(readme in r"(\[|\]|```|`|\r\n|\n|    |> |- |<!--|-->|é|x){0,14}") {
        if let Ok(once) = spliced(&readme) {
            prop_assert_eq!(splice(once.as_bytes(), "a\nb", Unmarked::Refuse), Ok(once.into_bytes()));
        }
    }
}
