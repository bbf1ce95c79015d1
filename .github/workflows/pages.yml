# Publishes the site. First set Settings → Pages → Source to "GitHub Actions".
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  test:
    uses: ./.github/workflows/ci.yml

  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Keep the downloads between builds
        uses: actions/cache@v4
        with:
          path: ${{ runner.temp }}/downloads
          key: downloads-${{ hashFiles('assets/packs.toml') }}
      - uses: Swatinem/rust-cache@v2
      - run: cargo xtask build --require-packs
        env:
          TIQUIRA_DOWNLOADS: ${{ runner.temp }}/downloads
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  deploy:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
