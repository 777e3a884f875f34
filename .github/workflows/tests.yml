name: Tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    env:
      UV_PYTHON: "3.11"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ env.UV_PYTHON }}
      - run: python -m pip install uv
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests that need no X server
        if: runner.os != 'Linux'
        run: uv run --locked pytest -n auto --ignore tests/e2e
