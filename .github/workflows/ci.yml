name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # Debian has the Chromium packages that the tests use. The tests load seccomp profiles of their own.
    container:
      image: golang:1.26-bookworm
      options: --init --security-opt seccomp=unconfined
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - run: git config --global --add safe.directory '*'
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: apt-get update && apt-get install -y bzip2 unzip
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: bash .ci/run

  demo:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: go run ./examples/demo

  image:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    env:
      SERVER_KEYS: a-key-for-this-run-only
    steps:
      - uses: actions/checkout@v5
      - run: docker compose -f packaging/compose.yaml up --build --wait
      - name: The browser starts with its sandbox
        run: docker compose -f packaging/compose.yaml exec -T server porthole info --json | jq --exit-status .ready
