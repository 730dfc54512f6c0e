#!/usr/bin/env bash
# Usage: publish.sh FOLDER
# Releases the archives in FOLDER. It can be run again after a failure at any step.
#
# Two builds need not have the same checksums. So the archives are uploaded to a draft before the tag
# fixes their checksums, and once a release has its tag they are never replaced. A tag with no release, as
# in a copy of the project, has no archives, and so is made again.
set -euo pipefail
folder=$1

version=$(bash action/version.sh <Cargo.toml)
tag=v$version
major=v${version%%.*}
action=$GITHUB_REPOSITORY@$major

git config user.name 'github-actions[bot]'
git config user.email '41898282+github-actions[bot]@users.noreply.github.com'

# Commits these checksums, and this repository's action in the place of whichever the docs name.
commit_release() {
  local checksums=$1 previous
  previous=$(sed -n 's/^# Released as //p' action/checksums.txt)
  sed -i -e "s|${previous:-OWNER/NAME@REF}\b|$action|g" -e '/<!-- until released -->/,/<!-- end -->/d' README.md docs/setup.md
  printf '%s\n' "$(head -n 1 action/checksums.txt)" "# Released as $action" "$checksums" >action/checksums.txt
  git diff --quiet || git commit --all --message "Release $tag"
}

tagged=$(git ls-remote origin "refs/tags/$tag")
releases=$(gh release list --json tagName --jq '.[].tagName')
release=$(grep --line-regexp --fixed-strings "$tag" <<<"$releases" || true)
if [[ $tagged && $release ]]; then
  git fetch --force origin "refs/tags/$tag:refs/tags/$tag"
else
  (cd "$folder" && sha256sum battleship-*.tar.gz) >"$folder/SHA256SUMS"
  sed "s|OWNER/NAME@REF|$GITHUB_REPOSITORY@$tag|" assets/workflow.yml >"$folder/battleship.yml"
  if [[ $tagged ]]; then
    git push --delete origin "refs/tags/$tag"
  elif [[ $release ]]; then
    gh release delete "$tag" --yes
  fi
  gh release create "$tag" --draft --title "$tag" --generate-notes "$folder"/*
  commit_release "$(cat "$folder/SHA256SUMS")"
  git tag --force "$tag"
  git push origin "refs/tags/$tag"
fi
# GitHub can take a moment to list a new draft.
for wait in 2 4 8 16 0; do
  gh release edit "$tag" --draft=false && break
  ((wait > 0))
  sleep "$wait"
done

# The README game moves the branch all the time, so the same change is made afresh on its tip.
for try in 1 2 3; do
  git fetch origin "$GITHUB_REF_NAME"
  git checkout --force --detach FETCH_HEAD
  if [[ $(bash action/version.sh <Cargo.toml) != "$version" ]]; then
    echo "The branch has gone on to another version, whose release will update it and $major."
    exit
  fi
  commit_release "$(git show "$tag:action/checksums.txt" | grep -v '^#')"
  git push origin "HEAD:refs/heads/$GITHUB_REF_NAME" && break
  ((try < 3))
done

git push --force origin "refs/tags/$tag:refs/tags/$major"
