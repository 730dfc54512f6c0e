#!/usr/bin/env bash
# Usage: publish.sh FOLDER
# Commits the checksums of the archives in FOLDER, tags that commit, and releases them.
set -euo pipefail
folder=$1

archives=("$folder"/battleship-v*-x86_64-unknown-linux-musl.tar.gz)
tag=${archives[0]##*/battleship-}
tag=${tag%-x86_64-*}

(cd "$folder" && sha256sum battleship-*.tar.gz) >"$folder/SHA256SUMS"
{ grep '^#' action/checksums.txt && cat "$folder/SHA256SUMS"; } >action/checksums.new
mv action/checksums.new action/checksums.txt
sed "s|OWNER/NAME@REF|$GITHUB_REPOSITORY@$tag|" assets/workflow.yml >"$folder/battleship.yml"

git config user.name 'github-actions[bot]'
git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
git commit --message "Release $tag" action/checksums.txt
git tag "$tag"
# This fails if the version has been released before, so a pinned binary is never replaced.
git push origin "refs/tags/$tag"
gh release create "$tag" --verify-tag --generate-notes "$folder"/*

# The README game may have moved the branch during the build.
git pull --rebase origin "$GITHUB_REF_NAME"
git push origin "HEAD:$GITHUB_REF_NAME"
