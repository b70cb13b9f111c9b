use anyhow::{Context, Result};

use crate::language::Language;
use crate::mail::{Letter, MailFlags, Paragraph};

pub async fn send(flags: &MailFlags, address: &str) -> Result<String> {
    let mailer =
        flags.mailer()?.context("mail is off: give --smtp-url and --mail-from, as you do to serve")?;
    let letter = Letter {
        language: Language::En,
        subject: "A test from Sneaky Town".to_owned(),
        paragraphs: vec![Paragraph::Text("Your site's mail settings work.".to_owned())],
        unsubscribe_url: None,
    };
    mailer.send(address, letter).await?;
    Ok(format!(
        "The mail server took a mail for {}. If it does not arrive, look in the spam folder.",
        address.trim()
    ))
}
