use actix_web::http::{Method, header};
use actix_web::{HttpRequest, HttpResponse};

use super::{ApiResult, General};

#[derive(rust_embed::Embed)]
#[folder = "$WEB_APP_FOLDER"]
struct Files;

/// The build puts a hash of the content in each name here.
const HASHED_FOLDER: &str = "assets/";

/// A file of the web app, or else its page, whose router takes it from there.
pub async fn serve(request: HttpRequest) -> ApiResult<HttpResponse> {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        return Err(General::NotFound.because("There is no such route. The API is under /api/v1."));
    }
    let path = request.path().trim_start_matches('/');
    let is_hashed = path.starts_with(HASHED_FOLDER);
    let file = Files::get(path).or_else(|| if is_hashed { None } else { Files::get("index.html") });
    let file = file.ok_or_else(|| General::NotFound.because("The web app has no such file."))?;
    Ok(HttpResponse::Ok()
        .content_type(file.metadata.mimetype())
        .insert_header((
            header::CACHE_CONTROL,
            if is_hashed { "public, max-age=31536000, immutable" } else { "no-cache" },
        ))
        .body(file.data.into_owned()))
}
