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
      - run: >-
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes --prerelease="$PRERELEASE"
          dist/*.tar.gz dist/*.zip dist/*.deb dist/install.* dist/checksums.txt
        env:
          GH_TOKEN: ${{ github.token }}
          PRERELEASE: ${{ contains(github.ref_name, '-') }}
