# shellcheck shell=bash
# Installs what building and running needs. Sourced by the scripts; keep it to bash 3.2.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit 1

RUST_NEEDED=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
NODE_SERIES=22
WASM=wasm32-unknown-unknown
# shellcheck disable=SC2034 # The scripts use it.
TARGET_DIR=${CARGO_TARGET_DIR:-target}
# Tools that the system lacks go here, so that they need no sudo and change nothing else.
TOOLS="${XDG_CACHE_HOME:-$HOME/.cache}/ataxx-tools"
PATH="$TOOLS/bin:$TOOLS/node/bin:${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"

case "$(uname -s)" in
  Darwin) SYSTEM=macos ;;
  MINGW* | MSYS* | CYGWIN*)
    SYSTEM=windows
    # Where winget puts programs. An open shell does not learn of it.
    PATH="$PATH:/c/Program Files/nodejs:$HOME/AppData/Local/Microsoft/WinGet/Links"
    ;;
  *) SYSTEM=linux ;;
esac

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

ask_user() {
  say "A step that only you can do: $*"
  say "Then run this command again."
  exit 1
}

download() { curl --proto '=https' --tlsv1.2 --fail --silent --show-error --location "$@"; }

sha256() { if has sha256sum; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# at_least 1.93 1.95.0
at_least() { [ "$(printf '%s\n' "$1" "$2" | sort -t . -k 1,1n -k 2,2n | head -n 1)" = "$1" ]; }

apt_install() {
  local package missing=() as_root=(env DEBIAN_FRONTEND=noninteractive)
  for package in "$@"; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  if [ "$(id -u)" = 0 ]; then
    say "Installing with apt-get: ${missing[*]}"
  else
    has sudo || ask_user "as root, run: apt-get install ${missing[*]}"
    say "Installing with sudo apt-get: ${missing[*]}"
    as_root=(sudo "${as_root[@]}")
  fi
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" apt-get install -qq -y --no-install-recommends "${missing[@]}"
}

winget_install() {
  has winget || ask_user "install App Installer from the Microsoft Store, for winget."
  say "Installing with winget, which may ask for permission: $1"
  winget install --exact --accept-source-agreements --accept-package-agreements --id "$@"
}

has_visual_cpp() {
  local vswhere="/c/Program Files (x86)/Microsoft Visual Studio/Installer/vswhere.exe"
  [ -x "$vswhere" ] &&
    [ -n "$("$vswhere" -products '*' -requires 'Microsoft.VisualStudio.Component.VC.Tools.*' -property installationPath)" ]
}

set_up_compiler() {
  case $SYSTEM in
    linux)
      if has apt-get; then
        apt_install build-essential ca-certificates curl
      elif ! { has cc && has curl; }; then
        ask_user "install a C compiler and curl."
      fi
      ;;
    macos)
      if ! xcode-select --print-path >/dev/null 2>&1; then
        xcode-select --install
        ask_user "finish installing Apple's Command Line Tools in the dialog that opened."
      fi
      ;;
    windows)
      has_visual_cpp || winget_install Microsoft.VisualStudio.2022.BuildTools \
        --override "--wait --passive --add Microsoft.VisualStudio.Workload.VCTools --includeRecommended"
      ;;
  esac
}

# The other systems come with their webviews.
set_up_webview() {
  if [ $SYSTEM != linux ]; then
    return
  elif has apt-get; then
    apt_install pkg-config libwebkit2gtk-4.1-dev
  elif ! pkg-config --exists webkit2gtk-4.1; then
    ask_user "install pkg-config and WebKitGTK 4.1's development files."
  fi
}

rust_is_recent() {
  local version
  version=$(cargo --version 2>/dev/null | cut -d ' ' -f 2) && [ -n "$version" ] &&
    at_least "$RUST_NEEDED" "$version"
}

set_up_rust() {
  rust_is_recent && return
  if has rustup; then
    say "Installing the stable Rust toolchain with rustup"
    rustup toolchain install stable
    # For these scripts only: the user's default stays as it is.
    export RUSTUP_TOOLCHAIN=stable
  elif [ $SYSTEM = windows ]; then
    winget_install Rustlang.Rustup
  else
    say "Installing Rust with rustup, into ${CARGO_HOME:-$HOME/.cargo}"
    download https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
  hash -r
  rust_is_recent || ask_user "install Rust $RUST_NEEDED or later."
}

# The same range as "engines" in package.json.
node_is_recent() {
  local version
  has npm && version=$(node --version 2>/dev/null) || return 1
  case $version in
    v20.*) at_least 20.19 "${version#v}" ;;
    *) at_least 22.13 "${version#v}" ;;
  esac
}

download_node() {
  local site="https://nodejs.org/dist/latest-v$NODE_SERIES.x" kind listing
  kind=$(uname -sm | tr 'A-Z ' 'a-z-' | sed 's/x86_64/x64/; s/aarch64/arm64/')
  say "Installing Node.js $NODE_SERIES into $TOOLS/node"
  listing=$(download "$site/SHASUMS256.txt" | grep -e "-$kind\.tar\.gz$") ||
    ask_user "install Node.js $NODE_SERIES or later: there is no download for $kind."
  rm -rf "$TOOLS/node"
  mkdir -p "$TOOLS/node"
  (
    cd "$TOOLS/node" || exit 1
    download --remote-name "$site/${listing##* }"
    echo "$listing" | sha256 -c -
    tar -xzf "${listing##* }" --strip-components 1
    rm "${listing##* }"
  )
}

set_up_node() {
  node_is_recent && return
  if [ $SYSTEM = windows ]; then winget_install OpenJS.NodeJS.LTS; else download_node; fi
  hash -r
  node_is_recent || ask_user "install Node.js $NODE_SERIES or later."
}

set_up_npm_packages() {
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --include=dev
}

add_rust_targets() {
  has rustup || ask_user "install rustup, or else Rust's standard library for $*."
  rustup target add "$@"
}

# cargo_install PACKAGE ONE_OF_ITS_PROGRAMS [OPTION...]
cargo_install() {
  has "$2" && return
  say "Installing $1 into $TOOLS"
  cargo install --locked --root "$TOOLS" "$1" "${@:3}"
}

set_up_build() {
  set_up_compiler
  set_up_webview
  set_up_rust
  set_up_node
}

set_up_web_build() {
  set_up_compiler
  set_up_rust
  set_up_node
  set_up_npm_packages
  if [ ! -d "$(rustc --print target-libdir --target $WASM)" ] && ! rustup target add $WASM; then
    # shellcheck source=scripts/lib/cross-tools.sh
    . scripts/lib/cross-tools.sh
    set_up_cross_rust
  fi
}
