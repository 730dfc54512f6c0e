#!/usr/bin/env bash
# Builds the battleship binary, and names it in the step's `binary` output.
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

# Unoptimised: the build is all the waiting, and a move is quick either way.
target=${CARGO_TARGET_DIR:-$RUNNER_TEMP/battleship-target}
cargo build --locked --bin battleship --target-dir "$target"
echo "binary=$target/debug/battleship" >>"$GITHUB_OUTPUT"
