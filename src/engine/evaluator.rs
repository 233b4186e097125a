//! Which evaluation the engine uses.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::eval::{Network, NetworkError};
use crate::variant::Variant;

/// The value of `EvalFile`.
#[derive(Clone, Debug, Default)]
pub enum Evaluator {
    #[default]
    BuiltIn,
    /// No network: only material counts. The first network of a game learns from this.
    Material,
    File(PathBuf, Arc<Network>),
}

/// A network's file that is not used.
#[derive(Debug, thiserror::Error)]
pub enum RefusedNetwork {
    #[error("the network {} is refused: {}", .0.display(), .1)]
    Invalid(PathBuf, NetworkError),
    #[error("the network {} is refused: it is for {}, not {}", .0.display(), .1, .2)]
    OtherGame(PathBuf, Variant, Variant),
}

impl Evaluator {
    /// From a path, `none`, or nothing for the built-in networks.
    pub fn named(name: &str) -> Result<Self, RefusedNetwork> {
        match name.trim() {
            "" | "<empty>" => Ok(Self::BuiltIn),
            "none" => Ok(Self::Material),
            path => match Network::load(Path::new(path)) {
                Ok(network) => Ok(Self::File(path.into(), Arc::new(network))),
                Err(error) => Err(RefusedNetwork::Invalid(path.into(), error)),
            },
        }
    }

    /// Whether the file, if there is one, is for this game.
    pub fn check(&self, variant: Variant) -> Result<(), RefusedNetwork> {
        match self {
            Self::File(path, network) if network.variant != variant => {
                Err(RefusedNetwork::OtherGame(path.clone(), network.variant, variant))
            }
            _ => Ok(()),
        }
    }

    /// A file for another game is passed over for the built-in network.
    pub fn network(&self, variant: Variant) -> Option<Arc<Network>> {
        match self {
            Self::Material => None,
            Self::File(_, network) if network.variant == variant => Some(Arc::clone(network)),
            Self::File(..) | Self::BuiltIn => Network::built_in(variant),
        }
    }
}

/// A network from a file, which must be for this game.
pub fn load_network(path: &Path, variant: Variant) -> Result<Arc<Network>, RefusedNetwork> {
    let network =
        Network::load(path).map_err(|error| RefusedNetwork::Invalid(path.into(), error))?;
    let network = Arc::new(network);
    Evaluator::File(path.into(), Arc::clone(&network)).check(variant).map(|()| network)
}
