//! One mail with all that waits for a player who is away.

use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::list::{self, Notification, NotificationKind};
use super::unsubscribe::Unsubscribing;
use super::viewing::last_viewed;
use crate::background::{Job, postpone};
use crate::clock::Clock;
use crate::db::{Pool, parse};
use crate::error::Result;
use crate::feature::Node;
use crate::http::API_PREFIX;
use crate::ids::UserId;
use crate::language::Language;
use crate::mail::{Letter, Mailer, Paragraph, Phrases};

const AFTER_AWAY_FOR: TimeDelta = TimeDelta::minutes(15);
const AT_MOST_EVERY: TimeDelta = TimeDelta::hours(6);
/// For one with a reminder of a tournament, which cannot wait.
const URGENT_AT_MOST_EVERY: TimeDelta = TimeDelta::minutes(30);
const MOST_LISTED: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct SendDigest {
    pub user: UserId,
}

impl Job for SendDigest {
    const KIND: &'static str = "sendDigest";

    fn key(&self) -> String {
        self.user.to_string()
    }
}

pub struct Digests {
    pool: Pool,
    clock: Clock,
    mailer: Option<Mailer>,
    site_url: String,
    unsubscribing: Arc<Unsubscribing>,
}

impl Digests {
    pub fn new(node: &Node, unsubscribing: Arc<Unsubscribing>) -> Self {
        let (mailer, site_url) = (node.options.mailer.clone(), node.options.site_url.clone());
        Self { pool: node.pool.clone(), clock: node.clock.clone(), mailer, site_url, unsubscribing }
    }

    pub async fn deliver(self: Arc<Self>, job: SendDigest) -> Result<()> {
        let Some(mailer) = &self.mailer else { return Ok(()) };
        let recipient = sqlx::query!(
            r#"SELECT email AS "email!", language, last_digest_at AS "last_digest_at?" FROM users LEFT JOIN notification_settings ON user_id = id
               WHERE id = $1 AND email_verified AND banned_at IS NULL AND mail IS NOT false"#,
            job.user as _,
        );
        let Some(recipient) = recipient.fetch_optional(&self.pool).await? else { return Ok(()) };
        let mut waiting = list::unread(&self.pool, job.user).await?;
        waiting.retain(|notification| notification.kind != NotificationKind::GameOver);
        let news = waiting.iter().filter(|notification| !notification.mailed);
        let Some(first_news) = news.map(|notification| notification.created_at).min() else { return Ok(()) };

        let away_since =
            last_viewed(&self.pool, job.user, None).await?.map_or(first_news, |seen| seen.max(first_news));
        let is_urgent = waiting.iter().any(|item| item.kind == NotificationKind::Tournament && !item.mailed);
        let (gap, earliest) = if is_urgent {
            (URGENT_AT_MOST_EVERY, first_news)
        } else {
            (AT_MOST_EVERY, away_since + AFTER_AWAY_FOR)
        };
        let due = recipient.last_digest_at.map(|last| last + gap).unwrap_or_default().max(earliest);
        if due > self.clock.now() {
            return Ok(postpone(&self.pool, &job, due).await?);
        }
        mailer
            .deliver(&recipient.email, self.letter(job.user, parse(&recipient.language)?, &waiting)?)
            .await?;
        let note = sqlx::query!(
            "WITH noted AS (UPDATE notifications SET mailed = true WHERE id = ANY($3))
             INSERT INTO notification_settings (user_id, last_digest_at) SELECT id, $2 FROM users WHERE id = $1 AND deleted_at IS NULL
             ON CONFLICT (user_id) DO UPDATE SET last_digest_at = $2",
            job.user as _,
            self.clock.now(),
            &waiting.iter().map(|notification| notification.id).collect::<Vec<_>>() as _,
        );
        Ok(note.execute(&self.pool).await.map(drop)?)
    }

    fn letter(&self, user: UserId, language: Language, waiting: &[Notification]) -> Result<Letter> {
        let (site, token, say) = (&self.site_url, self.unsubscribing.token_for(user), Phrases::of(language)?);
        let link = |label: &str, path: &str| Paragraph::Link {
            label: label.to_owned(),
            url: format!("{site}{path}"),
        };
        let mut paragraphs = vec![Paragraph::Text(say.digest_opening.clone())];
        paragraphs
            .extend(waiting.iter().take(MOST_LISTED).map(|item| link(&headline(item, &say), &page_of(item))));
        if waiting.len() > MOST_LISTED {
            paragraphs.push(link(&say.see_the_rest, "/"));
        }
        paragraphs.push(link(&say.unsubscribe, &format!("/unsubscribe#token={token}")));
        Ok(Letter {
            language,
            subject: match waiting {
                [only] => say.digest_subject_of_one.with(headline(only, &say)),
                _ => say.digest_subject_of_several.with(waiting.len()),
            },
            paragraphs,
            unsubscribe_url: Some(format!("{site}{API_PREFIX}/notifications/unsubscribe/{token}")),
        })
    }
}

/// It names a player by username. A display name could say anything, in the site's own voice.
fn headline(notification: &Notification, say: &Phrases) -> String {
    let name = notification.opponent.as_deref().unwrap_or(&say.deleted_player);
    let opponent = if notification.opponent_is_bot { say.bot.with(name) } else { name.to_owned() };
    match notification.kind {
        NotificationKind::YourTurn if notification.reminder => say.time_runs_out.with(opponent),
        NotificationKind::YourTurn => say.your_turn.with(opponent),
        NotificationKind::Invite => say.invite.with(opponent),
        NotificationKind::Rematch => say.rematch.with(opponent),
        NotificationKind::GameOver => say.game_over.with(opponent),
        NotificationKind::Tournament => say.tournament.clone(),
    }
}

fn page_of(notification: &Notification) -> String {
    match (&notification.invite_code, notification.game_id) {
        (Some(code), _) => format!("/invite/{code}"),
        (None, Some(game)) => format!("/games/{game}"),
        (None, None) => notification.tournament_id.map_or("/".to_owned(), |id| format!("/tournaments/{id}")),
    }
}
