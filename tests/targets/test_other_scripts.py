"""The scripts for iOS, macOS and Windows. Only the icons and openssl are real."""

import json

from checkout import STAND_INS, CheckoutTest, output

PNG_COLOUR_TYPE = 25
WITHOUT_ALPHA = 2


class Apple(CheckoutTest):
    system = "Darwin"
    tools = "brew codesign lipo security xcode-select xcodebuild xcrun"

    def setUp(self):
        super().setUp()
        self.add_stand_in("Xcode/usr/bin/xcodebuild")

    def add_stand_in(self, path):
        (self.home / path).parent.mkdir(parents=True)
        (self.home / path).symlink_to(STAND_INS / "tool")

    def add_apple_id(self):
        subject = "/CN=Apple Development: Someone (PERSON0001)/OU=TEAM000001/O=Someone"
        request = "openssl req -x509 -newkey rsa:2048 -nodes -keyout /dev/null -subj".split()
        (self.home / "certificate.pem").write_text(output(*request, subject))

    def bundle_id(self):
        return json.loads((self.root / "gen/ios.json").read_text())["identifier"]

    def test_without_a_team_the_ios_app_is_unsigned_and_has_our_icon_and_launch_screen(self):
        self.run_script("release", "ios", RUNTIMES="iOS 26.5 (26.5 - 23F73) - com.apple.iOS-26-5")
        self.assertEqual(self.packages(), ["ataxx-V-ios-unsigned.ipa"])
        self.assertIn("xcodebuild -downloadPlatform iOS", self.calls())
        self.assertIn("--no-sign", self.calls())
        apple = self.root / "gen/apple"
        self.assertIn('name="Page"', (apple / "LaunchScreen.storyboard").read_text())
        self.assertTrue((apple / "Assets.xcassets/Page.colorset/Contents.json").is_file())
        icons = apple.glob("Assets.xcassets/AppIcon.appiconset/*.png")
        self.assertEqual([icon.read_bytes()[PNG_COLOUR_TYPE] for icon in icons], [WITHOUT_ALPHA] * 18)
        self.assertFalse((self.root / "src").exists())

    def test_with_a_team_it_is_signed(self):
        self.add_apple_id()
        self.run_script("release", "ios", ATAXX_IOS_EXPORT="app-store-connect")
        self.assertEqual((self.packages(), self.bundle_id()), (["ataxx-V-ios.ipa"], "org.ataxxgame.ataxx"))
        self.assertIn("--export-method app-store-connect", self.calls())
        self.assertNotIn("-downloadPlatform", self.calls())

    def test_play_needs_an_apple_id_and_takes_a_bundle_id_of_its_own(self):
        self.assertIn("add your Apple ID", self.run_script("play", "ios", fails=True))
        self.add_apple_id()
        self.run_script("play", "ios")
        self.assertEqual(self.bundle_id(), "org.ataxxgame.ataxx.TEAM000001")
        self.assertRegex(self.calls(), "ios run --release .*\nteam TEAM000001")
        self.assertIn("xcodebuild -allowProvisioningDeviceRegistration -allowProvisioningUpdates build", self.calls())

    def test_play_takes_any_team_and_builds_with_the_chosen_toolchain(self):
        self.add_stand_in("stable/cargo")
        team = {"APPLE_DEVELOPMENT_TEAM": "7EAM000001", "RUSTUP_TOOLCHAIN": "stable"}
        self.assertIn("with a letter first", self.run_script("play", "ios", fails=True, ATAXX_IOS_ID="org.7up", **team))
        self.run_script("play", "ios", **team)
        self.assertEqual(self.bundle_id(), "org.ataxxgame.ataxx.team7EAM000001")
        self.assertIn(f"with {self.home}/stable/cargo", self.calls())
        self.assertEqual(self.calls().count("brew install cocoapods"), 1)

    def test_ios_needs_a_mac(self):
        self.assertIn("use a Mac", self.run_script("release", "ios", fails=True, UNAME="Linux"))

    def test_macos_gets_both_processors_and_a_signature_even_without_a_key(self):
        self.run_script("release")
        self.assertEqual(self.packages(), ["ataxx-V-macos.dmg", "ataxx-terminal-V-macos.tar.gz"])
        self.assertRegex(self.calls(), r"lipo .*aarch64-apple-darwin/release/ataxx-app .*x86_64")
        self.assertIn("--sign - ", self.calls())


class Windows(CheckoutTest):
    system = "MINGW64_NT-10.0"
    tools = "signtool winget"

    def test_it_gets_an_installer_and_two_zips_which_a_given_key_signs(self):
        (self.home / "System32").mkdir()
        (self.home / "System32/tar.exe").symlink_to(STAND_INS / "tool")
        self.run_script("release", SYSTEMROOT=self.home)
        names = ["V-windows-x86_64-portable.zip", "V-windows-x86_64-setup.exe", "terminal-V-windows-x86_64.zip"]
        self.assertEqual(self.packages(), [f"ataxx-{name}" for name in names])
        self.assertNotIn("signtool", self.calls())

        self.run_script("release", SYSTEMROOT=self.home, ATAXX_WINDOWS_THUMBPRINT="A1B2")
        self.assertRegex(self.calls(), "signtool sign -sha1 A1B2 .*ataxx-app.exe .*ataxx.exe")
        config = json.loads((self.root / "target/package/signing.json").read_text())
        self.assertEqual(config["bundle"]["windows"]["certificateThumbprint"], "A1B2")


class Checksums(CheckoutTest):
    def test_a_given_gpg_key_signs_the_list_and_a_missing_one_is_named(self):
        gpg = lambda *arguments: output("gpg", "--batch", *arguments, env={"HOME": self.home})
        self.addCleanup(output, "gpgconf", "--kill", "gpg-agent", env={"HOME": self.home})
        (self.root / "dist").mkdir()
        (self.root / "dist/ataxx-1.deb").write_text("a package")
        self.assertIn("secret key", self.run_script("release", "checksums", fails=True, ATAXX_GPG_KEY="Tester"))
        gpg("--passphrase", "", "--quick-generate-key", "Tester", "ed25519")
        self.run_script("release", "checksums", ATAXX_GPG_KEY="Tester")
        self.assertEqual(self.packages(), ["ataxx-1.deb"])
        gpg("--verify", self.root / "dist/SHA256SUMS.asc", self.root / "dist/SHA256SUMS")
