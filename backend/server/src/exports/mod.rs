//! Games and whole accounts as JSON files.

mod account;
mod game;
mod unfinished;

use std::time::Duration;

use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::{HttpResponse, HttpResponseBuilder};
use utoipa_actix_web::service_config::ServiceConfig;
use uuid::Uuid;

use crate::http::{ClientAddress, Limiter, Limits, Rate};

const FORMAT_VERSION: u32 = 1;
const GAME_FILES: Rate =
    Rate { of: "downloads from your address", burst: 200, refill: Duration::from_secs(1) };
const ACCOUNT_FILES: Rate = Rate { of: "exports", burst: 5, refill: Duration::from_secs(600) };

pub fn routes(config: &mut ServiceConfig) {
    config.service(game::export_game).service(account::export_account);
}

pub struct Exports {
    game_files: Limiter<ClientAddress>,
    account_files: Limiter<Uuid>,
}

impl Exports {
    pub fn new(limits: &Limits) -> Self {
        Self { game_files: limits.per_key(GAME_FILES), account_files: limits.per_key(ACCOUNT_FILES) }
    }
}

fn download(name: &str) -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response.content_type(ContentType::json());
    response.insert_header(ContentDisposition::attachment(format!("sneaky-town-{name}.json")));
    response
}
