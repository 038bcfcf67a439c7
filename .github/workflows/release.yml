name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-22.04, name: linux-x86_64, program: aardwolf }
          - { os: windows-latest, name: windows-x86_64, program: aardwolf.exe }
          - { os: macos-latest, name: macos-arm64, program: aardwolf }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo build --release --locked
      - name: Pack
        run: |
          folder="aardwolf-$GITHUB_REF_NAME-${{ matrix.name }}"
          mkdir "$folder" archives
          cp -r "target/release/${{ matrix.program }}" README.md CHANGELOG.md LICENSE-* docs "$folder"
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "archives/$folder.zip" "$folder"
          else
            tar czf "archives/$folder.tar.gz" "$folder"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: archives/*

  publish:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
