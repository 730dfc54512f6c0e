paths:
  .github/workflows/battleship.yml:
    ignore:
      # GitHub has taken this key since May 2026, and actionlint does not know it yet.
      - 'unexpected key "queue" for "concurrency" section'
      # Nor does it know `$/`, which since July 2026 names an action of the running repository.
      - 'specifying action "\$/\." in invalid format'
