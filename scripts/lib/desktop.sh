# shellcheck shell=bash
# The packages for Linux, macOS and Windows. Sourced after setup.sh; keep it to bash 3.2.

. scripts/lib/tauri.sh

# What goes into the archives. tauri.conf.json takes the .deb's `ataxx` from here too.
STAGE=target/package
LICENCES=(LICENSE-APACHE LICENSE-MIT)

prepare() {
  set_up_build
  rm -rf $STAGE
  mkdir -p $STAGE
  cp "${LICENCES[@]}" $STAGE
}

# stage_help PROGRAM: its manual page and its completions.
stage_help() {
  local shell
  "$1" manual >$STAGE/ataxx.6
  mkdir $STAGE/completions
  for shell in bash fish zsh powershell; do
    "$1" completions $shell >"$STAGE/completions/ataxx.${shell/powershell/ps1}"
  done
}

# bundle KIND PROFILE_DIR PACKAGE [OPTION...]: wraps the app that cargo has built.
bundle() {
  local kind=$1 folder=$2/bundle/$1 package=$3
  shift 3
  rm -rf "$folder"
  tauri bundle --ci --no-binary-patching --bundles "$kind" "$@"
  cp "$folder"/*."${package##*.}" "dist/$package"
}

# archive NAME FILE...: the files from the stage, with the licences.
archive() {
  local name=$1
  shift
  if [ "$SYSTEM" = windows ]; then
    # Git's own tar can't write a zip.
    "$SYSTEMROOT/System32/tar.exe" -a -cf "dist/$name.zip" -C $STAGE "$@" "${LICENCES[@]}"
  else
    COPYFILE_DISABLE=1 tar -czf "dist/$name.tar.gz" -C $STAGE "$@" "${LICENCES[@]}"
  fi
}

# Tauri packs with gzip. xz looks back far enough to store the weights only once for both programs.
repack_deb() {
  dpkg-deb --raw-extract "$1" $STAGE/deb
  dpkg-deb --root-owner-group -Zxz -z9 --build $STAGE/deb "$1"
}

release_linux() {
  local platform built=$TARGET_DIR/release
  platform=linux-$(uname -m)
  prepare
  cargo build --release --workspace --locked
  cp "$built/ataxx-app" "$built/ataxx" $STAGE
  cp src-tauri/icons/256x256.png $STAGE/ataxx.png
  stage_help $STAGE/ataxx
  bundle deb "$built" "ataxx-$VERSION-$platform.deb"
  if has dpkg-deb; then repack_deb "dist/ataxx-$VERSION-$platform.deb"; fi
  archive "ataxx-$VERSION-$platform" ataxx-app ataxx ataxx.png ataxx.6 completions
  archive "ataxx-terminal-$VERSION-$platform" ataxx ataxx.6 completions
}

release_macos() {
  local target program built=$TARGET_DIR/universal-apple-darwin/release
  # "-" signs without a key. With no signature at all, macOS would call the app damaged.
  export APPLE_SIGNING_IDENTITY=${APPLE_SIGNING_IDENTITY:--}
  prepare
  add_rust_targets aarch64-apple-darwin x86_64-apple-darwin
  for target in aarch64 x86_64; do
    cargo build --release --workspace --locked --target $target-apple-darwin
  done
  mkdir -p "$built"
  for program in ataxx-app ataxx; do
    lipo -create -output "$built/$program" "$TARGET_DIR"/{aarch64,x86_64}-apple-darwin/release/$program
  done
  bundle dmg "$built" "ataxx-$VERSION-macos.dmg" --target universal-apple-darwin
  cp "$built/ataxx" $STAGE
  codesign --force --options runtime --sign "$APPLE_SIGNING_IDENTITY" $STAGE/ataxx
  stage_help $STAGE/ataxx
  archive "ataxx-terminal-$VERSION-macos" ataxx ataxx.6 completions
}

release_windows() {
  local platform signtool config={} built=$TARGET_DIR/release clock=http://timestamp.digicert.com
  platform=windows-$(uname -m)
  prepare
  cargo build --release --locked --package ataxx-app
  # Tauri does this for the app: with its C runtime built in, a program runs on a bare Windows.
  cargo rustc --release --locked --package ataxx --bin ataxx -- -C target-feature=+crt-static
  cp "$built/ataxx-app.exe" "$built/ataxx.exe" $STAGE
  if [ -n "${ATAXX_WINDOWS_THUMBPRINT:-}" ]; then
    signtool=$(command -v signtool ||
      printf '%s\n' "/c/Program Files (x86)/Windows Kits/10/bin"/*/x64/signtool.exe | tail -n 1)
    "$signtool" sign -sha1 "$ATAXX_WINDOWS_THUMBPRINT" -fd sha256 -tr $clock -td sha256 $STAGE/*.exe
    config="{\"certificateThumbprint\": \"$ATAXX_WINDOWS_THUMBPRINT\", \"digestAlgorithm\": \"sha256\",
      \"timestampUrl\": \"$clock\", \"tsp\": true}"
  fi
  echo "{\"bundle\": {\"windows\": $config}}" >$STAGE/signing.json
  bundle nsis "$built" "ataxx-$VERSION-$platform-setup.exe" --config $STAGE/signing.json
  stage_help $STAGE/ataxx.exe
  archive "ataxx-$VERSION-$platform-portable" ataxx-app.exe ataxx.exe completions
  archive "ataxx-terminal-$VERSION-$platform" ataxx.exe completions
}
