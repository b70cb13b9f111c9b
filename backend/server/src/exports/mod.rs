//! Games and whole accounts as JSON files.

mod account;
mod game;
mod unfinished;

use std::time::Duration;

use actix_web::http::header::{ContentDisposition, ContentType};
use actix_web::{HttpResponse, HttpResponseBuilder};

use crate::client_address::ClientAddress;
use crate::feature::{Feature, Node, Routes, Section};
use crate::ids::UserId;
use crate::limits::{Limiter, Rate};

const FORMAT_VERSION: u32 = 1;
const GAME_FILES: Rate =
    Rate { of: "downloads from your address", burst: 200, refill: Duration::from_secs(1) };
const ACCOUNT_FILES: Rate = Rate { of: "exports", burst: 5, refill: Duration::from_secs(600) };

pub fn install() -> Feature {
    Feature { routes, start, ..Feature::default() }
}

fn routes(config: &mut Routes) {
    config.service(game::export_game).service(account::export_account);
}

pub struct Exports {
    game_files: Limiter<ClientAddress>,
    account_files: Limiter<UserId>,
    sections: Vec<&'static Section>,
}

fn start(node: &mut Node) -> anyhow::Result<()> {
    node.services.add(Exports {
        game_files: node.limits.per_key(GAME_FILES),
        account_files: node.limits.per_key(ACCOUNT_FILES),
        sections: node.features.iter().flat_map(|feature| &feature.sections).collect(),
    });
    Ok(())
}

fn download(name: &str) -> HttpResponseBuilder {
    let mut response = HttpResponse::Ok();
    response.content_type(ContentType::json());
    response.insert_header(ContentDisposition::attachment(format!("sneaky-town-{name}.json")));
    response
}
