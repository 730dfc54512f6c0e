# Releases a new version in Cargo.toml. The action holds its binaries' checksums, so they are built
# first, and the tag goes on the commit that adds the checksums.
name: Release
on:
  # Any push, since a filter by path can pass over a repository's first.
  push:
  workflow_dispatch:
permissions: {}
concurrency: release
defaults:
  run:
    shell: bash
jobs:
  plan:
    name: Look for a new version
    if: github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: read
    outputs:
      released: ${{ steps.look.outputs.released }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true # to list the tags
      - id: look
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          released=$(bash action/is-released.sh)
          echo "released=$released" | tee -a "$GITHUB_OUTPUT"

  build:
    name: Build ${{ matrix.target }}
    needs: plan
    if: needs.plan.outputs.released == 'false'
    # The standard workflow plays on x86-64 Linux. A failure of any other build holds nothing back.
    continue-on-error: ${{ matrix.target != 'x86_64-unknown-linux-musl' }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { target: x86_64-unknown-linux-musl, runner: ubuntu-24.04 }
          - { target: aarch64-unknown-linux-musl, runner: ubuntu-24.04-arm }
          - { target: aarch64-apple-darwin, runner: macos-latest }
          - { target: x86_64-pc-windows-msvc, runner: windows-latest, ending: .exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    permissions:
      contents: read
    env:
      RUSTUP_TOOLCHAIN: "1.95"
      TARGET: ${{ matrix.target }}
      BINARY: target/${{ matrix.target }}/release/battleship${{ matrix.ending }}
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Install the C compiler for static builds
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - name: Build
        env:
          CC_aarch64_unknown_linux_musl: musl-gcc
          # The TLS library's assembly comes prebuilt, as the Windows image may lack NASM.
          AWS_LC_SYS_PREBUILT_NASM: "1"
        run: |
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target "$TARGET"
          export BATTLESHIP_ACTION
          BATTLESHIP_ACTION=$GITHUB_REPOSITORY@v$(bash action/version.sh <Cargo.toml)
          cargo build --locked --release --target "$TARGET"
      - name: Play a move with it, away from this repository's own game
        run: |
          git init --quiet "$RUNNER_TEMP/game"
          cd "$RUNNER_TEMP/game"
          "$GITHUB_WORKSPACE/$BINARY" move 'battleship|shoot|B4' --player release >/dev/null
      - name: Pack
        run: bash action/pack.sh "$BINARY" "$TARGET" dist
      - name: Keep the archive that every move downloads under 10 MB
        if: runner.os == 'Linux'
        run: test "$(cat dist/* | wc -c)" -lt 10000000
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.target }}
          path: dist

  publish:
    name: Publish
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write # to push the checksums, the docs and the tags, and make the release
      id-token: write # to sign the attestations
      attestations: write # to store them
      artifact-metadata: write # actions/attest asks for it
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: true # to push
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - uses: actions/attest@v4.2.2
        continue-on-error: true # most private repositories cannot attest
        with:
          subject-path: dist/*
      - name: Commit the checksums, tag and release
        env:
          GH_TOKEN: ${{ github.token }}
        run: bash action/publish.sh dist
