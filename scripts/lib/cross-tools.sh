# shellcheck shell=bash
# Installs what scripts/check-targets needs. Sourced after setup.sh; keep it to bash 3.2.

RUST_TARGETS=(
  aarch64-linux-android
  aarch64-apple-ios
  aarch64-apple-darwin
  x86_64-pc-windows-msvc
  aarch64-unknown-linux-gnu
  wasm32-unknown-unknown
)
# conda-forge lacks this one.
ARM_32=armv7-linux-androideabi
# The one release for which conda-forge has them all.
CONDA_RUST=1.93.1
# The version in Tauri's Android template.
KOTLIN_VERSION=2.2.10
ACTIONLINT_VERSION=1.7.12

set_up_cross_rust() {
  local prefix=$TOOLS/rust-$CONDA_RUST target packages=("rust=$CONDA_RUST")
  if [ ! -x "$prefix/bin/cargo" ]; then
    has rustup && rustup target add "${RUST_TARGETS[@]}" $ARM_32 && return
    has micromamba || ask_user "install Rust's standard library for ${RUST_TARGETS[*]}."
    say "rustup can't add the targets, so Rust $CONDA_RUST comes from conda-forge, into $prefix"
    for target in "${RUST_TARGETS[@]}"; do packages+=("rust-std-$target=$CONDA_RUST"); done
    micromamba create --quiet --yes --prefix "$prefix" --channel conda-forge "${packages[@]}"
  fi
  PATH="$prefix/bin:$PATH"
  # It would look for conda's own C compiler.
  export CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=cc
}

set_up_actionlint() {
  local release=https://github.com/rhysd/actionlint/releases/download/v$ACTIONLINT_VERSION
  PATH="$PATH:$TOOLS/actionlint/bin"
  if has actionlint; then
    return
  elif has micromamba; then
    micromamba create --quiet --yes --prefix "$TOOLS/actionlint" --channel conda-forge \
      actionlint=$ACTIONLINT_VERSION
  else
    mkdir -p "$TOOLS/actionlint/bin"
    download "$release/actionlint_${ACTIONLINT_VERSION}_linux_$(dpkg --print-architecture).tar.gz" |
      tar -xz -C "$TOOLS/actionlint/bin" actionlint
  fi
}

# Sets KOTLINC, and SIGNATURES to a folder of Android's API as Java sources.
set_up_kotlin() {
  local rig=tests/targets/kotlin
  KOTLINC=$TOOLS/kotlin-$KOTLIN_VERSION/node_modules/kotlin-compiler/bin/kotlinc
  [ -x "$KOTLINC" ] ||
    npm install --silent --prefix "$TOOLS/kotlin-$KOTLIN_VERSION" kotlin-compiler@$KOTLIN_VERSION
  SIGNATURES=$TOOLS/android-api-$(cat $rig/requirements.txt $rig/signatures.py | sha256 | cut -c 1-12)
  [ ! -d "$SIGNATURES" ] || return 0
  python3 -m pip --version >/dev/null 2>&1 || apt_install python3-pip
  python3 -m pip download --quiet --no-deps --requirement $rig/requirements.txt --dest "$SIGNATURES.wheels"
  python3 $rig/signatures.py "$SIGNATURES.wheels" "$SIGNATURES.new"
  mv "$SIGNATURES.new" "$SIGNATURES"
  rm -r "$SIGNATURES.wheels"
}

set_up_cross_tools() {
  { [ "$(uname -m)" = x86_64 ] && has apt-get; } ||
    ask_user "use Debian or Ubuntu on x86-64: these checks take their tools from apt."
  apt_install aapt android-framework-res apksigner gcc-aarch64-linux-gnu gpg gpg-agent \
    libc6-dev-arm64-cross libjackson2-databind-java llvm openssl python3 qemu-user shellcheck unzip
  set_up_cross_rust
  set_up_actionlint
  set_up_kotlin
}
