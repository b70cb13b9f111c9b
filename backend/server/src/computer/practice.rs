use actix_web::post;
use actix_web::web::{Data, Json};
use serde::Deserialize;
use sneaky_computer::Scene;
use sneaky_rules::{
    ActionRequest, Color, Command, Game, GameView, LogEntry, Move, PerSeat, PlayerCommand, Racks, Refusal,
    Salt, SealedRack, Seat, Settings, Step, Tile, Timestamp, Variant, VariantRequest, WinCondition,
};
use utoipa::ToSchema;

use crate::accounts::{MaybeCaller, ToRead};
use crate::error::{Error, Result};
use crate::games::{Games, off_the_board};
use crate::http::Body;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub struct Practice {
    game_settings: Option<VariantRequest>,
    /// In the standard game, both suns, the flower and two voids, in any order.
    player1_sight_tiles: Vec<Tile>,
    player2_sight_tiles: Vec<Tile>,
    /// By default blue.
    player1_color: Option<Color>,
    /// For each player in turn, from blue.
    actions: Vec<ActionRequest>,
}

/// Play out a round with chosen racks
///
/// Nothing is stored. The answer is a one-round game as player 1 sees it. A refusal's `field` names the action.
#[utoipa::path(tag = "rounds", request_body = Practice, security((), ("bearer" = [])), responses((status = 200, body = GameView)))]
#[post("/practice")]
pub async fn practise(
    games: Data<Games>,
    _caller: MaybeCaller<ToRead>,
    Body(practice): Body<Practice>,
) -> Result<Json<GameView>> {
    let variant = Variant::from(practice.game_settings);
    let racks = PerSeat::new(
        rack(&practice.player1_sight_tiles, variant, "player1SightTiles")?,
        rack(&practice.player2_sight_tiles, variant, "player2SightTiles")?,
    );
    if !variant.could_deal(&racks) {
        return Err(Error::invalid("player2SightTiles", "Both racks must hold the same tiles."));
    }
    let scene = Scene {
        player1_color: practice.player1_color.unwrap_or(Color::Blue),
        racks,
        actions: practice.actions,
    };
    Ok(Json(PracticeRound::of(variant, scene, games.clock.now())?.game.view(Some(Seat::Player1))))
}

/// A game of one round that is never stored.
pub struct PracticeRound {
    pub game: Game,
    pub moves: Vec<Move>,
    racks: Racks,
    now: Timestamp,
}

impl PracticeRound {
    pub fn of(
        variant: Variant,
        Scene { player1_color, racks, actions }: Scene,
        now: Timestamp,
    ) -> Result<Self> {
        let settings = Settings { win_condition: WinCondition::ONE_ROUND, variant, ..Settings::default() };
        let mut round =
            Self { game: Game::started(settings, player1_color, now, racks), moves: Vec::new(), racks, now };
        actions.into_iter().enumerate().try_for_each(|(index, action)| round.play(action, index))?;
        Ok(round)
    }

    /// `index` is the action's place in the request's `actions`.
    pub fn play(&mut self, action: ActionRequest, index: usize) -> Result<()> {
        let mover = self.game.round().map_or(Seat::Player1, |round| round.to_move());
        let step =
            self.game.apply(Command::Player(mover, PlayerCommand::play(action)), self.now, || self.racks);
        let step = step.map_err(|refusal| match (refusal, format!("actions[{index}]")) {
            (Refusal::OffBoard(off_board), action) => off_the_board(&action, off_board),
            (refusal, action) => Error::from(refusal).in_field(action),
        })?;
        if let Some(Step { game, entry: LogEntry::Move(played) }) = step {
            self.game = game;
            self.moves.push(played);
        }
        Ok(())
    }
}

fn rack(tiles: &[Tile], variant: Variant, field: &str) -> Result<SealedRack> {
    SealedRack::new(tiles, Salt::default()).filter(|rack| rack.suits(variant)).ok_or_else(|| {
        let voids = match variant.board_size.get() {
            4 => "one",
            5 => "two",
            6 => "three",
            _ => "four",
        };
        let detail = format!(
            "A rack is blueSun, brownSun, flower and {voids} of void, in any order. With a random pool, one moon and one thorn may take the place of voids."
        );
        Error::invalid(field, detail)
    })
}
