# shellcheck shell=bash
# What the scripts that call Tauri's CLI share. Sourced after setup.sh; keep it to bash 3.2.

# shellcheck disable=SC2034 # Those scripts use them.
{
  VERSION=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
  APP_ID=org.ataxxgame.ataxx
}

# Through npm, since the generated phone projects call the CLI in the way that it was called.
tauri() { npm run --silent tauri -- "$@"; }

# draw_icons SOURCE: every size, into gen/icons.
draw_icons() {
  rm -rf gen/icons
  tauri icon "src-tauri/icons/source/$1" --output gen/icons 2>&1 | { grep -v Creating || true; }
}
