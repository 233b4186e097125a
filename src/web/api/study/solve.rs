//! `/api/solve`: a game's last position, solved as a problem.

use std::time::Duration;

use serde::Deserialize;

use crate::web::api::request::{Request, at_most};
use crate::web::api::search::MAX_MILLISECONDS;
use crate::web::api::sheet::Sheet;
use crate::web::api::{Answer, Failure};
use crate::{Language, Solver, Stipulation};

const HASH_MEGABYTES: usize = 64;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Order {
    game: Sheet,
    stipulation: String,
    milliseconds: u64,
}

pub fn answer(request: &Request) -> Answer<()> {
    let (order, Request { locale, client, .. }): (Order, _) = (request.order()?, request);
    at_most(MAX_MILLISECONDS, "milliseconds", Some(order.milliseconds))?;
    let time = Duration::from_millis(order.milliseconds);
    let stipulation: Stipulation = order.stipulation.parse().map_err(|it| locale.refuse(&it))?;
    let game = order.game.play_from(stipulation.usual_starter(), *locale)?;
    game.require_unfinished().map_err(|it| locale.refuse(&it))?;
    let solver = Solver::new(&game).hash_megabytes(HASH_MEGABYTES);
    let solution = solver.solve(stipulation, |_| client.is_waiting() && client.waited() < time);
    let language = locale.choose(Language::English, Language::Russian);
    client.send(solution.map_err(Failure::internal)?.json(language));
    Ok(())
}
