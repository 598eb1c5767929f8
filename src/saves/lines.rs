//! Lines of JSON under a running checksum. Each line vouches for all before it, so that a changed, lost or foreign line
//! is noticed.

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Eight hexadecimal digits and a space.
const SEAL_BYTES: usize = 9;

/// The CRC-32 of the header and of all the JSON since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chain(u32);

impl Chain {
    pub fn after_header(header: &[u8]) -> Self {
        Self(crc32fast::hash(header))
    }

    fn followed_by(self, json: &[u8]) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.0);
        hasher.update(json);
        Self(hasher.finalize())
    }

    fn seal(self) -> String {
        format!("{:08x} ", self.0)
    }

    pub fn write(&mut self, content: &impl Serialize, out: &mut Vec<u8>) {
        let json = to_json(content);
        *self = self.followed_by(&json);
        out.extend_from_slice(self.seal().as_bytes());
        out.extend_from_slice(&json);
        out.push(b'\n');
    }

    /// The content of a whole, sound line, and the chain after it.
    pub fn read<T: DeserializeOwned>(self, line: &[u8]) -> Option<(T, Self)> {
        let (seal, json) = line.strip_suffix(b"\n")?.split_at_checked(SEAL_BYTES)?;
        let chain = Some(self.followed_by(json)).filter(|chain| chain.seal().as_bytes() == seal)?;
        Some((serde_json::from_slice(json).ok()?, chain))
    }
}

pub fn to_json(content: &impl Serialize) -> Vec<u8> {
    serde_json::to_vec(content).expect("only a map whose keys are not text has no JSON, and no save holds one")
}
