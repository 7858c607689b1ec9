# shellcheck shell=bash
# Builds, signs and installs the Android app. Sourced after setup.sh; keep it to bash 3.2.

. scripts/lib/android-tools.sh
. scripts/lib/tauri.sh

OUTPUTS=gen/android/app/build/outputs

set_up_android() {
  set_up_build
  set_up_npm_packages
  set_up_java
  set_up_android_sdk
  set_up_android_key
}

# Android takes an update only if it has the same key, and uninstalling deletes the games.
set_up_android_key() {
  local folder=${XDG_CONFIG_HOME:-$HOME/.config}/ataxx-signing
  KEYSTORE=${ATAXX_ANDROID_KEYSTORE:-$folder/android.p12}
  KEY_ALIAS=${ATAXX_ANDROID_KEY_ALIAS:-ataxx}
  if [ -z "${ATAXX_ANDROID_KEYSTORE:-}" ]; then
    [ -f "$KEYSTORE" ] || make_android_key "$folder"
    ATAXX_ANDROID_PASSWORD=$(cat "$folder/android.password")
  fi
  export ATAXX_ANDROID_PASSWORD=${ATAXX_ANDROID_PASSWORD:-}
  "$JAVA_HOME/bin/keytool" -list -keystore "$KEYSTORE" -alias "$KEY_ALIAS" \
    -storepass:env ATAXX_ANDROID_PASSWORD | grep PrivateKeyEntry >/dev/null ||
    ask_user "check that $KEYSTORE holds a key named $KEY_ALIAS, and that its password is right."
}

make_android_key() (
  say "Making a signing key in $1. Keep a copy: no other key can update what it signs."
  umask 077
  mkdir -p "$1"
  node --print 'crypto.randomUUID()' >"$1/android.password"
  "$JAVA_HOME/bin/keytool" -genkeypair -keystore "$KEYSTORE" -storetype PKCS12 -alias "$KEY_ALIAS" \
    -storepass:file "$1/android.password" -keyalg RSA -keysize 4096 -validity 36500 -dname CN=Ataxx
)

# Afresh each time, so that it never lags behind Tauri's template or our files.
generate_android_project() {
  local main=gen/android/app/src/main
  rm -rf gen/android
  tauri android init --ci --skip-targets-install
  rm -r $main/res/{drawable*,layout,mipmap-*,values-night/themes.xml}
  draw_icons phones.json
  cp -R gen/icons/android/. $main/res
  cp -R src-tauri/mobile/android/. $main
}

# build_android "--apk --aab" PROCESSOR...
build_android() {
  local kinds=$1 processor
  shift
  for processor in "$@"; do
    case $processor in
      armv7) add_rust_targets armv7-linux-androideabi ;;
      *) add_rust_targets "$processor-linux-android" ;;
    esac
  done
  generate_android_project
  # Tauri looks for the built UI before cargo has built it.
  npm run build
  # shellcheck disable=SC2086 # Each kind is an argument.
  WRY_RUSTWEBVIEWCLIENT_CLASS_EXTENSION=$(cat src-tauri/mobile/WebViewClient.kt) \
    tauri android build --ci $kinds --target "$@" -- --locked
}

sign_apk() {
  "$JAVA_HOME/bin/java" -jar "$BUILD_TOOLS/lib/apksigner.jar" sign --v4-signing-enabled false \
    --ks "$KEYSTORE" --ks-key-alias "$KEY_ALIAS" --ks-pass env:ATAXX_ANDROID_PASSWORD \
    --out "$1" $OUTPUTS/apk/universal/release/app-universal-release-unsigned.apk
}

release_android() {
  set_up_android
  build_android "--apk --aab" aarch64 armv7 x86_64
  sign_apk "dist/ataxx-$VERSION-android.apk"
  "$JAVA_HOME/bin/jarsigner" -keystore "$KEYSTORE" -storepass:env ATAXX_ANDROID_PASSWORD \
    -signedjar "dist/ataxx-$VERSION-android.aab" \
    $OUTPUTS/bundle/universalRelease/app-universal-release.aab "$KEY_ALIAS"
}

play_android() {
  local adb abi processor answer apk=$OUTPUTS/ataxx.apk
  set_up_android
  adb=$ANDROID_HOME/platform-tools/adb
  abi=$("$adb" shell getprop ro.product.cpu.abi) ||
    ask_user "connect one phone by USB, turn on its USB debugging, and allow this computer on it."
  case $abi in
    arm64*) processor=aarch64 ;;
    armeabi*) processor=armv7 ;;
    x86_64*) processor=x86_64 ;;
    *) processor=i686 ;;
  esac
  build_android --apk $processor
  sign_apk $apk
  if ! answer=$("$adb" install -r $apk 2>&1); then
    say "$answer"
    case $answer in
      *UPDATE_INCOMPATIBLE*)
        ask_user "uninstall the Ataxx on the phone, which has another key. That deletes its games."
        ;;
    esac
    exit 1
  fi
  "$adb" shell am start -n "$APP_ID/.MainActivity"
}
