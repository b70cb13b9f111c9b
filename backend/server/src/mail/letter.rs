use html_escape::encode_quoted_attribute as escape;

use crate::language::Language;

/// What a mail says. It is sent both as plain text and as HTML, in which all of it is escaped.
pub struct Letter {
    pub language: Language,
    pub subject: String,
    pub paragraphs: Vec<Paragraph>,
    /// Where a POST stops such mail.
    pub unsubscribe_url: Option<String>,
}

pub enum Paragraph {
    Text(String),
    Link { label: String, url: String },
}

impl Letter {
    pub(super) fn plain(&self) -> String {
        self.each(|paragraph| match paragraph {
            Paragraph::Text(text) => format!("{text}\n\n"),
            Paragraph::Link { label, url } => format!("{label}:\n{url}\n\n"),
        })
    }

    pub(super) fn html(&self) -> String {
        let body = self.each(|paragraph| match paragraph {
            Paragraph::Text(text) => format!("<p>{}</p>\n", escape(text)),
            Paragraph::Link { label, url } => {
                format!("<p><a href=\"{}\">{}</a></p>\n", escape(url), escape(label))
            }
        });
        let language = <&str>::from(self.language);
        format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<body style=\"font-family: sans-serif\">\n{body}</body>\n</html>\n"
        )
    }

    fn each(&self, write: impl Fn(&Paragraph) -> String) -> String {
        self.paragraphs.iter().map(write).collect()
    }
}
