//! A file that an argument names.

use std::{fs, io::Read, path::Path};

use anyhow::{Context, Result};

/// Reads a whole file, or stdin for `-`.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let bytes = if path.as_os_str() == "-" {
        let mut bytes = Vec::new();
        std::io::stdin().read_to_end(&mut bytes).map(|_| bytes)
    } else {
        fs::read(path)
    };
    bytes.with_context(|| format!("cannot read {}", name(path)))
}

/// What a message calls that file.
pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "stdin".to_owned() } else { path.display().to_string() }
}
