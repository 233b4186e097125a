//! What is wrong with a rule option, in Russian.

use super::Russian;
use crate::variant::options::Fault;
use crate::variant::{Rule, RuleError};

impl Russian for RuleError {
    fn russian(&self) -> String {
        match &self.0 {
            Fault::Form(text) => format!("{text:?} — не настройка вида EnPassant=true"),
            Fault::Name(name) => {
                format!("правила {name:?} нет, а есть {}", Rule::ALL.map(Rule::name).join(", "))
            }
            Fault::Value(rule, value) => {
                format!(
                    "{} может быть {}, но не {value:?}",
                    rule.name(),
                    rule.values().join(" или ")
                )
            }
        }
    }
}
