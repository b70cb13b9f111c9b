use actix_web::http::StatusCode;
use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use serde::Deserialize;
use sneaky_rules::wire::tagged::{FieldError, none_left, required};
use sneaky_rules::{Color, Settings, TimeControl, WinCondition};
use utoipa::ToSchema;
use utoipa_actix_web::service_config::ServiceConfig;

use crate::accounts::{Identity, User, find_user};
use crate::games::GameView;
use crate::http::{ApiError, ApiResult, Body};
use crate::invites::Invites;

pub fn routes(config: &mut ServiceConfig) {
    config.service(create_game);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct NewGame {
    opponent: Opponent,
    /// By default untimed.
    time_control: Option<TimeControl>,
    /// By default open-ended.
    win_condition: Option<WinCondition>,
    /// The caller's. By default random.
    color: Option<ColorChoice>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ColorChoice {
    Blue,
    Brown,
    Random,
}

#[derive(Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase", try_from = "OpponentFields")]
enum Opponent {
    Link,
    Username { username: String },
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum OpponentKind {
    Link,
    Username,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an opponent object")]
struct OpponentFields {
    r#type: OpponentKind,
    username: Option<String>,
}

impl TryFrom<OpponentFields> for Opponent {
    type Error = FieldError;

    fn try_from(mut given: OpponentFields) -> Result<Self, FieldError> {
        let opponent = match given.r#type {
            OpponentKind::Link => Self::Link,
            OpponentKind::Username => Self::Username { username: required(&mut given.username, "username")? },
        };
        none_left(&[("username", given.username.is_some())])?;
        Ok(opponent)
    }
}

/// Create a game and its invite
///
/// The caller is player 1. 404 for an unknown username; 409 `tooManyInvites`.
#[utoipa::path(tag = "games", request_body = NewGame, responses((status = 201, body = GameView)))]
#[post("/games")]
async fn create_game(
    invites: Data<Invites>,
    caller: Identity,
    Body(new): Body<NewGame>,
) -> ApiResult<HttpResponse> {
    let settings = Settings {
        player1_color: match new.color {
            Some(ColorChoice::Blue) => Color::Blue,
            Some(ColorChoice::Brown) => Color::Brown,
            Some(ColorChoice::Random) | None => Color::random(&mut rand::rng()),
        },
        win_condition: new.win_condition.unwrap_or_default(),
        time_control: new.time_control,
        from_queue: false,
    };
    let target = match new.opponent {
        Opponent::Link => None,
        Opponent::Username { username } => Some(someone_else(&invites, &caller, &username).await?),
    };
    let record = invites.create(caller.user(), target, settings).await?;
    let mut response = invites.games.answer(&record, Some(caller.user_id()));
    *response.status_mut() = StatusCode::CREATED;
    Ok(response)
}

async fn someone_else(invites: &Invites, caller: &Identity, username: &str) -> ApiResult<User> {
    const FIELD: &str = "opponent.username";
    let user = find_user(&invites.pool, username).await.map_err(|error| error.in_field(FIELD))?;
    if user.id == caller.user_id() {
        Err(ApiError::invalid(FIELD, "You cannot invite yourself."))
    } else {
        Ok(user)
    }
}
