name: Battleship sweep
on:
  schedule:
    - cron: "17 5 * * *"
permissions: {}
jobs:
  sweep:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      actions: write
      contents: read
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - name: Run the game, and fail if it does, so that GitHub mails you
        run: |
          url=$(gh workflow run battleship.yml --ref "$GITHUB_REF_NAME")
          gh run watch --exit-status --interval 60 "${url##*/}"
