name: Release
on:
  push:
    tags: ["v*"]
permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates dpkg-dev file zstd
      - uses: actions/checkout@v7
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v6
        with:
          path: ~/.cache/sdl2-cross
          key: libraries-${{ hashFiles('src/skeleton/cmake/cross', 'src/skeleton/cmake/libraries/*') }}
      - run: cmake/quickstart test
      - run: cmake/cross linux && cmake/cross windows && cmake/cross web
      - run: mkdir packages && cp build/linux/*.{tar.gz,deb} build/{windows,web}/*.zip packages
        shell: bash
      - uses: actions/upload-artifact@v7
        with:
          name: packages
          path: packages

  publish:
    needs: build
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
