//! What people write. It is kept as typed, or refused by name.

use icu_properties::CodePointSetData;
use icu_properties::props::DefaultIgnorableCodePoint;

use crate::error::{Error, Result};

/// The rules for one field of free text.
#[derive(Clone, Copy)]
pub struct TextField {
    pub name: &'static str,
    /// Begins a sentence: "A message".
    pub noun: &'static str,
    pub max_chars: usize,
    pub multiline: bool,
}

impl TextField {
    /// Without the spaces around it.
    pub fn parse(self, text: &str) -> Result<String> {
        let Self { name, noun, max_chars, multiline } = self;
        let text = trim(text).replace("\r\n", "\n");
        if let Some(control) =
            text.chars().find(|&c| c.is_control() && !(multiline && matches!(c, '\n' | '\t')))
        {
            let (code, known_as) = (u32::from(control), if control == '\0' { " (NUL)" } else { "" });
            let detail =
                format!("{noun} cannot hold control characters, and this one has U+{code:04X}{known_as}.");
            return Err(Error::invalid(name, detail));
        }
        if !(1..=max_chars).contains(&text.chars().count()) {
            return Err(Error::invalid(name, format!("{noun} is 1 to {max_chars} characters.")));
        }
        if !text.chars().any(is_visible) {
            return Err(Error::invalid(
                name,
                format!("{noun} needs at least one character that can be seen."),
            ));
        }
        Ok(text)
    }

    /// Blank counts as absent.
    pub fn parse_optional(self, text: Option<&str>) -> Result<Option<String>> {
        text.filter(|text| !text.trim().is_empty()).map(|text| self.parse(text)).transpose()
    }
}

/// Takes off the spaces around a text, and a byte-order mark.
pub fn trim(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}')
}

/// Whether the character puts any ink on the screen.
pub fn is_visible(c: char) -> bool {
    /// Unicode counts these as symbols or as marks of format, but fonts leave them empty.
    const EMPTY: [char; 8] =
        ['\u{2800}', '\u{fff9}', '\u{fffa}', '\u{fffb}', '\u{fffc}', '\u{13441}', '\u{13442}', '\u{1d159}'];
    let is_ignorable = CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c);
    !(c.is_whitespace() || c.is_control() || is_ignorable || EMPTY.contains(&c))
}
