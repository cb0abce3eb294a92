name: check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: tools/check
      - run: tools/check slow

  everywhere:
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: tools/check everywhere

  windows:
    strategy:
      fail-fast: false
      matrix:
        toolchain: [stable-x86_64-pc-windows-msvc, stable-x86_64-pc-windows-gnu]
    runs-on: windows-latest
    timeout-minutes: 90
    defaults:
      run:
        shell: cmd
    steps:
      - uses: actions/checkout@v4
      - run: rustup default ${{ matrix.toolchain }}
      - run: tools\check.cmd
      - run: tools\play.cmd build carts\summit --for windows -o summit.exe
      - run: summit.exe --headless --replay carts\summit\tests\win.replay --hashes exported.txt
      - run: tools\play.cmd run summit --headless --replay carts\summit\tests\win.replay --hashes native.txt
      - run: fc exported.txt native.txt

  macos:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: rustup default stable
      - run: tools/setup play
      - run: cargo test --locked --workspace --no-fail-fast
      - run: tools/play build carts/summit --for macos -o summit.app
      - run: codesign --verify --strict summit.app
      - run: summit.app/Contents/MacOS/game --headless --replay carts/summit/tests/win.replay --hashes exported.txt
      - run: tools/play run summit --headless --replay carts/summit/tests/win.replay --hashes native.txt
      - run: cmp exported.txt native.txt
