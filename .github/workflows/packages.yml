name: Packages

# Each job builds Bevy from nothing, so they run for releases and on request.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:
    inputs:
      publish:
        description: Publish the browser's build to GitHub Pages
        type: boolean

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  package:
    name: ${{ matrix.name }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        include:
          - { name: linux, runner: ubuntu-24.04, script: package }
          - { name: windows, runner: windows-2025, script: package }
          - { name: macos, runner: macos-26, script: package }
          - { name: android, runner: ubuntu-24.04, script: build-android }
          - { name: ios, runner: macos-26, script: build-ios }
    steps:
      # The tables are embedded, and must be the same bytes on every system.
      - run: git config --global core.autocrlf false

      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update

      - if: matrix.name == 'android'
        uses: gradle/actions/setup-gradle@v6
        with:
          gradle-version: 9.3.1
          cache-disabled: true

      # One key for every run, or a player could not update without uninstalling, which deletes the save.
      - if: matrix.name == 'android'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
        run: |
          if [ -n "$KEYSTORE" ]; then
            base64 --decode <<<"$KEYSTORE" >"$RUNNER_TEMP/yizi.keystore"
            echo "ANDROID_KEYSTORE=$RUNNER_TEMP/yizi.keystore" >>"$GITHUB_ENV"
          fi

      # winit 0.30 cannot start in an app built with the iOS 27 SDK.
      - if: matrix.name == 'ios'
        run: |
          echo DEVELOPER_DIR=/Applications/Xcode_26.6.app/Contents/Developer >>"$GITHUB_ENV"
          brew install xcodegen

      - run: scripts/${{ matrix.script }}
        env:
          ANDROID_KEYSTORE_PASSWORD: ${{ matrix.name == 'android' && secrets.ANDROID_KEYSTORE_PASSWORD || '' }}
          ANDROID_KEY_ALIAS: ${{ matrix.name == 'android' && secrets.ANDROID_KEY_ALIAS || '' }}
          ANDROID_KEY_PASSWORD: ${{ matrix.name == 'android' && secrets.ANDROID_KEY_PASSWORD || '' }}

      - uses: actions/upload-artifact@v7
        with:
          name: yizi-${{ matrix.name }}
          path: target/package/
          if-no-files-found: error

  web:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false

      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --no-self-update

      - run: scripts/build-web

      - uses: actions/upload-pages-artifact@v4
        with:
          name: yizi-web
          path: target/web/

  pages:
    if: inputs.publish
    needs: web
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
        with:
          artifact_name: yizi-web
