name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions: {}
concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true
jobs:
  check:
    name: Check
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      # A newer Rust brings new lints, which should fail no change but the one that raises this.
      RUSTUP_TOOLCHAIN: "1.95"
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/readme-battleship
            ~/.cargo/registry
            target
          key: ci-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', '.ci/services.sh') }}
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --component clippy,rustfmt
      - run: bash .ci/run
