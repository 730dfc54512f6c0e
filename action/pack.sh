#!/usr/bin/env bash
# Usage: pack.sh BINARY TARGET FOLDER
# Packs a release archive into FOLDER, under the name that get.sh looks for.
set -euo pipefail
binary=$1 target=$2 folder=$3

version=$("$binary" --version | cut -d' ' -f2)
staging=$(mktemp -d)
trap 'rm -r "$staging"' EXIT
cp "$binary" "$(dirname "$0")/../LICENSE" "$staging"
mkdir -p "$folder"
tar -cf - -C "$staging" "$(basename "$binary")" LICENSE | gzip -9 >"$folder/battleship-v$version-$target.tar.gz"
