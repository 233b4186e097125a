//! The page: its files, built into the binary.

use std::io::Read;

use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Json, Router};
use flate2::Compression;
use flate2::read::GzEncoder;
use include_dir::{Dir, include_dir};

use super::api::lessons;

static PAGE: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/web/page");

pub fn routes() -> Router {
    // Programs written for version 0.1 fetch the lessons there.
    files(&PAGE).route("/lessons.json", get(Json(lessons())))
}

fn files(folder: &'static Dir) -> Router {
    let inner = folder.dirs().map(files).fold(Router::new(), Router::merge);
    folder.files().fold(inner, |router, file| {
        let name = file.path().to_string_lossy();
        let (path, media_type) = match name.rsplit_once('.') {
            Some(("index", "html")) => ("", "text/html; charset=utf-8"),
            Some((_, "js")) => (&*name, "text/javascript; charset=utf-8"),
            Some((_, "css")) => (&*name, "text/css; charset=utf-8"),
            Some((_, "svg")) => (&*name, "image/svg+xml"),
            _ => return router,
        };
        let answer = async move |request: HeaderMap| {
            ([(header::CONTENT_TYPE, media_type)], encode(file.contents(), &request))
        };
        router.route(&format!("/{path}"), get(answer))
    })
}

fn encode(contents: &'static [u8], request: &HeaderMap) -> Response {
    let accepted = request.get(header::ACCEPT_ENCODING).and_then(|it| it.to_str().ok());
    let mut packed = Vec::new();
    if accepted.is_some_and(|list| list.split(',').any(|it| it.trim() == "gzip"))
        && GzEncoder::new(contents, Compression::fast()).read_to_end(&mut packed).is_ok()
    {
        return ([(header::CONTENT_ENCODING, "gzip")], packed).into_response();
    }
    contents.into_response()
}
