#!/usr/bin/env bash
# Prints `true` if the version in Cargo.toml has been released to the end, and otherwise `false`.
# Moving the major tag is a release's last step. A copy of the project can have the tags and no release.
set -euo pipefail

version=$(bash action/version.sh <Cargo.toml)
commit_of() { git ls-remote origin "refs/tags/$1" | cut -f1; }
exact=$(commit_of "v$version")
major=$(commit_of "v${version%%.*}")
releases=$(gh release list --json tagName --jq '.[].tagName')
if [[ $exact && $exact == "$major" ]] && grep --quiet --line-regexp --fixed-strings "v$version" <<<"$releases"; then echo true; else echo false; fi
