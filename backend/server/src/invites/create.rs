use std::sync::Arc;

use chrono::TimeDelta;
use sqlx::types::Json;
use uuid::Uuid;

use super::{Invites, Refusal, code};
use crate::accounts::{InvitesFrom, RatingRange, User, lock_users, notify_users};
use crate::db::{Tx, parse};
use crate::error::{Error, Result};
use crate::games::{GameRecord, InviteType, NewGame, PendingInvite, Refusal as GameRefusal};
use crate::ids::UserId;
use crate::moderation::check_not_blocked;
use crate::notifications::refresh_notifications;

const LIFE: TimeDelta = TimeDelta::hours(24);
/// Enough to invite a whole class.
pub const MAX_OPEN_INVITES: i64 = 50;

/// For an open game or a slow one, whose taker may not come by for days.
const LONG_LIFE: TimeDelta = TimeDelta::days(7);
/// Keeps one user from filling the list of challenges.
pub const MAX_OPEN_GAMES: i64 = 5;

pub enum Invited {
    WhoeverHasTheLink,
    User(User),
    /// The game is listed as a challenge.
    Anyone(Option<RatingRange>),
}

impl Invites {
    /// Creates a pending game with its invite.
    pub async fn create(&self, new: NewGame, invited: Invited) -> Result<GameRecord> {
        let creator = &*new.player1.clone();
        let (target, is_open, rating_range) = match invited {
            Invited::WhoeverHasTheLink => (None, false, None),
            Invited::User(target) => (Some(target), false, None),
            Invited::Anyone(rating_range) => (None, true, rating_range),
        };
        if let Some(target) = &target {
            check_not_blocked(&self.pool, creator.id, target.id).await?;
            self.check_welcome(creator, target).await?;
            self.by_name.spend(&creator.id)?;
        }
        let moment = self.games.uptime.moment().await?;
        let expires_at = moment.now + if is_open || new.settings.is_slow() { LONG_LIFE } else { LIFE };
        let mut tx = self.pool.begin().await?;
        // The locks keep invites that are sent together from all passing the count, and any from
        // being made while its sender or target is banned.
        let users: Vec<UserId> = target.iter().chain([creator]).map(|user| user.id).collect();
        if !lock_users(&mut tx, &users).await? {
            return Err(Error::from(GameRefusal::OpponentGone).in_field("opponent.username"));
        }
        self.check_room(&mut tx, creator.id, is_open).await?;
        let game = self.games.create(&mut tx, new, expires_at, moment).await?;
        let code = loop {
            let inserted = sqlx::query_scalar!(
                "INSERT INTO game_invites (id, game_id, invite_code, invite_type, created_by_user_id, created_by_player,
                     target_username, created_at, expires_at, open, rating_range)
                 VALUES ($1, $2, $3, $4, $5, 'player1', (SELECT username_lower FROM users WHERE id = $6), $7, $8, $9, $10)
                 ON CONFLICT (invite_code) DO NOTHING RETURNING invite_code",
                Uuid::now_v7(),
                game.id as _,
                code::generate(),
                <&str>::from(InviteType::for_target(&target)),
                creator.id as _,
                target.as_ref().map(|target| target.id) as _,
                moment.now,
                expires_at,
                is_open,
                rating_range.map(Json) as _,
            );
            if let Some(code) = inserted.fetch_optional(&mut *tx).await? {
                break code;
            }
        };
        if target.is_some() {
            refresh_notifications(&mut tx, game.id, moment.now).await?;
        }
        notify_users(users).send(&mut *tx).await?;
        tx.commit().await?;
        let target_is_bot = target.as_ref().is_some_and(|target| target.bot);
        let (target_id, target_username) = target.map(|target| (target.id, target.username)).unzip();
        let invite = PendingInvite { code, target_id, target_username, target_is_bot };
        Ok(GameRecord { invite: Some(Arc::new(invite)), ..game })
    }

    async fn check_room(&self, tx: &mut Tx, creator: UserId, is_open: bool) -> Result<()> {
        if !self.limited && !is_open {
            return Ok(());
        }
        let pending = sqlx::query!(
            r#"SELECT count(*) AS "invites!", count(*) FILTER (WHERE open) AS "open_games!"
               FROM game_invites WHERE created_by_user_id = $1 AND status = 'pending'"#,
            creator as _,
        );
        match pending.fetch_one(&mut **tx).await? {
            pending if is_open && pending.open_games >= MAX_OPEN_GAMES => {
                Err(Refusal::TooManyChallenges.into())
            }
            pending if self.limited && pending.invites >= MAX_OPEN_INVITES => {
                Err(Refusal::TooManyInvites.into())
            }
            _ => Ok(()),
        }
    }

    async fn check_welcome(&self, sender: &User, target: &User) -> Result<()> {
        let wishes = sqlx::query!(
            r#"SELECT invites_from, invites_from = 'opponents' AND EXISTS (
                   SELECT FROM games WHERE (player1_id, player2_id) IN (($1, $2), ($2, $1))
               ) AS "have_played!"
               FROM users WHERE id = $1"#,
            target.id as _,
            sender.id as _,
        );
        let wishes = wishes.fetch_one(&self.pool).await?;
        match parse(&wishes.invites_from)? {
            InvitesFrom::Registered if sender.guest => {
                Err(Refusal::InvitesRefused("registered players").into())
            }
            InvitesFrom::Opponents if !wishes.have_played => {
                Err(Refusal::InvitesRefused("past opponents").into())
            }
            _ => Ok(()),
        }
    }
}
