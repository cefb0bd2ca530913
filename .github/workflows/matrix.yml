name: matrix

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  languages:
    runs-on: ubuntu-24.04
    outputs:
      ids: ${{ steps.list.outputs.ids }}
    steps:
      - uses: actions/checkout@v4
      - id: list
        run: |
          ids=$(dirname templates/*/language.toml | cut -d/ -f2 | jq -Rsc 'split("\n")[:-1]')
          echo "ids=$ids" >> "$GITHUB_OUTPUT"

  play:
    needs: languages
    name: ${{ matrix.id }}
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        id: ${{ fromJSON(needs.languages.outputs.ids) }}
    env:
      ID: ${{ matrix.id }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install .
      - run: bash .ci/toolchains "$ID"
      - name: Check that out/ is current, then build and play. A skip is exit status 3.
        run: |
          for episode in 1 2; do
            knightgen render --lang "$ID" --episode "$episode"
            knightgen check --lang "$ID" --episode "$episode" --strict \
              --junit "reports/episode$episode.xml" --html "reports/episode$episode.html"
          done
          git diff --exit-code out
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: ${{ matrix.id }}
          path: reports
