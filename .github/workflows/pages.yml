name: Pages
on:
  push:
    branches: [main]
  workflow_dispatch:
permissions:
  contents: read
concurrency: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends git ca-certificates zstd
      - uses: actions/checkout@v7
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      # A tag can restore main's caches, but not another tag's. So main fills this one for releases too.
      - uses: actions/cache@v6
        id: libraries
        with:
          path: ~/.cache/sdl2-cross
          key: libraries-${{ hashFiles('src/skeleton/cmake/cross', 'src/skeleton/cmake/libraries/*') }}
      - if: steps.libraries.outputs.cache-hit != 'true'
        run: bash cmake/cross linux --libraries-only && bash cmake/cross windows --libraries-only
      - run: cmake/cross web
      - uses: actions/upload-pages-artifact@v5
        with:
          path: build/web/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
