use actix_web::web::{Data, Path};
use actix_web::{HttpRequest, HttpResponse, route};

use super::Shares;
use crate::http::{ApiResult, Guard, web_app, within_patience};

/// The web app's page for a share, carrying the title that chat apps show.
#[route("/shared/{code}", method = "GET", method = "HEAD")]
pub async fn shared_page(
    shares: Data<Shares>,
    guard: Data<Guard>,
    request: HttpRequest,
    code: Path<String>,
) -> ApiResult<HttpResponse> {
    let found = async {
        guard.admit(&request)?;
        within_patience(shares.by_code(&code)).await?
    };
    // The app asks again, and explains whatever is wrong.
    let Ok(share) = found.await else { return web_app::page(&request, None) };
    let (first, second, round) = (&share.player1.username, &share.player2.username, share.round_number);
    let title = share.title.unwrap_or_else(|| format!("{first} against {second}, round {round}"));
    let description = share.description.unwrap_or_else(|| {
        let from = share.turn_number.map(|turn| format!(" from turn {turn}")).unwrap_or_default();
        format!("Replay a round of Sneaky Town between {first} and {second}{from}.")
    });
    web_app::page(&request, Some(web_app::Preview { title, description }))
}
