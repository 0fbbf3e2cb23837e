name: Newest Python and dependencies

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: python:3
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
      - run: apt-get update && apt-get install -y --no-install-recommends chromium gnubg nodejs
      # The ranges in pyproject.toml, not the pins in requirements.txt.
      - run: python -m pip install --editable ".[dev,lab]"
      - run: chancegames build _build/html
      # With CI unset, a test whose optional tool is absent is skipped.
      - run: env -u CI CHANCEGAMES_BUILT_SITE=_build/html python -m pytest tests book/chapters book/reference
