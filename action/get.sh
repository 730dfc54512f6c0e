#!/usr/bin/env bash
# Gets the battleship binary of this action's own version, and names it in the `binary` output.
# The `action` output is what the workflow of a player who installs the game will use.
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

# The action's ref may be a commit or a branch, so the version comes from its files.
version=$(bash action/version.sh <Cargo.toml)
case "$(uname -s) $(uname -m)" in
'Linux x86_64') target=x86_64-unknown-linux-musl ;;
'Linux aarch64') target=aarch64-unknown-linux-musl ;;
'Darwin arm64') target=aarch64-apple-darwin ;;
*) target=unreleased ;;
esac
archive=battleship-v$version-$target.tar.gz
# An action of the repository that runs may be given no repository.
repository=${ACTION_REPOSITORY:-$GITHUB_REPOSITORY}
url=$GITHUB_SERVER_URL/$repository/releases/download/v$version/$archive
folder=$(mktemp -d "$RUNNER_TEMP/battleship.XXXXXX")

fail() {
  echo "::error title=Battleship::$1"
  exit 1
}

build() {
  command -v cargo >/dev/null || fail "$1, and this runner has no Rust to build it with. Use a released tag of the action."
  echo "::warning title=Battleship::$1, so it is built from source, which takes minutes. Use a released tag of the action."
  # Optimising would add minutes to the build, and save a move only seconds.
  local output=${CARGO_TARGET_DIR:-$folder}
  CARGO_PROFILE_DEV_OPT_LEVEL=0 cargo build --locked --no-default-features --features readme --bin battleship --target-dir "$output"
  echo "binary=$output/debug/battleship" >>"$GITHUB_OUTPUT"
  exit
}

sha256() {
  if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1
}

# The checksums are part of the action, so pinning the action pins the binary.
expected=$(awk -v archive="$archive" '$2 == archive { print $1 }' action/checksums.txt)

# A player's workflow may name only a release: with a branch, it would compile the game for every move.
# The major tag exists once this repository has made one. Before that, HEAD serves the links to the docs.
released=$(awk -v name="$repository@" '/^# Released as / && index(tolower($4), tolower(name)) == 1 { print $4 }' action/checksums.txt)
echo "action=${released:-$repository@HEAD}" >>"$GITHUB_OUTPUT"

[[ $expected ]] || build "There is no release of battleship $version for this runner"

curl --fail --silent --show-error --location --retry 3 --max-time 60 --output "$folder/$archive" "$url" ||
  build "battleship $version cannot be downloaded from $repository"

actual=$(sha256 <"$folder/$archive")
[[ $actual == "$expected" ]] || fail "$archive has the SHA-256 $actual, but this action expects $expected. It was not unpacked."

tar -xzf "$folder/$archive" -C "$folder" battleship
echo "binary=$folder/battleship" >>"$GITHUB_OUTPUT"
