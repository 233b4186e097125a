//! The engine's options that exist for XBoard's sake.

use std::env;
use std::path::PathBuf;

use super::launch::outlast_ctrl_c;
use super::{Command, Mirror, Objection, Xboard};
use crate::engine::Setting;
use crate::variant::parse_switch;

pub const FEATURES: [&str; 4] = [
    "feature name=1",
    "feature option=\"RepairBoard -combo *auto /// on /// off\"",
    "feature option=\"GameFile -file \"",
    "feature option=\"StartPosition -string \"",
];

#[derive(Default)]
pub struct Options {
    /// Whether to send repair plies, if that is not to depend on the GUI.
    pub repair: Option<bool>,
    /// Where the true games are added.
    pub game_file: Option<PathBuf>,
    /// Where games begin. It is read then, under the rule options of the day.
    pub start: String,
}

impl Xboard {
    pub(super) fn set_option(&mut self, name: String, value: String) -> Result<(), Objection> {
        match name.trim().to_ascii_lowercase().as_str() {
            "repairboard" => self.options.repair = repair_switch(&value)?,
            "gamefile" => {
                self.options.game_file = file_name(value.trim())?;
                if self.is_present {
                    outlast_ctrl_c();
                }
            }
            "startposition" => self.options.start = value,
            _ => {
                let is_rule = matches!(Setting::named(&name), Some(Setting::Rule(_)));
                self.pass_on(Command::Option { name, value });
                if is_rule {
                    self.keep_rules();
                }
            }
        }
        Ok(())
    }

    /// A game that has begun keeps its rules, since any of its boards may be stepped back to.
    fn keep_rules(&mut self) {
        let begun = self.game.mirror.as_ref().filter(|mirror| mirror.has_moves());
        if let Some(game) = begun.map(Mirror::game) {
            self.send("telluser The new rule holds from the next game on.".to_owned());
            self.pass_on(Command::Resume(game.into()));
        }
    }
}

fn repair_switch(value: &str) -> Result<Option<bool>, Objection> {
    if value.trim().eq_ignore_ascii_case("auto") {
        return Ok(None);
    }
    parse_switch(value).map(Some).ok_or(Objection::Expected("auto, on or off"))
}

/// `$NAME` stands for that environment variable, which can carry names that a line of CECP cannot.
fn file_name(value: &str) -> Result<Option<PathBuf>, Objection> {
    let name = match value.strip_prefix('$') {
        Some(variable) => {
            env::var_os(variable).ok_or(Objection::Expected("a variable that is set"))?
        }
        None => value.into(),
    };
    Ok((!name.is_empty()).then(|| name.into()))
}
