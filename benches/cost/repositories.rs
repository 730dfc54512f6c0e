//! The repositories that a move is measured in, each with a game under way.

use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use crate::{history, support::Profile};

pub fn bare_profile() -> Profile {
    started(Profile::new())
}

pub fn profile_with_four_gifs() -> Profile {
    let profile = Profile::new();
    add_noise(&profile, (0..4).map(|gif| format!("assets/{gif}.gif")), 5 << 20);
    started(profile)
}

pub fn old_game() -> Profile {
    let profile = Profile::new();
    history::install(&profile);
    started(profile)
}

/// A project whose game is on its own branch. It has ten files a folder, and 20 MB in all.
pub fn project(files: usize) -> Profile {
    let profile = Profile::new();
    let path =
        |file: usize| format!("crates/part-{}/src/module-{}/file_{file}.rs", file / 200, file / 10);
    add_noise(&profile, (0..files).map(path), 20_000_000 / files);
    profile.configure("branch = 'battleship'");
    started(profile)
}

/// Commits files that cannot be compressed.
fn add_noise(profile: &Profile, paths: impl Iterator<Item = String>, size: usize) {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(0);
    profile.push(|checkout| {
        for path in paths {
            let mut bytes = vec![0; size];
            rng.fill_bytes(&mut bytes);
            checkout.write(&path, bytes);
        }
    });
}

fn started(profile: Profile) -> Profile {
    profile.run().ok();
    profile.git(&["gc", "--quiet"]);
    profile
}
