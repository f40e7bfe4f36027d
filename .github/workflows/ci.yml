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
    # Debian 12 has the packages of LLVM 19 and 22, and this Rust has LLVM 22 inside, as the plugin's tests need.
    container: rust:1.95-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - run: rustup component add rustfmt clippy
      - run: .ci/run
