name: Battleship
on:
  issues: {types: [opened, edited, reopened]}
  issue_comment: {types: [created]}
  push:
    paths: [.github/workflows/battleship.yml, .battleship/**, "**.md", "**.svg", "**.png", "**.jpg", "**.jpeg", "**.gif", "**.webp"]
  workflow_dispatch:
permissions: {}
jobs:
  play:
    if: >-
      github.event_name == 'workflow_dispatch'
      || github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
      || !github.event.issue.pull_request && (contains(github.event.issue.title, 'battleship')
      || contains(github.event.issue.title, 'ｂａｔｔｌｅｓｈｉｐ') || contains(github.event.issue.body, 'battleship'))
      && (!github.event.comment || github.event.issue.state == 'closed' || startsWith(github.event.issue.title, 'battleship|'))
    runs-on: ubuntu-latest
    timeout-minutes: 20
    concurrency:
      group: battleship
      queue: max
    permissions: {contents: write, issues: write}
    steps:
    - uses: $/.
      with:
        starter: true
        mongodb-uri: ${{ secrets.MONGODB_URI }}
