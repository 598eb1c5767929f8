name: Release

# A tag makes a draft release, and puts the web folder on the repository's Pages.
# A run by hand only builds, and leaves the downloads as its artifacts.
on:
  push:
    tags: ["v[0-9]*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUST: "1.95"

jobs:
  version:
    runs-on: ubuntu-24.04
    outputs:
      version: ${{ steps.manifest.outputs.version }}
    steps:
      - uses: actions/checkout@v5
      - name: Check the tag against the manifest
        id: manifest
        run: |
          version=$(sed -n '/^version = /{s/.*"\(.*\)"/\1/p;q}' Cargo.toml)
          if [ "$GITHUB_REF_TYPE" = tag ] && [ "$GITHUB_REF_NAME" != "v$version" ]; then
            echo "::error::The tag is $GITHUB_REF_NAME, but Cargo.toml says $version."
            exit 1
          fi
          echo "version=$version" >>"$GITHUB_OUTPUT"

  desktop:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # A binary needs a C library as new as the one that it was built with, so this one is built on Debian 12.
          - { name: linux, runner: ubuntu-24.04, container: "rust:1-bookworm" }
          - { name: windows, runner: windows-2025 }
          - { name: macos-arm, runner: macos-15 }
          - { name: macos-intel, runner: macos-15-intel }
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUST" --profile minimal && rustup default "$RUST"
      - run: scripts/package downloads
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.name }}
          path: downloads/
          if-no-files-found: error

  web:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    env:
      NAME: fall-in-${{ needs.version.outputs.version }}-web
    steps:
      - uses: actions/checkout@v5
      - run: rustup toolchain install "$RUST" --profile minimal && rustup default "$RUST"
      - run: scripts/web build "$NAME"
      - name: Add the licences, and zip the folder
        run: |
          cp LICENSE-MIT LICENSE-APACHE "$NAME"
          python3 packaging/licences.py wasm32-unknown-unknown "$NAME/THIRD-PARTY-LICENSES.txt"
          zip -r "$NAME.zip" "$NAME"
      - uses: actions/upload-artifact@v5
        with:
          name: web
          path: ${{ env.NAME }}.zip
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ env.NAME }}

  pages:
    if: github.ref_type == 'tag'
    needs: [desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: deploy

  draft:
    if: github.ref_type == 'tag'
    needs: [version, desktop, web]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      VERSION: ${{ needs.version.outputs.version }}
    steps:
      - uses: actions/download-artifact@v6
        with:
          merge-multiple: true
      - run: sha256sum fall-in* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "Fall In $VERSION" --generate-notes fall-in* SHA256SUMS
