//! How far a training run has come, and the file that keeps that between epochs.
//!
//! The file is a line of text, `turbine checkpoint 1 RUN`, the epochs done (u32), the three sets of
//! numbers (f32), and the CRC-32 of all that. All are little-endian.

use super::model::Weights;

pub struct Checkpoint {
    pub epochs_done: u32,
    pub weights: Weights,
    /// The running means of the gradient, and of its square.
    pub means: Weights,
    pub squares: Weights,
}

fn header(run: &str) -> Vec<u8> {
    format!("turbine checkpoint 1 {run}\n").into_bytes()
}

impl Checkpoint {
    pub fn new(weights: Weights) -> Self {
        Self { epochs_done: 0, weights, means: Weights::zero(), squares: Weights::zero() }
    }

    pub fn to_bytes(&self, run: &str) -> Vec<u8> {
        let mut bytes = header(run);
        bytes.extend(self.epochs_done.to_le_bytes());
        for numbers in [&self.weights, &self.means, &self.squares] {
            bytes.extend(numbers.0.as_flattened().iter().flat_map(|it| it.to_le_bytes()));
        }
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// Nothing, if the file is damaged or another run's.
    pub fn from_bytes(bytes: &[u8], run: &str) -> Option<Self> {
        let (content, &checksum) = bytes.split_last_chunk()?;
        let (&done, numbers) = content.strip_prefix(header(run).as_slice())?.split_first_chunk()?;
        let mut numbers = numbers.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        let mut read = Self { epochs_done: u32::from_le_bytes(done), ..Self::new(Weights::zero()) };
        let sets = [&mut read.weights, &mut read.means, &mut read.squares];
        for slot in sets.into_iter().flat_map(Weights::values) {
            *slot = numbers.next()?;
        }
        (crc32fast::hash(content) == u32::from_le_bytes(checksum)).then_some(read)
    }
}
