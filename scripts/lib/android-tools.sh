# shellcheck shell=bash
# Installs Java and the Android SDK. Sourced after setup.sh; keep it to bash 3.2.

JAVA_NEEDED=17
# From 28 on, libraries are aligned for phones with 16 KB pages.
NDK_VERSION=28.2.13676358
BUILD_TOOLS_VERSION=36.0.0
# What Tauri's template compiles against. From 37 on, the SDK's names have a minor version.
PLATFORM=android-37.0
# Older ones misread such names.
COMMAND_LINE_TOOLS_VERSION=22.0
COMMAND_LINE_TOOLS_BUILD=15859902

# Sets JAVA_HOME to a whole JDK that is recent enough.
find_java() {
  local home version
  for home in "${JAVA_HOME:-}" /usr/lib/jvm/* "$(/usr/libexec/java_home 2>/dev/null)" \
    {/opt/homebrew,/usr/local}/opt/openjdk@21/libexec/openjdk.jdk/Contents/Home \
    "/c/Program Files/Microsoft"/jdk-*; do
    version=$(sed -n 's/^JAVA_VERSION="\([0-9]*\).*/\1/p' "$home/release" 2>/dev/null) || continue
    if [ "${version:-0}" -ge $JAVA_NEEDED ] && [ -x "$home/bin/javac" ]; then
      export JAVA_HOME=$home
      return
    fi
  done
  return 1
}

set_up_java() {
  find_java && return
  if [ "$SYSTEM" = windows ]; then
    winget_install Microsoft.OpenJDK.21
  elif has apt-get; then
    apt_install default-jdk-headless
  elif has brew; then
    say "Installing with Homebrew: openjdk@21"
    brew install openjdk@21
  fi
  find_java || ask_user "install a JDK, $JAVA_NEEDED or later, and set JAVA_HOME to it."
}

download_sdk_manager() {
  local folder=$ANDROID_HOME/cmdline-tools kind
  case $SYSTEM in
    macos) kind=mac_$(uname -m) ;;
    windows) kind=win ;;
    *) kind=linux ;;
  esac
  if ! has unzip && has apt-get; then apt_install unzip; fi
  say "Installing Android's command-line tools into $folder"
  mkdir -p "$folder"
  download --output "$folder/tools.zip" \
    "https://dl.google.com/android/repository/commandlinetools-$kind-${COMMAND_LINE_TOOLS_BUILD}_latest.zip"
  unzip -qo "$folder/tools.zip" -d "$folder"
  mv "$folder/cmdline-tools" "$folder/$COMMAND_LINE_TOOLS_VERSION"
  rm "$folder/tools.zip"
}

has_sdk_parts() {
  [ -d "$ANDROID_HOME/platform-tools" ] && [ -d "$BUILD_TOOLS" ] && [ -d "$NDK_HOME" ] &&
    [ -d "$ANDROID_HOME/platforms/$PLATFORM" ]
}

# Where Android Studio keeps it, so that the two share one. Gradle fetches the plugins' platform.
set_up_android_sdk() {
  local usual=$HOME/Android/Sdk manager=cmdline-tools/$COMMAND_LINE_TOOLS_VERSION/bin/sdkmanager
  case $SYSTEM in
    macos) usual=$HOME/Library/Android/sdk ;;
    windows) usual=$HOME/AppData/Local/Android/Sdk manager=$manager.bat ;;
  esac
  export ANDROID_HOME=${ANDROID_HOME:-${ANDROID_SDK_ROOT:-$usual}}
  export NDK_HOME=$ANDROID_HOME/ndk/$NDK_VERSION
  BUILD_TOOLS=$ANDROID_HOME/build-tools/$BUILD_TOOLS_VERSION
  has_sdk_parts && return

  [ -f "$ANDROID_HOME/$manager" ] || download_sdk_manager
  say "Installing about 3 GB of the Android SDK into $ANDROID_HOME. It asks you to accept its licence."
  "$ANDROID_HOME/$manager" platform-tools "build-tools;$BUILD_TOOLS_VERSION" "ndk;$NDK_VERSION" \
    "platforms;$PLATFORM"
  has_sdk_parts || ask_user "accept the Android SDK's licence: run $ANDROID_HOME/$manager --licenses"
}
