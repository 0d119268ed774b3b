name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-java@v6
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - run: mvn -B -ntp verify

  engines:
    runs-on: ubuntu-24.04
    container: debian:12
    env:
      LC_ALL: C.UTF-8
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run
