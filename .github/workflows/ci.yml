name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    # The tests install Debian's Chromium, Firefox and nginx, which takes root.
    container: rust:1-bookworm
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: .ci/run
      - uses: actions/upload-pages-artifact@v5
        with:
          path: target/dist/site

  # By default, GitHub Pages takes deployments from the main branch only.
  site:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
