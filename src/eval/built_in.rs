//! The networks that come with Turbine. A test shows that each of them loads.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::network::Network;
use crate::host;
use crate::resources::lock;
use crate::variant::Position;

impl Network {
    /// The one that plays this position's game.
    pub fn built_in(position: &Position) -> Option<Arc<Self>> {
        (position.descriptor().network)(position.choices()).and_then(named)
    }

    /// The one that tells the solver how much work a proof will take.
    pub fn for_proofs(position: &Position) -> Option<Arc<Self>> {
        position.descriptor().proof_network.map_or_else(|| Self::built_in(position), named)
    }
}

/// A file is read when it is first needed.
fn named(name: &'static str) -> Option<Arc<Network>> {
    static LOADED: Mutex<BTreeMap<&str, Option<Arc<Network>>>> = Mutex::new(BTreeMap::new());
    let mut loaded = lock(&LOADED);
    let read = || Network::from_bytes(host::file(&format!("networks/{name}"))?).ok().map(Arc::new);
    loaded.entry(name).or_insert_with(read).clone()
}
