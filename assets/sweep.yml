name: Battleship sweep
on:
  schedule:
    - cron: "17 5 * * *"
permissions: {}
jobs:
  sweep:
    runs-on: ubuntu-latest
    permissions:
      actions: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - run: gh workflow run battleship.yml && sleep 30
      - name: Fail if that run does, so that GitHub mails you
        run: gh run watch --exit-status "$(gh run list -w battleship.yml -e workflow_dispatch -L 1 --json databaseId -q '.[0].databaseId')"
