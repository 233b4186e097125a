//! Which evaluation the engine uses.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::eval::{Network, NetworkError, Purpose};
use crate::variant::{Position, Variant};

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
    #[error("the network {} is refused: it is for the solver, not for play", .0.display())]
    ForProofs(PathBuf),
}

impl Evaluator {
    /// From a path, `none`, or nothing for the built-in networks.
    pub fn named(name: &str) -> Result<Self, RefusedNetwork> {
        match name.trim() {
            "" | "<empty>" => Ok(Self::BuiltIn),
            "none" => Ok(Self::Material),
            path => match load(Path::new(path))? {
                network if network.purpose == Purpose::Play => Ok(Self::File(path.into(), network)),
                _ => Err(RefusedNetwork::ForProofs(path.into())),
            },
        }
    }

    /// Whether the file, if there is one, is for this game.
    pub fn check(&self, variant: Variant) -> Result<(), RefusedNetwork> {
        match self {
            Self::File(path, network) => require_variant(path, network, variant),
            Self::BuiltIn | Self::Material => Ok(()),
        }
    }

    /// A file for another game is passed over for the built-in network.
    pub fn network(&self, position: &Position) -> Option<Arc<Network>> {
        match self {
            Self::Material => None,
            Self::File(_, network) if network.variant == position.variant() => {
                Some(Arc::clone(network))
            }
            Self::File(..) | Self::BuiltIn => Network::built_in(position),
        }
    }
}

/// A network from a file, which must be for this game.
pub fn load_network(path: &Path, variant: Variant) -> Result<Arc<Network>, RefusedNetwork> {
    let network = load(path)?;
    require_variant(path, &network, variant).map(|()| network)
}

fn load(path: &Path) -> Result<Arc<Network>, RefusedNetwork> {
    Network::load(path).map(Arc::new).map_err(|error| RefusedNetwork::Invalid(path.into(), error))
}

fn require_variant(path: &Path, network: &Network, variant: Variant) -> Result<(), RefusedNetwork> {
    if network.variant == variant {
        Ok(())
    } else {
        Err(RefusedNetwork::OtherGame(path.into(), network.variant, variant))
    }
}
