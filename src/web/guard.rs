//! Keeps other sites away from the server, and the page away from other sites.

use std::net::SocketAddr;

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::api::Failure;

const POLICY: &str =
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 3] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // A page from before an upgrade must not meet the new server.
    (header::CACHE_CONTROL, "no-cache"),
];

/// A foreign `Host` is a name that was made to point here. A foreign `Origin` is another's page.
pub async fn check(State(address): State<SocketAddr>, request: Request, next: Next) -> Response {
    let is_ours = |value: &HeaderValue, scheme: &str| {
        let authority = value.to_str().ok().and_then(|it| it.strip_prefix(scheme));
        authority.is_some_and(|it| names(it, address))
    };
    let headers = request.headers();
    let mut response = if !headers.get(header::HOST).is_some_and(|it| is_ours(it, "")) {
        forbid("Host", address)
    } else if !headers.get_all(header::ORIGIN).iter().all(|it| is_ours(it, "http://")) {
        forbid("Origin", address)
    } else {
        next.run(request).await
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

fn names(authority: &str, address: SocketAddr) -> bool {
    let (host, port) = authority.split_once(':').unwrap_or((authority, "80"));
    (host == "127.0.0.1" || host.eq_ignore_ascii_case("localhost"))
        && port.parse() == Ok(address.port())
}

fn forbid(header: &str, address: SocketAddr) -> Response {
    let message = format!("the {header} is foreign: this board is only for http://{address}/");
    Failure::Error(StatusCode::FORBIDDEN, message).into_response()
}
