# Attaches the site and the single file to each release, so that a teacher needs no toolchain.
name: Release

on:
  release:
    types: [published]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  attach:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask build --require-packs
      - run: zip --recurse-paths --quiet ../tiquira-site.zip .
        working-directory: dist
      - run: gh release upload "$TAG" tiquira-site.zip dist/tiquira.html --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
