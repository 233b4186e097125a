//! The two ways in which a request gets no result.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Failure {
    /// The rules say no, in words for the player. That is an answer, so its status is 200.
    Refusal(String),
    /// The request is at fault, or the server.
    #[serde(serialize_with = "message_only")]
    Error(StatusCode, String),
}

#[expect(clippy::trivially_copy_pass_by_ref, reason = "serde passes references")]
fn message_only<S: serde::Serializer>(
    _: &StatusCode,
    text: &str,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.serialize_str(text)
}

impl Failure {
    pub(super) fn invalid(cause: impl Display) -> Self {
        Self::Error(StatusCode::BAD_REQUEST, cause.to_string())
    }

    pub(super) fn internal(cause: impl Display) -> Self {
        Self::Error(StatusCode::INTERNAL_SERVER_ERROR, cause.to_string())
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let status = match self {
            Self::Refusal(_) => StatusCode::OK,
            Self::Error(status, _) => status,
        };
        (status, Json(self)).into_response()
    }
}
