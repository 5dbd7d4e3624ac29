"""Finds the browsers for the tests. Run as a script, it installs those that are missing."""

import os
import shutil
import subprocess
import sys

# No test looks at pixels. So pages are laid out in full, but drawn with no simulated graphics card
# and with memory for only a few tiles.
FLAGS = ["--disable-gpu", "--disable-software-rasterizer", "--force-gpu-mem-available-mb=1"]

_NAMES = ("chromium", "chromium-browser", "google-chrome")
_SHELL = "chromium-headless-shell"


def chromium_path() -> str | None:
    """The browser named in CHROMIUM, or one on PATH. None leaves it to Playwright's own."""
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)


def quickest_path() -> str | None:
    """The same engine without windows and toolbars opens a page in a third of the time."""
    return os.environ.get("CHROMIUM") or shutil.which(_SHELL) or chromium_path()


def install_from_debian(*packages: str) -> bool:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return False
    steps = (["update"], ["install", "--yes", *packages])
    return all(subprocess.run(["apt-get", "-qq", *step]).returncode == 0 for step in steps)


if __name__ == "__main__" and not os.environ.get("CHROMIUM"):
    if not (chromium_path() and shutil.which(_SHELL)):
        install_from_debian("chromium", _SHELL, "fonts-noto-core")
    if not chromium_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)
