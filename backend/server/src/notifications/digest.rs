//! One mail with all that waits for a player who is away.

use std::sync::Arc;

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};

use super::list::{self, Notification, NotificationKind};
use super::unsubscribe::Unsubscribing;
use super::viewing::last_viewed;
use crate::background::{Job, postpone};
use crate::clock::Clock;
use crate::db::Pool;
use crate::error::Result;
use crate::feature::Node;
use crate::http::API_PREFIX;
use crate::ids::UserId;
use crate::mail::{Letter, Mailer, Paragraph};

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
            r#"SELECT email AS "email!", last_digest_at AS "last_digest_at?" FROM users LEFT JOIN notification_settings ON user_id = id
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
        mailer.deliver(&recipient.email, self.letter(job.user, &waiting)).await?;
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

    fn letter(&self, user: UserId, waiting: &[Notification]) -> Letter {
        let (site, token) = (&self.site_url, self.unsubscribing.token_for(user));
        let link = |label: String, path: String| Paragraph::Link { label, url: format!("{site}{path}") };
        let mut paragraphs = vec![Paragraph::Text("This is waiting for you on Sneaky Town.".to_owned())];
        paragraphs.extend(waiting.iter().take(MOST_LISTED).map(|item| link(headline(item), page_of(item))));
        if waiting.len() > MOST_LISTED {
            paragraphs.push(link("See the rest".to_owned(), "/".to_owned()));
        }
        paragraphs.push(link("Stop these mails".to_owned(), format!("/unsubscribe#token={token}")));
        Letter {
            subject: match waiting {
                [only] => format!("Sneaky Town: {}", headline(only)),
                _ => format!("Sneaky Town: {} games wait for you", waiting.len()),
            },
            paragraphs,
            unsubscribe_url: Some(format!("{site}{API_PREFIX}/notifications/unsubscribe/{token}")),
        }
    }
}

/// It names a player by username. A display name could say anything, in the site's own voice.
fn headline(notification: &Notification) -> String {
    let name = notification.opponent.as_deref().unwrap_or("a deleted player");
    let opponent = format!("{name}{}", if notification.opponent_is_bot { " (bot)" } else { "" });
    match notification.kind {
        NotificationKind::YourTurn if notification.reminder => {
            format!("Time is running out in your game with {opponent}")
        }
        NotificationKind::YourTurn => format!("It is your turn against {opponent}"),
        NotificationKind::Invite => format!("{opponent} invites you to a game"),
        NotificationKind::Rematch => format!("{opponent} offers a rematch"),
        NotificationKind::GameOver => format!("Your game with {opponent} is over"),
        NotificationKind::Tournament => "It is time for your tournament".to_owned(),
    }
}

fn page_of(notification: &Notification) -> String {
    match (&notification.invite_code, notification.game_id) {
        (Some(code), _) => format!("/invite/{code}"),
        (None, Some(game)) => format!("/games/{game}"),
        (None, None) => notification.tournament_id.map_or("/".to_owned(), |id| format!("/tournaments/{id}")),
    }
}
