"""`tauri android init`, `tauri icon`, aapt2 and the signing tools are real. The rest are stand-ins."""

import os
import re
import shutil
import zipfile

from checkout import CheckoutTest, output

JAVA = os.environ["JAVA_HOME"] + "/bin/"


class Android(CheckoutTest):
    def package(self, kind):
        return next((self.root / "dist").glob(f"*.{kind}"))

    def signer(self):
        return output("apksigner", "verify", "--print-certs", self.package("apk"))

    def test_a_release_installs_the_sdk_and_has_our_icon_and_colours(self):
        self.run_script("release", "android")
        self.assertEqual(self.packages(), ["ataxx-V-android.aab", "ataxx-V-android.apk"])
        self.assertGreaterEqual(int(re.search(r"sdkmanager .* ndk;(\d+)", self.calls())[1]), 28)
        self.assertIn("rustup target add armv7-linux-androideabi", self.calls())
        self.assertIn("jar verified", output(JAVA + "jarsigner", "-verify", self.package("aab")))

        resources = output("aapt2", "dump", "resources", self.package("apk"))
        self.assertRegex(resources, r"color/page\s+\(\) #fff7f1ea\s+\(night\) #ff120e26")
        with zipfile.ZipFile(self.package("apk")) as apk:
            pictures = [name for name in apk.namelist() if "ic_launcher" in name]
        drawn = [file for file in (self.root / "gen/icons/android").rglob("*") if file.is_file()]
        self.assertEqual((len(pictures), len(drawn)), (26, 26))
        main = self.root / "gen/android/app/src/main"
        for file in drawn:
            self.assertEqual((main / "res" / file.parent.name / file.name).read_bytes(), file.read_bytes())
        self.assertIn("<monochrome", (main / "res/mipmap-anydpi-v26/ic_launcher.xml").read_text())
        # Our manifest names this class, and the insets count on its drawing behind the bars.
        self.assertIn("enableEdgeToEdge()", (main / "java/org/ataxxgame/ataxx/MainActivity.kt").read_text())

        # The plugin asks for the local network from 37, which is right only for an app that targets it.
        gradle = (self.root / "gen/android/app/build.gradle.kts").read_text()
        self.assertEqual(re.findall(r"(\w+Sdk) = (\d+)", gradle), [("compileSdk", "37"), ("minSdk", "24"), ("targetSdk", "37")])
        self.assertIn("platforms;android-37.0", self.calls())
        self.assertIn('api-level: "37.0"', (self.root / ".github/workflows/build.yml").read_text())
        manifest = output("aapt2", "dump", "xmltree", "--file", "AndroidManifest.xml", self.package("apk"))
        for attribute, rules in (("dataExtractionRules", "backup"), ("fullBackupContent", "backup_before_12")):
            resource = re.search(rf"resource (\w+) xml/{rules}\n", resources)[1]
            self.assertRegex(manifest, rf"{attribute}\S*=@{resource}")

    def test_every_apk_has_the_same_key_which_only_its_owner_can_read(self):
        self.run_script("release", "android")
        first = self.signer()
        for made in ("dist", "gen"):
            shutil.rmtree(self.root / made)
        self.run_script("release", "android")
        self.assertEqual(self.signer(), first)
        self.assertEqual(self.calls().count("sdkmanager"), 1)
        kept = (self.home / ".config/ataxx-signing").iterdir()
        self.assertEqual([file.stat().st_mode & 0o777 for file in kept], [0o600, 0o600])

    def test_a_given_key_is_used_and_a_wrong_password_is_found_before_the_build(self):
        store = self.home / "given.p12"
        key = "-genkeypair -alias mine -keyalg RSA -dname CN=Given -storepass secret".split()
        output(JAVA + "keytool", *key, "-keystore", store)
        given = {"ATAXX_ANDROID_KEYSTORE": store, "ATAXX_ANDROID_KEY_ALIAS": "mine"}
        said = self.run_script("release", "android", fails=True, ATAXX_ANDROID_PASSWORD="wrong!", **given)
        self.assertIn("its password is right", said)
        self.assertNotIn("android build", self.calls())
        self.run_script("release", "android", ATAXX_ANDROID_PASSWORD="secret", **given)
        self.assertIn("CN=Given", self.signer())
        self.assertFalse((self.home / ".config").exists())

    def test_a_licence_that_was_not_accepted_is_named(self):
        said = self.run_script("release", "android", fails=True, DECLINE_LICENCE="1")
        self.assertIn("sdkmanager --licenses", said)

    def test_play_builds_for_the_phone_and_never_uninstalls(self):
        self.assertIn("USB debugging", self.run_script("play", "android", fails=True))
        self.assertNotIn("android build", self.calls())
        clash = "Failure [INSTALL_FAILED_UPDATE_INCOMPATIBLE]"
        said = self.run_script("play", "android", fails=True, PHONE="armeabi-v7a", INSTALL=clash)
        self.assertIn("deletes its games", said)
        self.run_script("play", "android", PHONE="arm64-v8a")
        self.assertEqual(re.findall(r"--apk --target (.*) --", self.calls())[0].split()[0], "armv7")
        self.assertRegex(self.calls(), r"--target aarch64 --.*\nadb install -r .*\nadb shell am start")
        self.assertNotIn("uninstall", self.calls())
