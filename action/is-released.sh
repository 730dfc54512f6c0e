#!/usr/bin/env bash
# Prints `true` if the version in Cargo.toml has been released to the end, and otherwise `false`.
# Moving the major tag is a release's last step, so that tells.
set -euo pipefail

version=$(bash action/version.sh <Cargo.toml)
commit_of() { git ls-remote origin "refs/tags/$1" | cut -f1; }
exact=$(commit_of "v$version")
major=$(commit_of "v${version%%.*}")
if [[ $exact && $exact == "$major" ]]; then echo true; else echo false; fi
