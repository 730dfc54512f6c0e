name: README Battleship
description: Plays Battleship on a profile README, through issues
branding:
  icon: anchor
  color: blue
inputs:
  token:
    description: The token that fetches and pushes the game, reads issues and comments, replies, and closes issues
    default: ${{ github.token }}
  mongodb-uri:
    description: A MongoDB connection string. If it is empty, the game is kept in the repository
    default: ""
  starter:
    description: Whether a new install gets a short file of settings, with the scout on
    default: "false"
runs:
  using: composite
  steps:
    - name: Get battleship
      id: get
      shell: bash
      env:
        ACTION_REPOSITORY: ${{ github.action_repository }}
      run: bash "$GITHUB_ACTION_PATH/action/get.sh"
    - name: Play
      shell: bash
      env:
        BATTLESHIP: ${{ steps.get.outputs.binary }}
        BATTLESHIP_ACTION: ${{ steps.get.outputs.action }}
        BATTLESHIP_STARTER: ${{ inputs.starter }}
        GITHUB_TOKEN: ${{ inputs.token }}
        MONGODB_URI: ${{ inputs.mongodb-uri }}
      run: '"$BATTLESHIP" run'
