name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    # Ubuntu has Chromium only as a snap.
    runs-on: ubuntu-latest
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup component add clippy rustfmt
      - run: .ci/run
        env:
          # Firefox does not run as root in another user's home.
          HOME: /root

  binaries:
    strategy:
      fail-fast: false
      matrix:
        include:
          # An old Ubuntu, so that the binary runs with an old C library.
          - { os: ubuntu-22.04, name: linux-x86_64, file: turbine }
          - { os: windows-latest, name: windows-x86_64, file: turbine.exe }
          - { os: macos-latest, name: macos-arm64, file: turbine }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: cargo test --locked --lib --test rules --test records --test protocol --test formats
      - run: cargo build --locked --release
      - name: Pack
        run: |
          mkdir turbine
          cp -r "target/release/${{ matrix.file }}" LICENSE README*.md docs turbine
          target/release/turbine man > turbine/turbine.1
          for shell in bash zsh fish powershell; do
            target/release/turbine completions "$shell" > "turbine/completions.$shell"
          done
          if [ "$RUNNER_OS" = Windows ]; then
            cp windows/*.cmd turbine
            7z a "turbine-${{ matrix.name }}.zip" turbine
          else
            tar czf "turbine-${{ matrix.name }}.tar.gz" turbine
          fi
      - uses: actions/setup-python@v5
        with:
          python-version: "3.10"
      - name: Build the wheel, and test it as installed
        run: |
          pip install maturin pytest
          maturin build --release --manifest-path python/Cargo.toml --out .
          pip install --no-index turbine_chess-*.whl
          pytest python/tests
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: |
            turbine-*.*
            turbine_chess-*.whl

  site:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - run: wasm/build site && tar czf turbine-site.tar.gz site
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: turbine-site.tar.gz

  release:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [checks, binaries, site]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - name: Check that the tag names the version that was built
        run: ls "turbine_chess-${GITHUB_REF_NAME#v}"-*.whl
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes turbine*
        env:
          GH_TOKEN: ${{ github.token }}
