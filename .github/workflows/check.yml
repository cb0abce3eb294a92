name: check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    # Debian, because Ubuntu packages Chromium only as a snap.
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - run: tools/check
      - run: tools/check slow
      - run: cargo test --locked --workspace --test suite -- --ignored released_games
