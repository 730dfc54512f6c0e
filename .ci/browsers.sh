#!/usr/bin/env bash
# Installs whichever of the browsers and fonts are missing. GitHub's runners have both browsers, and are not root.
set -euo pipefail

missing=()
command -v chromedriver >/dev/null || missing+=(chromium chromium-driver chromium-headless-shell)
command -v firefox-esr >/dev/null || command -v firefox >/dev/null || missing+=(firefox-esr)
[[ $(fc-list :lang=ja 2>/dev/null) ]] || missing+=(fontconfig fonts-noto-cjk fonts-noto-color-emoji)
((${#missing[@]} > 0)) || exit 0

as_root=()
[[ $(id -u) == 0 ]] || as_root=(sudo)
"${as_root[@]}" apt-get update -qq
"${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -qq --yes "${missing[@]}"
