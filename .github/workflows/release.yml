# Publishes the site on GitHub Pages, and the Windows zip as a release, from a tag such as v0.2.0.
# Pages must be set to deploy from GitHub Actions, and its environment must allow those tags.
name: release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-24.04
    # The libraries come from this release's source packages, as in .ci/run.
    container: debian:12
    steps:
      - run: apt-get update -qq && apt-get install -y -qq --no-install-recommends ca-certificates git python3 bzip2 xz-utils
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: ./run web --no-serve
      - run: ./run windows
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/fieldwalk-*.zip
          if-no-files-found: error

  site:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4

  zip:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: windows
      - run: gh release create "$GITHUB_REF_NAME" fieldwalk-*.zip --repo "$GITHUB_REPOSITORY" --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
