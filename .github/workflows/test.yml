name: test

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v6
        with:
          node-version: 22
          package-manager-cache: false
      - name: What differs between systems
        run: make system-test PYTHON=python
      # These call Unix programs, and start their package managers from shell scripts.
      - name: Installs from npm
        if: runner.os != 'Windows' && !cancelled()
        run: make npm-test
      - name: Lint and the whole suite
        if: runner.os == 'Linux' && !cancelled()
        run: make test
