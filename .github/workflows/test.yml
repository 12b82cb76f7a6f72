name: Test
on: [push, pull_request]
permissions:
  contents: read
jobs:
  test:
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
      - run: sudo apt-get update
      - run: scripts/test
