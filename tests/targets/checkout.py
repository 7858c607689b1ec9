"""A copy of the checkout, in a home of its own, where the tools in stand-ins/ come first."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
STAND_INS = ROOT / "tests/targets/stand-ins"


def output(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


class CheckoutTest(unittest.TestCase):
    system = "Linux"

    def setUp(self):
        self.home = Path(self.enterContext(tempfile.TemporaryDirectory(suffix=" with a space")))
        self.root = self.home / "checkout"
        for name in output("git", "ls-files", "--cached", "--others", "--exclude-standard", cwd=ROOT).splitlines():
            if (ROOT / name).is_file():
                (self.root / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(ROOT / name, self.root / name)
        (self.root / "node_modules").symlink_to(ROOT / "node_modules")

        tools = self.home / ".cache/ataxx-tools/bin"
        tools.mkdir(parents=True)
        for name in "cargo curl npm rustup uname".split() + getattr(self, "tools", "").split():
            (tools / name).symlink_to(STAND_INS / "tool")
        self.environment = {
            "HOME": self.home,
            "PATH": os.environ["PATH"],
            "CARGO_HOME": os.environ.get("CARGO_HOME", Path.home() / ".cargo"),
            "RUSTUP_HOME": os.environ.get("RUSTUP_HOME", Path.home() / ".rustup"),
            "JAVA_HOME": os.environ["JAVA_HOME"],
            "REAL_CARGO": shutil.which("cargo"),
            "REAL_NPM": shutil.which("npm"),
            "STAND_INS": STAND_INS,
            "UNAME": self.system,
        }

    def run_script(self, *arguments, fails=False, **environment):
        """Returns what it printed."""
        result = subprocess.run(
            [self.root / "scripts" / arguments[0], *arguments[1:]],
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        self.assertEqual(result.returncode != 0, fails, result.stdout)
        return result.stdout

    def calls(self):
        """Each call of a stand-in, as a line."""
        return (self.home / "calls").read_text()

    def packages(self):
        """The files in dist/, by the checked list."""
        listed = output("sha256sum", "--check", "SHA256SUMS", cwd=self.root / "dist")
        version = output("node", "--print", "require('./tauri.conf.json').version", cwd=ROOT).strip()
        return sorted(line.removesuffix(": OK").replace(version, "V") for line in listed.splitlines())
