use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, get};
use serde::Serialize;
use sneaky_rules::{Move, RoundView};
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Exports, FORMAT_VERSION, download};
use crate::accounts::MaybeIdentity;
use crate::chat::{Message, Room};
use crate::games::{GameRecord, GameView, Games, StoredRound, load_game};
use crate::http::{ApiResult, ClientAddress};

/// A whole game, as the caller may see it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct GameFile<'a> {
    /// 1. Later versions only add fields.
    format_version: u32,
    game: GameView<'a>,
    /// Oldest first.
    rounds: Vec<PlayedRound>,
    /// For its players only.
    #[schema(required)]
    chat: Option<Vec<Message>>,
}

#[derive(Serialize, ToSchema)]
struct PlayedRound {
    round: RoundView,
    moves: Vec<Move>,
}

/// Download a game
#[utoipa::path(tag = "games", params(("id",)), security((), ("bearer" = [])), responses((status = 200, body = GameFile)))]
#[get("/games/{id}/export")]
pub async fn export_game(
    exports: Data<Exports>,
    games: Data<Games>,
    request: HttpRequest,
    caller: MaybeIdentity,
    id: Path<Uuid>,
) -> ApiResult<HttpResponse> {
    exports.game_files.spend(&ClientAddress::of(&request))?;
    let record = load_game(&games.pool, *id).await?;
    Ok(download(&format!("game-{id}")).json(game_file(&games, &record, caller.user_id()).await?))
}

pub async fn game_file<'a>(
    games: &Games,
    record: &'a GameRecord,
    viewer: Option<Uuid>,
) -> ApiResult<GameFile<'a>> {
    let (pool, seat) = (&games.pool, viewer.and_then(|viewer| record.seat_of(viewer)));
    let mut stored = Vec::new();
    for number in 1..record.game.round_count().cast_signed() {
        stored.push(StoredRound::load(pool, record.id, number).await?);
    }
    let mut rounds = Vec::new();
    // The latest comes from the record, so that the file is of one moment.
    for round in stored.into_iter().chain(record.latest_round()) {
        rounds.push(PlayedRound { round: round.round.view(seat), moves: round.all_moves(pool).await? });
    }
    let chat = match seat {
        Some(seat) => {
            Some(Room::load(pool, record.id).await?.messages_after(pool, seat, None, i64::MAX).await?)
        }
        None => None,
    };
    Ok(GameFile {
        format_version: FORMAT_VERSION,
        game: record.view(viewer, games.clock.now()),
        rounds,
        chat,
    })
}
