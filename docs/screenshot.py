"""Make the README's picture from a real check. It needs Playwright and Chromium."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

CHECK = ["check", "--lang", "python", "--episode", "2", "--case", "Exact nb of jumps"]
TURN = 8

with TemporaryDirectory() as folder, sync_playwright() as playwright:
    report = Path(folder) / "report.html"
    subprocess.run([sys.executable, "-m", "knightgen", *CHECK, "--html", report], check=True)
    browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
    page = browser.new_page(viewport={"width": 960, "height": 720}, reduced_motion="reduce")
    page.goto(report.as_uri())
    page.click("#matrix .game button")
    page.click(f"#turns tbody tr:nth-child({TURN})")
    page.locator("#replay").screenshot(path=Path(__file__).with_name("replay.png"))
