use std::sync::Arc;

use actix_web::web::Data;
use actix_web::{HttpResponse, post};
use serde::Deserialize;
use sneaky_rules::{Color, DaysPerMove, Settings, TimeControl, VariantRequest, WinCondition};
use utoipa::ToSchema;

use super::opponent::Opponent;
use crate::accounts::{Caller, RatingRange, ToPlay, find_other_person};
use crate::computer::Computer;
use crate::error::{Error, Result};
use crate::feature::Routes;
use crate::games::{GameView, NewGame, Origin, Terms};
use crate::http::Body;
use crate::invites::{Invited, Invites};
use crate::results::check_can_be_rated;

pub fn routes(config: &mut Routes) {
    config.service(create_game);
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[schema(as = NewGame)]
struct GameRequest {
    opponent: Opponent,
    /// By default untimed.
    time_control: Option<TimeControl>,
    /// Makes it a slow game, which has no `timeControl`.
    days_per_move: Option<DaysPerMove>,
    /// By default open-ended.
    win_condition: Option<WinCondition>,
    game_settings: Option<VariantRequest>,
    /// The caller's. By default random.
    color: Option<ColorChoice>,
    /// By default false. Needs a clock of either kind, a win condition that ends, the standard `gameSettings` and two registered users.
    rated: Option<bool>,
    /// Keeps the game off public lists and profiles. By default false.
    unlisted: Option<bool>,
    /// Who may take an `open` game. By default anyone.
    rating_range: Option<RatingRange>,
}

impl GameRequest {
    fn is_open(&self) -> bool {
        matches!(self.opponent, Opponent::Open)
    }

    fn check(&self) -> Result<()> {
        if self.days_per_move.is_some() && self.time_control.is_some() {
            return Err(Error::invalid("daysPerMove", "Give daysPerMove or timeControl, not both."));
        }
        if self.is_open() && self.time_control.is_some() {
            let detail = "An open game must be untimed or slow, since you may be away when it is taken. For a timed one, join the queue.";
            return Err(Error::invalid("timeControl", detail));
        }
        if self.is_open() && self.unlisted == Some(true) {
            return Err(Error::invalid(
                "unlisted",
                "An open game cannot be unlisted, since its challenge is public.",
            ));
        }
        if !self.is_open() && self.rating_range.is_some() {
            return Err(Error::invalid("ratingRange", "Only an open game has a rating range."));
        }
        Ok(())
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ColorChoice {
    Blue,
    Brown,
    Random,
}

/// Create a game
///
/// The caller is player 1. A game against the computer starts at once; any other gets an invite.
/// An `open` game must be untimed or slow. 403 `blocked`, `invitesRefused`; 404 for an unknown username;
/// 409 `tooManyInvites`, `tooManyChallenges`, `tooManyGames`, and `opponentGone` for a banned user.
#[utoipa::path(tag = "games", request_body = GameRequest, responses((status = 201, body = GameView)))]
#[post("/games")]
async fn create_game(
    invites: Data<Invites>,
    computer: Data<Computer>,
    caller: Caller<ToPlay>,
    Body(new): Body<GameRequest>,
) -> Result<HttpResponse> {
    new.check()?;
    let player1_color = match new.color {
        Some(ColorChoice::Blue) => Color::Blue,
        Some(ColorChoice::Brown) => Color::Brown,
        Some(ColorChoice::Random) | None => Color::random(&mut rand::rng()),
    };
    let settings = Settings {
        win_condition: new.win_condition.unwrap_or_default(),
        variant: new.game_settings.into(),
        time_control: new.time_control,
        days_per_move: new.days_per_move,
        ..Settings::default()
    };
    let terms = Terms {
        rated: new.rated.unwrap_or_default(),
        unlisted: new.unlisted.unwrap_or_default(),
        ..Terms::default()
    };
    let (games, creator) = (&invites.games, caller.user());
    let opponent = match &new.opponent {
        Opponent::Link | Opponent::Open => None,
        Opponent::Username { username } => {
            Some(find_other_person(&games.pool, creator.id, username, "opponent.username", "invite").await?)
        }
        Opponent::Computer { level } => Some(computer.user(*level).await?),
    };
    if terms.rated {
        check_can_be_rated(&games.pool, settings, creator, opponent.as_ref(), games.clock.now()).await?;
    }
    let game =
        |origin| NewGame { player1: Arc::new(creator.clone()), player1_color, settings, terms, origin };
    let record = match opponent {
        Some(opponent) if opponent.computer => {
            computer.start_game(game(Origin::Computer), opponent, None).await?
        }
        Some(target) => invites.create(game(Origin::Invite), Invited::User(target)).await?.into(),
        None if new.is_open() => {
            invites.create(game(Origin::Invite), Invited::Anyone(new.rating_range)).await?.into()
        }
        None => invites.create(game(Origin::Invite), Invited::WhoeverHasTheLink).await?.into(),
    };
    Ok(games.created(&record, creator.id))
}
