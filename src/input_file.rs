//! A file that a user names, read up to a limit, since a device or a pipe may never end.

use std::{
    fs::File,
    io::{self, Read},
    path::Path,
};

use anyhow::{Context, Result};

/// The limit for a position or a fleet, neither of which needs more than a few kilobytes.
pub const GAME_FILE_MIB: u64 = 1;

/// Reads a whole file, or stdin for `-`.
pub fn read(path: &Path, max_mib: u64) -> Result<Vec<u8>> {
    let bytes = match path.as_os_str() == "-" {
        true => read_at_most(io::stdin(), max_mib).map_err(Into::into),
        false => read_file(path, max_mib),
    };
    bytes.with_context(|| format!("cannot read {}", name(path)))
}

/// Reads a whole file, where stdin has another use.
pub fn read_file(path: &Path, max_mib: u64) -> Result<Vec<u8>> {
    Ok(read_at_most(File::open(path)?, max_mib)?)
}

/// What a message calls that file.
pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "stdin".to_owned() } else { path.display().to_string() }
}

/// Reads to the end, or fails as soon as the limit is passed.
pub fn read_at_most(source: impl Read, max_mib: u64) -> io::Result<Vec<u8>> {
    let (max, mut bytes) = (max_mib << 20, Vec::new());
    source.take(max + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > max { Err(too_large(max_mib)) } else { Ok(bytes) }
}

pub fn too_large(max_mib: u64) -> io::Error {
    io::Error::other(format!("it is over the limit of {max_mib} MiB"))
}
