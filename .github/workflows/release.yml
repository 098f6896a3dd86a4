name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  archive:
    runs-on: ubuntu-latest
    env:
      # With musl the binary is static, so it runs on any Linux, however old its own C library is.
      TARGET: x86_64-unknown-linux-musl
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/tools
      - run: sudo apt-get update && sudo apt-get install --yes musl-tools
      - run: rustup target add "$TARGET"
      - run: cargo xtask dist --target "$TARGET"
      - run: file target/dist/islewatch | grep static && target/dist/islewatch --version
      - run: gh release create "$GITHUB_REF_NAME" --notes-file CHANGELOG.md target/dist/*.tar.gz target/dist/islewatch.html
        env:
          GH_TOKEN: ${{ github.token }}
