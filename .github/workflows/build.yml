# Builds and tests on Linux and Windows, and attaches the packages to the release of a tag such as v0.2.0.
name: Build
on:
  push:
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: package-debian
          path: build/release/adjutant_*.deb

  build-for-windows:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install --yes --no-install-recommends ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: ~/.cache/adjutant/windows/prefix
          key: windows-libraries-${{ hashFiles('packaging/windows/libraries.*', 'packaging/windows/intl/*') }}
      - run: scripts/windows --check
      - uses: actions/upload-artifact@v4
        with:
          name: package-windows
          path: build/windows/Adjutant-*
      - uses: actions/upload-artifact@v4
        with:
          name: tests-windows
          path: build/windows/bin/adjutant-tests.exe

  windows:
    needs: build-for-windows
    runs-on: windows-2022
    steps:
      # The transcripts that the tests compare with must keep their line ends.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          pattern: "*-windows"
          merge-multiple: true
          path: built
      - name: Install, test and uninstall
        shell: pwsh
        run: |
          Start-Process (Get-Item built/Adjutant-*-setup.exe) -ArgumentList /S -Wait
          $installed = "$env:LOCALAPPDATA/Programs/Adjutant"
          Copy-Item $installed tried -Recurse
          Copy-Item built/adjutant-tests.exe tried
          $env:ADJUTANT_SOURCE_FOLDER = $env:GITHUB_WORKSPACE
          $skipped = (Get-Content tests/needs-posix.txt | Where-Object { $_ -notmatch '^#|\.cpp$' }) -join ':'
          tried/adjutant-tests.exe --gtest_brief=1 "--gtest_filter=-$skipped"
          if ($LASTEXITCODE -ne 0) { throw "Some tests failed." }
          Start-Process "$installed/uninstall.exe" -ArgumentList /S -Wait
          if (Test-Path "$installed/adjutant.exe") { throw "The uninstaller left the program." }

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: [linux, windows]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" packages/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
