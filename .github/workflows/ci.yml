# Tests on Linux, Windows and macOS, and builds the ready-made files. It publishes nothing.
name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # the released programs come from the history
      - run: sudo apt-get update && sudo apt-get install --yes clang cmake pkg-config valgrind
      - run: .ci/run
        env:
          COLLIDE_CHROMIUM: /usr/bin/google-chrome

  # `cargo xtask test` uses Linux's tools, so these systems run each language's own commands.
  from-source:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, macos-15]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Rust, with the golden hashes
        run: cargo test --locked --workspace --exclude xtask
      - name: C and C++
        run: |
          cmake -S . -B build/collide -DCOLLIDE_CARGO_TARGET_DIR="$PWD/target"
          cmake --build build/collide --config Release
          cmake --install build/collide --config Release --prefix "$PWD/prefix"
          .github/use-install
      - name: Python
        run: |
          python -m pip install --requirement bindings/python/requirements-dev.txt ./bindings/python
          python -m pytest bindings/python/tests

  dist:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v5
      - run: sudo apt-get update && sudo apt-get install --yes gcc-mingw-w64-x86-64-posix
      - run: cargo xtask dist
      - uses: actions/upload-artifact@v4
        with:
          name: dist
          path: target/dist
          if-no-files-found: error

  ready-made:
    needs: dist
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: ubuntu-24.04, platform: linux-x86_64 }
          - { system: ubuntu-24.04-arm, platform: linux-aarch64 }
          - { system: windows-2025, platform: windows-x86_64 }
          - { system: macos-15-intel, platform: macos-x86_64 }
          - { system: macos-15, platform: macos-arm64 }
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/download-artifact@v5
        with:
          name: dist
          path: dist
      - name: The wheel
        run: |
          python -m pip install build hatchling numpy pygame-ce pytest
          python -m pip install --no-index --find-links dist collide2d
          python -m pytest bindings/python/tests
      - name: The archive
        env:
          # The static library in the archive for Windows is MinGW's.
          CC: ${{ runner.os == 'Windows' && 'gcc' || 'cc' }}
          CXX: ${{ runner.os == 'Windows' && 'g++' || 'c++' }}
          CMAKE_GENERATOR: Ninja
        run: |
          cmake -E tar xf dist/collide-*-${{ matrix.platform }}.*
          mv collide-*-${{ matrix.platform }} prefix
          .github/use-install
