# shellcheck shell=bash
# Installs what the tests need, on top of setup.sh. Sourced by the scripts; keep it to bash 3.2.

set_up_linters() {
  if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
    has rustup || ask_user "install rustfmt and clippy."
    rustup component add rustfmt clippy
  fi
  if has shellcheck; then
    return
  elif [ "$SYSTEM" = windows ]; then
    winget_install koalaman.shellcheck
  elif has apt-get; then
    apt_install shellcheck
  elif has brew; then
    say "Installing with Homebrew: shellcheck"
    brew install shellcheck
  fi
}

# Sets ATAXX_BROWSER, or leaves the choice to Playwright. Fails if there is no browser to be had.
set_up_browser() {
  # The layout tests measure text, so they get a phone's kind of font.
  if [ "$SYSTEM" = linux ] && has apt-get; then apt_install fonts-noto-core; fi
  if [ -n "${ATAXX_BROWSER:-}" ]; then
    return
  elif grep -qsx 'ID=debian' /etc/os-release; then
    # The whole browser would also start its own toolbar's pages, for every test.
    apt_install chromium-headless-shell && ATAXX_BROWSER=$(command -v chromium-headless-shell) && export ATAXX_BROWSER
  elif [ "$SYSTEM" = linux ] && has apt-get; then
    # Ubuntu's own Chromium is a snap, which can't be driven.
    say "Installing Playwright's Chromium, and with sudo the libraries that it needs"
    npx playwright install --with-deps --only-shell chromium
  else
    say "Installing Playwright's Chromium"
    npx playwright install --only-shell chromium
  fi
}

# Fails if this system can't give the tests a private network.
set_up_network_rig() {
  [ "$SYSTEM" = linux ] || return 1
  if has apt-get; then apt_install iproute2 nftables python3-zeroconf socat; fi
  PATH="$PATH:/usr/sbin:/sbin"
  has nft && has socat && /usr/bin/python3 -c 'import zeroconf' 2>/dev/null &&
    unshare --map-root-user --net ip link add type veth 2>/dev/null
}

# Runs a command in a network namespace that has nothing but loopback.
on_loopback() {
  unshare --map-root-user --net sh -c 'ip link set lo up && exec "$@"' sh "$@"
}

# Avahi's daemon is unpacked, not installed: installed, it would start on this machine's network.
set_up_bonjour_rig() {
  if has apt-get; then
    apt_install dbus-daemon libavahi-compat-libdnssd-dev libavahi-core7 libdaemon0
    has avahi-daemon || (
      mkdir -p "$TOOLS/avahi" "$TOOLS/bin" && cd "$TOOLS/avahi" && apt-get download -qq avahi-daemon &&
        dpkg-deb --extract avahi-daemon_*.deb . && mv usr/sbin/avahi-daemon ../bin && rm -r "$TOOLS/avahi"
    )
  fi
  has avahi-daemon && has dbus-daemon && pkg-config --exists avahi-compat-libdns_sd
}

set_up_window_rig() {
  if has apt-get; then apt_install webkit2gtk-driver xvfb xdotool dbus-daemon python3-xlib python3-gi gir1.2-gtk-3.0; fi
  # It only passes messages on, so it need not wait to be optimised.
  cargo_install 'tauri-driver@^2' tauri-driver --debug
}
