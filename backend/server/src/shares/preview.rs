use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, route};
use sneaky_rules::{TilePool, Variant};

use super::Shares;
use crate::accounts::{Members, User};
use crate::error::Result;
use crate::http::{Guard, web_app};

/// The web app's page for a share, carrying the title that chat apps show.
#[route("/shared/{code}", method = "GET", method = "HEAD")]
pub async fn shared_page(
    shares: Data<Shares>,
    guard: Data<Guard>,
    members: Data<Members>,
    request: HttpRequest,
    code: Path<String>,
) -> Result<HttpResponse> {
    if members.only {
        return web_app::page(&request, None);
    }
    let found = async {
        guard.admit(&request).await?;
        shares.by_code(&code).await
    };
    // The app asks again, and explains whatever is wrong.
    let Ok(share) = found.await else { return web_app::page(&request, None) };
    let (first, second, round) = (name_of(&share.player1), name_of(&share.player2), share.round_number);
    let title = share.title.unwrap_or_else(|| format!("{first} against {second}, round {round}"));
    let description = share.description.unwrap_or_else(|| {
        // A share names the turn that is about to be played, and the app names the one just played.
        let played = share.turn_number.map(|turn| turn - 1).filter(|&turn| turn > 0);
        let from = played.map(|turn| format!(" from turn {turn}")).unwrap_or_default();
        format!(
            "Replay a round of Sneaky Town between {first} and {second}{from}.{}",
            differences(share.game_settings)
        )
    });
    web_app::page(&request, Some(web_app::Preview { title, description }))
}

/// A further sentence, or nothing for the standard game.
fn differences(variant: Variant) -> String {
    let (size, standard) = (variant.board_size.get(), Variant::STANDARD);
    let parts = [
        (variant.board_size != standard.board_size).then(|| format!("a {size} × {size} board")),
        (variant.scoring != standard.scoring).then(|| "its own scoring".to_owned()),
        (variant.tile_pool == TilePool::Random).then(|| "random tiles".to_owned()),
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    if parts.is_empty() { String::new() } else { format!(" This game has {}.", parts.join(" and ")) }
}

/// As the web app calls them.
fn name_of(user: &User) -> String {
    match user {
        User { computer: true, .. } => "Computer".to_owned(),
        User { deleted: true, .. } => "Deleted player".to_owned(),
        User { bot: true, username, .. } => format!("{username} (bot)"),
        User { username, .. } => username.clone(),
    }
}
