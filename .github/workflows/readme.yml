# The README's two commands, on each system that users have.
name: README

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  commands:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      KGSIM_CACHE: ~/kgsim-cache
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
          cache: pip
          cache-dependency-path: pyproject.toml
      # Maven Central throttles the addresses that runners share.
      - uses: actions/cache@v5
        with:
          path: ${{ env.KGSIM_CACHE }}/neo4j-*/*.jar
          key: jars-${{ runner.os }}-${{ hashFiles('kgsim/local_neo4j/jars.lock') }}
      - name: Play the demo
        run: python scripts/demo.py
      - name: Run the tests
        run: python scripts/test.py
