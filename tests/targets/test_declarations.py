"""What the manifests, the plists and the native code declare, against what the rest of the code needs."""

import json
import plistlib
import re
import unittest
from pathlib import Path
from xml.etree import ElementTree

ROOT = Path(__file__).parents[2]
DEVICE = ROOT / "src-tauri/crates/device"
MOBILE = ROOT / "src-tauri/mobile"
CONFIG = json.loads((ROOT / "tauri.conf.json").read_text())
KOTLIN = "".join(file.read_text() for file in DEVICE.glob("android/src/main/java/*.kt"))
SWIFT = (DEVICE / "ios/Sources/DevicePlugin.swift").read_text()
API = (ROOT / "ui/src/generated/api.ts").read_text()
ANDROID = "{http://schemas.android.com/apk/res/android}"


def find(pattern, file):
    return re.findall(pattern, (ROOT / file).read_text())


def words_of(typescript_type, pattern=r'"(\w+)"(?!:)'):
    return set(re.findall(pattern, re.search(rf"export type {typescript_type} = ([^;]*);", API)[1]))


class Declarations(unittest.TestCase):
    def test_the_manifest_has_the_permission_for_each_call_and_no_other(self):
        needed = {
            "createMulticastLock": "CHANGE_WIFI_MULTICAST_STATE",
            "requestNetwork": "CHANGE_NETWORK_STATE",
            "getNetworkCapabilities": "ACCESS_NETWORK_STATE",
            '"android.permission.ACCESS_LOCAL_NETWORK"': "ACCESS_LOCAL_NETWORK",
        }
        used = {"INTERNET"} | {permission for call, permission in needed.items() if call in KOTLIN}
        declared = {
            element.get(f"{ANDROID}name").removeprefix("android.permission.")
            for manifest in (DEVICE / "android/src/main", MOBILE / "android")
            for element in ElementTree.parse(manifest / "AndroidManifest.xml").iter("uses-permission")
        }
        self.assertEqual((declared, len(used)), (used, 5))

    def test_both_plists_declare_the_service_and_a_reason(self):
        service = find(r'SERVICE: &str = "(.*)"', "src-tauri/crates/lan/src/discovery/bonjour/registration.rs")
        self.assertEqual(service, ["_ataxx._tcp"])
        for system in ("iOS", "macOS"):
            plist = plistlib.loads((ROOT / CONFIG["bundle"][system]["infoPlist"]).read_bytes())
            self.assertEqual(plist["NSBonjourServices"], service)
            self.assertIn("Wi-Fi", plist["NSLocalNetworkUsageDescription"])

    def test_ios_gives_a_reason_for_the_photo_library_that_the_dialog_plugin_links(self):
        plist = plistlib.loads((ROOT / CONFIG["bundle"]["iOS"]["infoPlist"]).read_bytes())
        self.assertIn("photos", plist["NSPhotoLibraryUsageDescription"])

    def test_every_language_gives_apples_systems_the_same_reasons(self):
        plist = plistlib.loads((ROOT / CONFIG["bundle"]["iOS"]["infoPlist"]).read_bytes())
        english = {key: text for key, text in plist.items() if key.endswith("UsageDescription")}
        languages = [folder.name for folder in (ROOT / "ui/languages").iterdir() if folder.is_dir()]
        folders = {f"Resources/{name}.lproj": f"src-tauri/plists/{name}.lproj" for name in languages}
        self.assertEqual(CONFIG["bundle"]["macOS"]["files"], folders)
        for folder in folders.values():
            lines = (ROOT / folder / "InfoPlist.strings").read_text(encoding="utf-8").splitlines()
            reasons = dict(re.fullmatch(r'"(\w+)" = "([^"]+)";', line).groups() for line in lines)
            self.assertEqual(reasons.keys(), english.keys(), folder)
            self.assertEqual(reasons == english, folder.endswith("/en.lproj"), folder)

    def test_every_backup_holds_all_that_is_stored_but_the_key_and_what_is_tied_to_it(self):
        stored = {path.name for sample in ROOT.glob("tests/data/v*") for path in sample.iterdir()}
        wanted = stored - {"key.json", "friends", "guests", "unsettled"}
        sections = [*ElementTree.parse(MOBILE / "android/res/xml/backup.xml").getroot()]
        sections.append(ElementTree.parse(MOBILE / "android/res/xml/backup_before_12.xml").getroot())
        self.assertEqual([section.tag for section in sections], ["cloud-backup", "device-transfer", "full-backup-content"])
        for section in sections:
            rules = {(rule.tag, rule.get("domain"), rule.get("path")) for rule in section}
            self.assertEqual(rules, {("include", "root", name) for name in wanted})
        self.assertEqual(set(find(r'"([\w.-]+)"', DEVICE / "ios/Sources/Backup.swift")), wanted)

    def test_the_privacy_manifest_collects_nothing_and_gives_a_reason_for_each_api(self):
        manifest = plistlib.loads((ROOT / "src-tauri/plists/PrivacyInfo.xcprivacy").read_bytes())
        self.assertEqual((manifest["NSPrivacyTracking"], manifest["NSPrivacyCollectedDataTypes"]), (False, []))
        apis = manifest["NSPrivacyAccessedAPITypes"]
        self.assertEqual([len(api["NSPrivacyAccessedAPITypeReasons"]) for api in apis], [2, 1])

    def test_each_system_has_a_command_for_each_order_that_it_can_get(self):
        orders = words_of("Order") | {"provide", "listen"}
        self.assertEqual(set(re.findall(r"@Command\s+fun (\w+)", KOTLIN)), orders)
        self.assertEqual(set(re.findall(r"@objc func (\w+)", SWIFT)), orders - {"askForNetwork"})

    def test_both_read_the_needs_by_the_names_that_the_service_gives_them(self):
        rust = (ROOT / "src-tauri/crates/session/src/api/phone.rs").read_text()
        fields = re.findall(r"pub (\w+):", re.search(r"struct Needs \{[^}]*", rust)[0])
        needs = {re.sub("_(.)", lambda match: match[1].upper(), field) for field in fields}
        fields = lambda source: set(re.findall(r"(\w+):", re.search(r"Needs[^({\n]*\{([^}]*)", source)[1]))
        self.assertEqual(fields(KOTLIN), needs)
        self.assertEqual(fields(SWIFT), needs - {"wifi", "multicast"})

    def test_the_reports_are_requests_that_the_service_knows(self):
        reports = set(re.findall(r'report\("(\w+)", "(\w+)"', KOTLIN))
        reports |= set(re.findall(r'let type = "(\w+)"\s+let (\w+)', SWIFT))
        requests = words_of("Request", r'"type": "(\w+)", (\w+):')
        self.assertEqual((reports - requests, len(reports)), (set(), 3))
        self.assertEqual(set(re.findall(r'-> "(\w+)"', KOTLIN)), words_of("Access"))
        self.assertEqual(set(re.findall(r'\.put\("(\w+)", pixels', KOTLIN)), words_of("Insets", r"(\w+):"))

    def test_every_first_colour_is_the_pages(self):
        light, dark, _ = find(r"--page: #(\w+)", "ui/src/styles/theme.css")
        desktop = find(r"_PAGE: Color = Color\(0x(..), 0x(..), 0x(..)", "src-tauri/src/app/desktop.rs")
        android = [
            ElementTree.parse(MOBILE / f"android/res/{values}/page.xml").find("color").text[1:]
            for values in ("values", "values-night")
        ]
        ios = json.loads((MOBILE / "ios/Assets.xcassets/Page.colorset/Contents.json").read_text())
        ios = [[c["color"]["components"][part][2:] for part in ("red", "green", "blue")] for c in ios["colors"]]
        for colours in (desktop, android, ios):
            self.assertEqual(["".join(colour).lower() for colour in colours], [light, dark])
        launch_screen = ElementTree.parse(MOBILE / "ios/LaunchScreen.storyboard")
        self.assertEqual(launch_screen.find(".//view/color").get("name"), "Page")

    def test_the_packages_have_the_programs_version(self):
        self.assertEqual(find(r'(?m)^version = "(.*)"', "Cargo.toml"), [CONFIG["version"]])
