name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
      # The repository variable FULL_ARCHIVES adds the archives that hold Chromium.
      - run: make "$TARGET" VERSION="${GITHUB_REF_NAME#v}"
        env:
          TARGET: ${{ vars.FULL_ARCHIVES == 'true' && 'dist-full' || 'dist' }}
          CHROMIUM_REVISION: ${{ vars.CHROMIUM_REVISION }}
          REPOSITORY_URL: ${{ github.server_url }}/${{ github.repository }}
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$PRERELEASE"
          dist/*.tar.gz dist/*.zip dist/*.deb dist/install.* dist/checksums.txt dist/packages/*
        env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}

  # The repository variable PUBLISH_PACKAGES turns this on, once both registries trust this workflow.
  publish:
    needs: release
    if: vars.PUBLISH_PACKAGES == 'true'
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    permissions:
      contents: read
      id-token: write
    steps:
      - run: gh release download "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --pattern '*.whl' --pattern '*.tgz'
        env:
          GH_TOKEN: ${{ github.token }}
      - uses: astral-sh/setup-uv@v7
      - run: uv publish --trusted-publishing always ./*.whl
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      # The binaries go first, so that no install finds the package without its own.
      - run: for package in ./porthole-browser-[a-z]*.tgz ./porthole-browser-[0-9]*.tgz; do npm publish "$package" --tag "$TAG"; done
        env:
          TAG: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}
