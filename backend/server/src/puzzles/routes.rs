use actix_web::web::{Data, Json, Path};
use actix_web::{get, post};
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sneaky_computer::puzzles::{Attempt, AttemptStatus, Puzzle};
use sneaky_rules::{ActionRequest, GameView, Move, Seat, Timestamp, Variant};
use utoipa::ToSchema;

use super::Prover;
use super::progress::{PuzzleProgress, Solved, puzzle_of};
use crate::accounts::{Caller, MaybeCaller, ToPlay, ToRead};
use crate::computer::PracticeRound;
use crate::error::{Error, General, Result};
use crate::feature::Routes;
use crate::games::Games;
use crate::http::Body;
use crate::ids::UserId;

/// A puzzle takes three at most, but a solver may dawdle on the way.
const MAX_ACTIONS: usize = 10;

pub fn routes(config: &mut Routes) {
    config
        .service(get_todays_puzzle)
        .service(get_puzzle)
        .service(attempt_puzzle)
        .service(get_puzzle_progress);
}

/// A position with a win that is certain whatever the hidden tiles and the replies. The solver is player 1.
#[derive(Serialize, ToSchema)]
#[schema(as = Puzzle)]
struct PuzzleView {
    number: i32,
    /// Set if it is today's. Days are in UTC.
    #[schema(required)]
    day: Option<NaiveDate>,
    /// How many moves it takes before ending the round.
    moves: u8,
    /// By the caller. For today's, solved today.
    solved: bool,
    /// The puzzle to offer after this one.
    #[schema(required)]
    next: Option<i32>,
    game: GameView,
}

/// Today's puzzle
#[utoipa::path(tag = "puzzles", security((), ("bearer" = [])), responses((status = 200, body = PuzzleView)))]
#[get("/puzzles/today")]
async fn get_todays_puzzle(games: Data<Games>, caller: MaybeCaller<ToRead>) -> Result<Json<PuzzleView>> {
    let now = games.clock.now();
    view(&games, puzzle_of(now.date_naive()), caller.user_id(), now).await
}

/// A puzzle, by its number from 1
#[utoipa::path(tag = "puzzles", params(("number",)), security((), ("bearer" = [])), responses((status = 200, body = PuzzleView)))]
#[get("/puzzles/{number}")]
async fn get_puzzle(
    games: Data<Games>,
    caller: MaybeCaller<ToRead>,
    number: Path<i32>,
) -> Result<Json<PuzzleView>> {
    view(&games, *number, caller.user_id(), games.clock.now()).await
}

async fn view(games: &Games, number: i32, user: Option<UserId>, now: Timestamp) -> Result<Json<PuzzleView>> {
    let (puzzle, solved, today) = (numbered(number)?, Solved::by(&games.pool, user).await?, now.date_naive());
    Ok(Json(PuzzleView {
        number,
        day: (number == puzzle_of(today)).then_some(today),
        moves: puzzle.moves,
        solved: solved.has(number, today),
        next: solved.next_after(number),
        game: staged(&Attempt::new(puzzle), now)?.game.view(Some(Seat::Player1)),
    }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct PuzzleAttempt {
    /// The solver's own actions so far.
    #[schema(max_items = 10)]
    actions: Vec<ActionRequest>,
    /// Asks for a winning action.
    hint: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = Attempt)]
struct AttemptView {
    status: AttemptStatus,
    /// After a failure, either the round is lost with tiles that fit all that was known, or the opponent
    /// has made the reply that leaves no certain win.
    game: GameView,
    /// While playing, how many moves are still needed before ending the round.
    moves_left: u8,
    /// Every move since the puzzle's position, with the replies.
    line: Vec<Move>,
    #[schema(required)]
    hint: Option<ActionRequest>,
    /// Set for a caller with an identity.
    #[schema(required)]
    progress: Option<PuzzleProgress>,
}

/// Play in a puzzle
///
/// Send all of your actions each time: the same ones always get the same replies. Only a solution is stored,
/// and only for a caller with an identity. A refusal's `field` names the action.
#[utoipa::path(tag = "puzzles", params(("number",)), request_body = PuzzleAttempt, security((), ("bearer" = [])), responses((status = 200, body = AttemptView)))]
#[post("/puzzles/{number}/attempts")]
async fn attempt_puzzle(
    games: Data<Games>,
    prover: Data<Prover>,
    caller: MaybeCaller<ToPlay>,
    number: Path<i32>,
    Body(asked): Body<PuzzleAttempt>,
) -> Result<Json<AttemptView>> {
    let (puzzle, now) = (numbered(*number)?, games.clock.now());
    if asked.actions.len() > MAX_ACTIONS {
        return Err(Error::invalid("actions", format!("An attempt has at most {MAX_ACTIONS} actions.")));
    }
    let place = prover.0.take_place().await?;
    let mut judged = prover.0.run(move || judge(puzzle, asked, now)).await??;
    drop(place);
    if let Some(user) = caller.user_id() {
        if judged.status == AttemptStatus::Solved {
            Solved::add(&games.pool, user, *number, now.date_naive()).await?;
        }
        judged.progress = Some(Solved::by(&games.pool, Some(user)).await?.progress(now.date_naive()));
    }
    Ok(Json(judged))
}

fn judge(puzzle: Puzzle, asked: PuzzleAttempt, now: Timestamp) -> Result<AttemptView> {
    let (given, mut attempt) = (puzzle.history.events().len(), Attempt::new(puzzle));
    for (index, action) in asked.actions.into_iter().enumerate() {
        if attempt.status != AttemptStatus::Playing {
            return Err(Error::invalid(
                &format!("actions[{index}]"),
                "The attempt was over before this action.",
            ));
        }
        staged(&attempt, now)?.play(action, index)?;
        attempt.play(action);
    }
    let PracticeRound { game, mut moves, .. } = staged(&attempt, now)?;
    Ok(AttemptView {
        status: attempt.status,
        game: game.view(Some(Seat::Player1)),
        moves_left: attempt.moves_left(),
        line: moves.split_off(given),
        hint: (asked.hint == Some(true)).then(|| attempt.hint()).flatten(),
        progress: None,
    })
}

/// The caller's streak, and a further puzzle
#[utoipa::path(tag = "puzzles", responses((status = 200, body = PuzzleProgress)))]
#[get("/me/puzzles")]
async fn get_puzzle_progress(games: Data<Games>, caller: Caller<ToRead>) -> Result<Json<PuzzleProgress>> {
    Ok(Json(Solved::by(&games.pool, Some(caller.user_id())).await?.progress(games.clock.now().date_naive())))
}

fn numbered(number: i32) -> Result<Puzzle> {
    let missing =
        || General::NotFound.because(format!("The puzzles are numbered from 1 to {}.", Puzzle::count()));
    number.try_into().ok().and_then(Puzzle::numbered).ok_or_else(missing)
}

fn staged(attempt: &Attempt, now: Timestamp) -> Result<PracticeRound> {
    let scene = attempt.scene().ok_or_else(|| Error::internal("a puzzle's racks are not whole"))?;
    PracticeRound::of(Variant::STANDARD, scene, now)
}
