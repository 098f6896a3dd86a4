name: Tools
description: What cargo xtask installs from, and a cache of what it has installed
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
      with:
        init-shell: none
    - run: rustup component add clippy rustfmt
      shell: bash
    - uses: Swatinem/rust-cache@v2
      with:
        cache-directories: ~/.cache/islewatch
