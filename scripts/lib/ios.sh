# shellcheck shell=bash
# Builds, signs and installs the iOS app. Sourced after setup.sh; keep it to bash 3.2.

. scripts/lib/tauri.sh

IOS_CONFIG=gen/ios.json

set_up_ios() {
  [ "$SYSTEM" = macos ] || ask_user "use a Mac: Apple's tools for iOS run on nothing else."
  xcodebuild -version >/dev/null 2>&1 ||
    ask_user "install Xcode from the App Store, and run: sudo xcode-select --switch /Applications/Xcode.app"
  xcodebuild -checkFirstLaunchStatus || ask_user "open Xcode once, and accept its licence."
  has brew || ask_user "install Homebrew, from https://brew.sh. Tauri gets XcodeGen through it."
  # Tauri demands it though the app has no pods, and its own way of installing it fails.
  if ! has pod; then
    say "Installing with Homebrew: cocoapods"
    brew install cocoapods
  fi
  set_up_build
  if ! has_matching_runtime; then
    say "Installing Xcode's iOS platform, which is about 10 GB"
    xcodebuild -downloadPlatform iOS
  fi
  set_up_npm_packages
  add_rust_targets aarch64-apple-ios
  # Tauri passes the PATH on to xcodebuild, but not this variable.
  if [ -n "${RUSTUP_TOOLCHAIN:-}" ]; then PATH="$(dirname "$(rustup which cargo)"):$PATH"; fi
}

# Each Xcode builds only with the runtime that it has chosen for its SDK, even for a real phone.
has_matching_runtime() {
  local sdk build
  sdk=iphoneos$(xcrun --sdk iphoneos --show-sdk-version)
  build=$(xcrun simctl runtime match list -j |
    node --print 'JSON.parse(fs.readFileSync(0))[process.argv[1]]?.chosenRuntimeBuild' "$sdk")
  xcrun simctl list runtimes | grep "^iOS .* - $build)" >/dev/null
}

# Sets APPLE_DEVELOPMENT_TEAM from the keychain, unless it is given. Fails if there is no team.
find_team() {
  local team=${APPLE_DEVELOPMENT_TEAM:-}
  [ -n "$team" ] || team=$(security find-certificate -c "Apple Development" -p 2>/dev/null |
    openssl x509 -noout -subject 2>/dev/null | sed -n 's/.*OU *= *\([A-Z0-9]*\).*/\1/p')
  [ -n "$team" ] && export APPLE_DEVELOPMENT_TEAM=$team
}

# generate_ios_project BUNDLE_ID: afresh each time, so that it never lags behind our files.
generate_ios_project() {
  local id=${ATAXX_IOS_ID:-$1}
  case .$id in
    *.[0-9]* | *[!A-Za-z0-9.-]*)
      ask_user "choose an ATAXX_IOS_ID of letters, digits and hyphens, with a letter first and after each dot."
      ;;
  esac
  rm -rf gen/apple
  # XcodeGen stops unless the template's folder of Rust sources exists, and ours are elsewhere.
  mkdir -p src gen/apple/Sources
  # It makes resources of these only if it finds them there.
  cp -R src-tauri/plists/PrivacyInfo.xcprivacy src-tauri/plists/*.lproj gen/apple/Sources
  echo "{\"identifier\": \"$id\"}" >$IOS_CONFIG
  tauri ios init --ci --skip-targets-install --config $IOS_CONFIG
  rmdir src
  draw_icons phones.json
  # The App Store refuses an icon that has an alpha channel, even an unused one.
  node scripts/lib/drop-alpha.js gen/icons/ios/*.png
  cp gen/icons/ios/* gen/apple/Assets.xcassets/AppIcon.appiconset
  cp -R src-tauri/mobile/ios/. gen/apple
  # Tauri looks for the built UI before cargo has built it.
  npm run build
}

release_ios() {
  local name=ios signing=(--export-method "${ATAXX_IOS_EXPORT:-debugging}")
  set_up_ios
  if ! find_team; then
    say "There is no Apple team to sign with, so the app is left unsigned."
    name=ios-unsigned signing=(--no-sign)
  fi
  generate_ios_project "$APP_ID"
  tauri ios build --ci --config $IOS_CONFIG "${signing[@]}" -- --locked
  cp gen/apple/build/arm64/Ataxx.ipa "dist/ataxx-$VERSION-$name.ipa"
}

play_ios() {
  set_up_ios
  find_team || ask_user "in Xcode's Settings, add your Apple ID under Accounts." \
    "Under Manage Certificates, add one for Apple Development."
  # Apple gives each bundle id to one team only. Tauri takes no part that starts with a digit.
  case $APPLE_DEVELOPMENT_TEAM in
    [0-9]*) generate_ios_project "$APP_ID.team$APPLE_DEVELOPMENT_TEAM" ;;
    *) generate_ios_project "$APP_ID.$APPLE_DEVELOPMENT_TEAM" ;;
  esac
  say "Unlock the iPhone, and turn on its Developer Mode. Without one, a simulator is used."
  PATH="$PWD/scripts/lib/registering:$PATH" tauri ios run --release --no-watch --config $IOS_CONFIG -- --locked
}
