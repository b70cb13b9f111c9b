//! The sentences of the site's mail, in each language.

use std::fmt::Display;

use serde::Deserialize;

use crate::error::{Error, Result};
use crate::language::Language;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrases {
    pub verify_subject: String,
    pub verify_opening: WithBlank,
    pub verify_link: String,
    pub verify_closing: String,
    pub reset_subject: String,
    pub reset_opening: WithBlank,
    pub reset_link: String,
    pub reset_closing: String,
    pub digest_subject_of_one: WithBlank,
    pub digest_subject_of_several: WithBlank,
    pub digest_opening: String,
    pub see_the_rest: String,
    pub unsubscribe: String,
    pub deleted_player: String,
    pub bot: WithBlank,
    pub time_runs_out: WithBlank,
    pub your_turn: WithBlank,
    pub invite: WithBlank,
    pub rematch: WithBlank,
    pub game_over: WithBlank,
    pub tournament: String,
}

impl Phrases {
    pub fn of(language: Language) -> Result<Self> {
        let file = match language {
            Language::En => include_str!("phrases/en.json"),
            Language::Es => include_str!("phrases/es.json"),
            Language::De => include_str!("phrases/de.json"),
            Language::Ja => include_str!("phrases/ja.json"),
        };
        serde_json::from_str(file).map_err(Error::internal)
    }
}

/// A phrase with one `{}` in it.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct WithBlank(String);

impl WithBlank {
    pub fn with(&self, value: impl Display) -> String {
        self.0.replace("{}", &value.to_string())
    }
}

impl TryFrom<String> for WithBlank {
    type Error = &'static str;

    fn try_from(phrase: String) -> Result<Self, Self::Error> {
        if phrase.matches("{}").count() == 1 {
            Ok(Self(phrase))
        } else {
            Err("expected one {} in the phrase")
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    #[test]
    fn every_language_has_every_phrase_with_its_blank() {
        for &language in Language::VARIANTS {
            assert!(Phrases::of(language).is_ok(), "{}", <&str>::from(language));
        }
    }
}
