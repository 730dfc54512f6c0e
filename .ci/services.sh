# shellcheck shell=bash
# Installs the services and linters that .ci/run needs, and puts them on PATH.
# The tests start each service themselves, on loopback.

packages=(mongodb=8 gitea=1.25 act=0.2.87 actionlint=1.7.12 shellcheck=0.11 zizmor=1.23 geckodriver=0.37)
prefix=${XDG_CACHE_HOME:-$HOME/.cache}/readme-battleship/services

if [[ $(cat "$prefix/packages" 2>/dev/null) != "${packages[*]}" ]]; then
  command -v micromamba >/dev/null || {
    echo 'error: .ci/run needs micromamba, to install its services from conda-forge' >&2
    exit 1
  }
  rm -rf "$prefix"
  micromamba create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "${packages[@]}"
  echo "${packages[*]}" >"$prefix/packages"
fi
# Last, so that the git that comes with Gitea does not hide the machine's own.
export PATH=$PATH:$prefix/bin

bash .ci/browsers.sh

modules=(github-markdown-css@5.9.0 eslint@9 @eslint/js@9 globals@16 typescript@5.9 prettier@3.6 markdownlint-cli@0.45
  @actions/workflow-parser@0.3.61 @types/node@20 esbuild@0.25)
export NODE_PATH=$prefix/npm/node_modules
if [[ $(cat "$prefix/modules" 2>/dev/null) != "${modules[*]}" ]]; then
  npm install --silent --ignore-scripts --no-audit --prefix "$prefix/npm" "${modules[@]}"
  echo "${modules[*]}" >"$prefix/modules"
fi
export GITHUB_MARKDOWN_CSS=$NODE_PATH/github-markdown-css
export PATH=$PATH:$NODE_PATH/.bin
