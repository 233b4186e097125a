//! `/api/probe`: the endgame table's verdict on a game's last position.

use serde_json::{Value, json};

use crate::web::api::request::Locale;
use crate::web::api::sheet::Sheet;
use crate::web::api::words::camel_case;
use crate::web::api::{Answer, Failure};
use crate::{Tablebase, Verdict};

pub fn answer(sheet: &Sheet, locale: Locale) -> Answer<Value> {
    let position = *sheet.play(locale)?.position();
    let tables = Tablebase::usual_folder().map(Tablebase::in_folder).unwrap_or_default();
    let found = match tables.probe(&position) {
        Err(error) if error.is_refused_file() => return Err(Failure::Refusal(error.to_string())),
        probed => probed.ok(),
    };
    let verdict = found.map(|verdict| match verdict {
        Verdict::Win(moves) => json!({ "winner": camel_case(position.turn()), "moves": moves }),
        Verdict::Loss(moves) => json!({ "winner": camel_case(!position.turn()), "moves": moves }),
        Verdict::Draw => json!({ "winner": null }),
    });
    Ok(json!({ "verdict": verdict }))
}
