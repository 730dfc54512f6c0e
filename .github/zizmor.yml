rules:
  # These are pinned to tags until someone has checked a commit of each against its repository.
  unpinned-uses:
    config:
      policies:
        actions/attest: ref-pin
        actions/cache: ref-pin
        actions/download-artifact: ref-pin
        actions/upload-artifact: ref-pin
        mamba-org/setup-micromamba: ref-pin
        "*": hash-pin
  # These jobs use git with credentials, and none uploads an artifact that could hold the credentials.
  artipacked:
    ignore: [release.yml]
  # Cancelling a run that is under way would only cut a move or a release short.
  concurrency-limits:
    ignore: [battleship.yml, release.yml]
  # An environment would add a step to the set-up, and record a deployment for every shot.
  secrets-outside-env:
    ignore: [battleship.yml]
  # The install link carries this workflow in its address, so docs/setup.md has what comments would say.
  anonymous-definition:
    ignore: [battleship.yml]
  undocumented-permissions:
    ignore: [battleship.yml]
