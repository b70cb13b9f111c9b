//! Sends mail through the host's SMTP server.

mod letter;
mod phrases;

use std::time::Duration;

use anyhow::Context;
use lettre::message::header::{HeaderName, HeaderValue};
use lettre::message::{Mailbox, MultiPart};
use lettre::transport::smtp;
use lettre::{Address, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use uuid::Uuid;

pub use letter::{Letter, Paragraph};
pub use phrases::Phrases;

use crate::error::{Error, General};

/// Less than a job may take.
const TIME_ALLOWED: Duration = Duration::from_secs(15);

#[derive(Clone, clap::Args)]
pub struct MailFlags {
    /// Turn mail on: smtp://HOST:PORT (plain), smtp://USER:PASSWORD@HOST?tls=required or smtps://USER:PASSWORD@HOST
    #[arg(
        long,
        env = "SNEAKY_TOWN_SMTP_URL",
        value_name = "URL",
        hide_env_values = true,
        requires = "mail_from"
    )]
    smtp_url: Option<String>,

    /// The sender of all mail, such as town@example.com or "Sneaky Town <town@example.com>"
    #[arg(long, env = "SNEAKY_TOWN_MAIL_FROM", value_name = "ADDRESS", requires = "smtp_url")]
    mail_from: Option<String>,
}

impl MailFlags {
    /// `None` if mail is off. The URL is checked here and not by the parser, whose errors repeat it.
    pub fn mailer(&self) -> anyhow::Result<Option<Mailer>> {
        let Some((url, from)) = self.smtp_url.as_ref().zip(self.mail_from.as_ref()) else { return Ok(None) };
        let transport = AsyncSmtpTransport::<Tokio1Executor>::from_url(url.trim()).map_err(|error| {
            anyhow::anyhow!("--smtp-url is not an address such as smtp://HOST:PORT ({error})")
        })?;
        let from = from
            .trim()
            .parse()
            .ok()
            .and_then(|Mailbox { name, email }| Some(Mailbox::new(name, in_punycode(email.as_ref())?)));
        let from = from.context("--mail-from is not an address such as town@example.com")?;
        Ok(Some(Mailer { transport: transport.build(), from }))
    }
}

#[derive(Clone)]
pub struct Mailer {
    transport: AsyncSmtpTransport<Tokio1Executor>,
    from: Mailbox,
}

#[derive(Debug, thiserror::Error)]
pub enum Undelivered {
    #[error("that is not an address that mail can be sent to")]
    BadAddress,
    #[error("the mail server did not answer within {} s", TIME_ALLOWED.as_secs())]
    TooSlow,
    #[error("the mail server did not take it: {0}")]
    Failed(smtp::Error),
}

impl Undelivered {
    /// The mail itself is refused. Other failures pass, or the host can mend them.
    fn is_final(&self) -> bool {
        let Self::Failed(error) = self else { return matches!(self, Self::BadAddress) };
        match error.status().map(u16::from) {
            // 5.4.5 is how Gmail says that today's quota is used up.
            Some(550..=553 | 556) => !error.to_string().contains("5.4.5"),
            Some(_) => false,
            // The address has letters that this mail server cannot take.
            None => error.to_string().contains("SMTPUTF8"),
        }
    }
}

impl From<Undelivered> for Error {
    fn from(undelivered: Undelivered) -> Self {
        // A mail server's own words often quote the address, which must stay out of the log.
        let status = if let Undelivered::Failed(error) = &undelivered { error.status() } else { None };
        let cause =
            status.map_or_else(|| undelivered.to_string(), |code| format!("the mail server answered {code}"));
        General::Unavailable.because(format!("A mail was not sent: {cause}."))
    }
}

impl Mailer {
    /// For a job. It fails only if another attempt could do better.
    pub async fn deliver(&self, to: &str, letter: Letter) -> Result<(), Error> {
        match self.send(to, letter).await {
            Err(refusal) if refusal.is_final() => {
                tracing::warn!(error = %Error::from(refusal), "gave up on a mail");
                Ok(())
            }
            sent => Ok(sent?),
        }
    }

    pub async fn send(&self, to: &str, letter: Letter) -> Result<(), Undelivered> {
        let message = self.message(to, letter).ok_or(Undelivered::BadAddress)?;
        let sent = tokio::time::timeout(TIME_ALLOWED, self.transport.send(message)).await;
        sent.map_err(|_| Undelivered::TooSlow)?.map(drop).map_err(Undelivered::Failed)
    }

    fn message(&self, to: &str, letter: Letter) -> Option<Message> {
        let to = in_punycode(to)?;
        let header = |name, value: String| HeaderValue::new(HeaderName::new_from_ascii_str(name), value);
        let mut message = Message::builder()
            .from(self.from.clone())
            .to(to.into())
            .subject(&letter.subject)
            .message_id(Some(format!("<{}@{}>", Uuid::new_v4(), self.from.email.domain())))
            .raw_header(header("Auto-Submitted", "auto-generated".to_owned()));
        if let Some(url) = &letter.unsubscribe_url {
            message = message
                .raw_header(header("List-Unsubscribe", format!("<{url}>")))
                .raw_header(header("List-Unsubscribe-Post", "List-Unsubscribe=One-Click".to_owned()));
        }
        message.multipart(MultiPart::alternative_plain_html(letter.plain(), letter.html())).ok()
    }
}

/// Every mail server takes a domain in Punycode, and only some take Unicode.
fn in_punycode(address: &str) -> Option<Address> {
    let (name, domain) = address.trim().rsplit_once('@')?;
    Address::new(name, idna::domain_to_ascii_strict(domain).ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_headers_and_in_html() {
        let flags = MailFlags {
            smtp_url: Some("smtp://127.0.0.1".into()),
            mail_from: Some("a@bücher.example".into()),
        };
        let awkward = "<b>\"&\r\nBcc: b@example.com";
        let paragraphs = vec![
            Paragraph::Text(awkward.into()),
            Paragraph::Link { label: awkward.into(), url: awkward.into() },
        ];
        let letter = Letter {
            language: crate::language::Language::En,
            subject: awkward.into(),
            paragraphs,
            unsubscribe_url: None,
        };
        assert_eq!(letter.html().matches("&lt;b&gt;&quot;&amp;").count(), 3);
        let sent = flags.mailer().unwrap().unwrap().message("c@bücher.example", letter).unwrap().formatted();
        let read = mail_parser::MessageParser::default().parse(&sent).unwrap();
        assert!(read.bcc().is_none() && read.subject().unwrap().ends_with("b@example.com"));
        assert_eq!(read.to().unwrap().first().unwrap().address(), Some("c@xn--bcher-kva.example"));
        assert!(read.message_id().unwrap().ends_with("@xn--bcher-kva.example"));
    }
}
