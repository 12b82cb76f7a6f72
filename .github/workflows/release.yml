name: Release
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
permissions:
  contents: write
jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: ~/.cache/tickplot
          key: tools-${{ github.job }}-${{ hashFiles('scripts/setup.sh', 'Cargo.lock') }}
      - run: scripts/publish
        env:
          GH_TOKEN: ${{ github.token }}
