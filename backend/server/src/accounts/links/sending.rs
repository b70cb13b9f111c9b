use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::Purpose;
use crate::accounts::Accounts;
use crate::background::Job;
use crate::db::parse;
use crate::error::Result;
use crate::language::Language;
use crate::mail::{Letter, Mailer, Paragraph, Phrases};
use crate::secret::{hash_of, new_secret};

const RESET_LIFE: TimeDelta = TimeDelta::hours(1);
const VERIFY_LIFE: TimeDelta = TimeDelta::days(3);

#[derive(Serialize, Deserialize)]
pub struct SendLink {
    pub link: Uuid,
}

impl Job for SendLink {
    const KIND: &'static str = "sendLink";

    fn key(&self) -> String {
        self.link.to_string()
    }
}

pub struct Postman {
    pub accounts: Arc<Accounts>,
    pub mailer: Mailer,
    pub site_url: String,
}

impl Postman {
    /// Each attempt makes a new token, so none is ever stored, and its life begins when it is sent.
    pub async fn send_link(self: Arc<Self>, SendLink { link }: SendLink) -> Result<()> {
        let (token, now) = (new_secret(), self.accounts.clock.now());
        let armed = sqlx::query!(
            r#"UPDATE mail_links l SET token_hash = $2, expires_at = CASE purpose WHEN 'reset' THEN $3::timestamptz ELSE $4 END
               FROM users u WHERE l.id = $1 AND (u.id, u.email_lower) = (l.user_id, l.email_lower)
               RETURNING purpose, username, language, email AS "email!""#,
            link,
            hash_of(&token),
            now + RESET_LIFE,
            now + VERIFY_LIFE,
        );
        let Some(armed) = armed.fetch_optional(&self.accounts.pool).await? else { return Ok(()) };
        let letter = self.letter(parse(&armed.purpose)?, parse(&armed.language)?, &armed.username, &token)?;
        self.mailer.deliver(&armed.email, letter).await
    }

    fn letter(&self, purpose: Purpose, language: Language, username: &str, token: &str) -> Result<Letter> {
        let say = Phrases::of(language)?;
        let (page, subject, opening, label, closing) = match purpose {
            Purpose::Verify => {
                ("verify-email", say.verify_subject, say.verify_opening, say.verify_link, say.verify_closing)
            }
            Purpose::Reset => {
                ("reset-password", say.reset_subject, say.reset_opening, say.reset_link, say.reset_closing)
            }
        };
        // After the `#`, the token reaches no server's log.
        let link = Paragraph::Link { label, url: format!("{}/{page}#token={token}", self.site_url) };
        let paragraphs = vec![Paragraph::Text(opening.with(username)), link, Paragraph::Text(closing)];
        Ok(Letter { language, subject, paragraphs, unsubscribe_url: None })
    }
}
