# Tests every change, and publishes the book from the default branch.
# To publish, set Settings > Pages > Source to "GitHub Actions".
name: Book

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    container:
      image: debian:12
      options: --init # Reaps the orphans that the tests of the judge leave.
    timeout-minutes: 90
    env:
      PURI_REPOSITORY: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - name: Install git and make
        run: apt-get update && apt-get install -y ca-certificates git make
      - uses: actions/checkout@v7
      - name: Let git read the checkout, which another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Test and lint
        run: .ci/run
      - name: Print the PDFs, and add them to the site
        run: make dist
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/html

  publish:
    needs: test
    if: >-
      github.event_name != 'pull_request' &&
      github.ref_name == github.event.repository.default_branch
    runs-on: ubuntu-24.04
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
