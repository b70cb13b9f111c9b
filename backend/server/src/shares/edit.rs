use actix_web::web::{Data, Json, Path};
use actix_web::{HttpResponse, delete, patch, post, put};
use serde::Deserialize;
use serde_with::rust::double_option;
use utoipa::ToSchema;

use super::store::{Visibility, new_code, revoke};
use super::{Refusal, Share, Shares};
use crate::accounts::{Caller, Identity, ToManage};
use crate::error::{Error, Result};
use crate::games::{self, StoredRound};
use crate::http::Body;
use crate::ids::{GameId, ShareId, new_id};
use crate::text::TextField;

const TITLE: TextField = TextField { name: "title", noun: "A title", max_chars: 100, multiline: false };
const DESCRIPTION: TextField =
    TextField { name: "description", noun: "A description", max_chars: 300, multiline: true };
const NOTE: TextField = TextField { name: "text", noun: "A note", max_chars: 500, multiline: true };

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct NewShare {
    game_id: GameId,
    round_number: i32,
    /// The turn at which the replay opens.
    turn_number: Option<i32>,
    /// By default private.
    visibility: Option<Visibility>,
    /// Up to 100 characters.
    title: Option<String>,
    /// Up to 300 characters.
    description: Option<String>,
}

/// What is left out stays as it is, and `null` clears a field.
#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct ShareChanges {
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<i32>)]
    turn_number: Option<Option<i32>>,
    visibility: Option<Visibility>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    title: Option<Option<String>>,
    #[serde(default, with = "double_option")]
    #[schema(value_type = Option<String>)]
    description: Option<Option<String>>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoteText {
    /// 1 to 500 characters.
    text: String,
}

/// Share a round of one's own game
///
/// 403 `notAPlayer`.
#[utoipa::path(tag = "shares", request_body = NewShare, responses((status = 201, body = Share)))]
#[post("/shares")]
pub async fn create_share(
    shares: Data<Shares>,
    caller: Caller<ToManage>,
    Body(new): Body<NewShare>,
) -> Result<HttpResponse> {
    let (title, description) = (
        TITLE.parse_optional(new.title.as_deref())?,
        DESCRIPTION.parse_optional(new.description.as_deref())?,
    );
    if title.is_some() || description.is_some() {
        caller.check_may_speak()?;
    }
    let round = StoredRound::load(&shares.pool, new.game_id, new.round_number).await?;
    round.seat_of(Some(caller.user_id())).ok_or(games::Refusal::NotAPlayer)?;
    check_turn(&round, new.turn_number, "turnNumber")?;
    shares.created.spend(&caller.user_id())?;
    let code = new_code();
    sqlx::query!(
        "INSERT INTO replay_shares (id, code, game_id, round_number, turn_number, created_by_user_id, is_public, title, description, created_at)
         VALUES ($1, $2, $3, $4::int, $5::int, $6, $7, $8, $9, $10)",
        new_id::<ShareId>() as _,
        code,
        new.game_id as _,
        new.round_number,
        new.turn_number,
        caller.user_id() as _,
        new.visibility.unwrap_or_default() == Visibility::Public,
        title,
        description,
        shares.clock.now(),
    )
    .execute(&shares.pool)
    .await?;
    Ok(HttpResponse::Created().json(shares.by_code(&code).await?))
}

/// Change one's share
///
/// 403 `notYourShare`.
#[utoipa::path(tag = "shares", params(("code",)), request_body = ShareChanges, responses((status = 200, body = Share)))]
#[patch("/shares/{code}")]
pub async fn change_share(
    shares: Data<Shares>,
    caller: Caller<ToManage>,
    code: Path<String>,
    Body(changes): Body<ShareChanges>,
) -> Result<Json<Share>> {
    let share = shares.owned(&code, &caller).await?;
    let writes = [&changes.title, &changes.description].iter().any(|text| matches!(text, Some(Some(_))));
    if writes || changes.visibility == Some(Visibility::Public) {
        caller.check_may_speak()?;
    }
    check_turn(&shares.round_of(&share).await?, changes.turn_number.flatten(), "turnNumber")?;
    sqlx::query!(
        "UPDATE replay_shares SET is_public = coalesce($2, is_public),
             turn_number = CASE WHEN $3 THEN $4::int ELSE turn_number END,
             title = CASE WHEN $5 THEN $6 ELSE title END,
             description = CASE WHEN $7 THEN $8 ELSE description END
         WHERE id = $1 AND revoked_at IS NULL",
        share.id as _,
        changes.visibility.map(|visibility| visibility == Visibility::Public),
        changes.turn_number.is_some(),
        changes.turn_number.flatten(),
        changes.title.is_some(),
        TITLE.parse_optional(changes.title.clone().flatten().as_deref())?,
        changes.description.is_some(),
        DESCRIPTION.parse_optional(changes.description.clone().flatten().as_deref())?,
    )
    .execute(&shares.pool)
    .await?;
    shares.by_code(&code).await.map(Json)
}

/// Revoke one's share, with its notes, for good
#[utoipa::path(tag = "shares", params(("code",)), responses((status = 204)))]
#[delete("/shares/{code}")]
pub async fn revoke_share(
    shares: Data<Shares>,
    caller: Caller<ToManage>,
    code: Path<String>,
) -> Result<HttpResponse> {
    let share = shares.owned(&code, &caller).await?;
    revoke(&shares.pool, caller.user_id(), Some(share.id)).await?;
    Ok(HttpResponse::NoContent().finish())
}

/// Write or replace the note on a turn
#[utoipa::path(tag = "shares", params(("code",), ("turn",)), request_body = NoteText, responses((status = 200, body = Share)))]
#[put("/shares/{code}/notes/{turn}")]
pub async fn write_note(
    shares: Data<Shares>,
    caller: Caller<ToManage>,
    path: Path<(String, i32)>,
    Body(note): Body<NoteText>,
) -> Result<Json<Share>> {
    let share = shares.owned(&path.0, &caller).await?;
    check_turn(&shares.round_of(&share).await?, Some(path.1), "turn")?;
    caller.check_may_speak()?;
    shares.save_note(share.id, path.1, &NOTE.parse(&note.text)?).await?;
    shares.by_code(&path.0).await.map(Json)
}

/// Remove the note on a turn
#[utoipa::path(tag = "shares", params(("code",), ("turn",)), responses((status = 200, body = Share)))]
#[delete("/shares/{code}/notes/{turn}")]
pub async fn remove_note(
    shares: Data<Shares>,
    caller: Caller<ToManage>,
    path: Path<(String, i32)>,
) -> Result<Json<Share>> {
    let share = shares.owned(&path.0, &caller).await?;
    sqlx::query!(
        "DELETE FROM replay_notes WHERE share_id = $1 AND turn_number = $2::int",
        share.id as _,
        path.1
    )
    .execute(&shares.pool)
    .await?;
    shares.by_code(&path.0).await.map(Json)
}

impl Shares {
    async fn owned(&self, code: &str, caller: &Identity) -> Result<Share> {
        let share = self.by_code(code).await?;
        if share.created_by.id == caller.user_id() { Ok(share) } else { Err(Refusal::NotYourShare.into()) }
    }
}

fn check_turn(round: &StoredRound, turn: Option<i32>, field: &str) -> Result<()> {
    let last = round.round.turn.cast_signed();
    if turn.is_none_or(|turn| (1..=last).contains(&turn)) {
        return Ok(());
    }
    Err(Error::invalid(field, format!("{field} must be a whole number from 1 to {last}.")))
}
