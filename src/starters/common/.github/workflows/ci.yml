# Tests the game. A push to main also publishes the web page, and a tag such as v1.0.0 the packages.
# See src/skeleton/PUBLISHING.md.
name: CI
on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      CMAKE_CXX_COMPILER_LAUNCHER: ccache
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ccache dpkg-dev file
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/ccache
          key: objects-${{ github.sha }}
          restore-keys: objects-
      - run: bash .ci/run

  page:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v7
      # A tag can restore main's caches, but not another tag's. So main fills this one for releases too.
      - uses: actions/cache@v6
        id: libraries
        with:
          path: ~/.cache/sdl2-cross
          key: libraries-${{ hashFiles('src/skeleton/cmake/cross', 'src/skeleton/cmake/libraries/*') }}
      - if: steps.libraries.outputs.cache-hit != 'true'
        run: bash cmake/cross linux --libraries-only && bash cmake/cross windows --libraries-only
      - run: bash cmake/cross web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site

  publish-page:
    needs: page
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v5

  packages:
    if: startsWith(github.ref, 'refs/tags/')
    needs: test
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends dpkg-dev file
      - uses: actions/checkout@v7
      - uses: actions/cache@v6
        with:
          path: ~/.cache/sdl2-cross
          key: libraries-${{ hashFiles('src/skeleton/cmake/cross', 'src/skeleton/cmake/libraries/*') }}
      - run: bash cmake/cross linux && bash cmake/cross windows && bash cmake/cross web
      - run: mkdir packages && cp build/linux/*.{tar.gz,deb} build/{windows,web}/*.zip packages
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: packages

  publish-packages:
    needs: packages
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: packages
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
      - run: bash src/skeleton/cmake/push_to_itch packages "${GITHUB_REF_NAME#v}"
        env:
          BUTLER_API_KEY: ${{ secrets.BUTLER_API_KEY }}
          ITCH_GAME: ${{ vars.ITCH_GAME }}
