name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  readme:
    name: The README's commands
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - if: runner.os == 'Linux'
        run: |
          # The tests make network namespaces of their own.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          scripts/test
          xvfb-run dbus-run-session tests/smoke/desktop
      - if: runner.os != 'Linux'
        run: |
          # The window and network tests need Linux, and with CI set a skip is a failure.
          env -u CI scripts/test
          tests/smoke/desktop

  targets:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: scripts/check-targets

  desktop:
    strategy:
      fail-fast: false
      matrix:
        include:
          # Built on the oldest system that it should run on.
          - { os: ubuntu-24.04, container: "debian:12" }
          - { os: macos-latest, container: "" }
          - { os: windows-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: scripts/release
      - uses: actions/upload-artifact@v7
        with: { name: "packages-${{ matrix.os }}", path: dist/ataxx*, if-no-files-found: error }

  android:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
      - name: Free the disk for three builds and an emulator
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL
      - name: Take the signing key
        # A key made on a runner goes with it, and no later release could update that APK.
        if: github.ref_type == 'tag'
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE }}
          PASSWORD: ${{ secrets.ANDROID_PASSWORD }}
        run: |
          mkdir -p ~/.config/ataxx-signing
          base64 --decode <<<"${KEYSTORE:?is not set: see docs/releasing.md}" >~/.config/ataxx-signing/android.p12
          echo "${PASSWORD:?is not set: see docs/releasing.md}" >~/.config/ataxx-signing/android.password
      - run: scripts/release android
      - uses: actions/upload-artifact@v7
        with: { name: packages-android, path: dist/ataxx*, if-no-files-found: error }
      - name: Prepare for the emulator
        run: |
          # Its action must not see the key, and it needs the room that the build took.
          rm -r ~/.config/ataxx-signing target gen
          sudo chmod a+rw /dev/kvm
          # The action uses "latest", and the runner's makes a device of Android 17 that can't boot.
          cd "$ANDROID_HOME/cmdline-tools"
          [ -d 22.0 ] || latest/bin/sdkmanager "cmdline-tools;22.0"
          rm -r latest
          mv 22.0 latest
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: "37.0"
          target: google_apis
          arch: x86_64
          profile: pixel_6
          ram-size: 4096M
          script: tests/smoke/android
      - if: always()
        uses: actions/upload-artifact@v7
        with: { name: smoke-android, path: target/smoke }

  ios:
    runs-on: macos-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: scripts/release ios
      - uses: actions/upload-artifact@v7
        with: { name: packages-ios, path: dist/ataxx*, if-no-files-found: error }
      - run: tests/smoke/ios
      - if: always()
        uses: actions/upload-artifact@v7
        with: { name: smoke-ios, path: target/smoke }

  site:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - run: scripts/build-web
      - uses: actions/upload-pages-artifact@v5
        with: { path: dist/web }

  pages:
    if: github.ref == 'refs/heads/main'
    needs: [readme, site]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: { name: github-pages, url: "${{ steps.deploy.outputs.page_url }}" }
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  publish:
    if: github.ref_type == 'tag'
    needs: [readme, targets, desktop, android, ios]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v8
        with: { pattern: packages-*, path: dist, merge-multiple: true }
      - env:
          GH_TOKEN: ${{ github.token }}
          GPG_KEY: ${{ secrets.GPG_KEY }}
        run: |
          # The tag must name the version that was built.
          test -f "dist/ataxx-${GITHUB_REF_NAME#v}-android.apk"
          if [ -n "$GPG_KEY" ]; then
            gpg --batch --import <<<"$GPG_KEY"
            ATAXX_GPG_KEY=$(gpg --list-secret-keys --with-colons | awk -F : '/^sec/ { print $5 }')
            export ATAXX_GPG_KEY
          fi
          scripts/release checksums
          gh release create "$GITHUB_REF_NAME" dist/* --generate-notes
