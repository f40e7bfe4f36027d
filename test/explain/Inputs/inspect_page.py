"""Usage: inspect_page.py REPORT.html

Shows a report in headless Chromium, and prints facts about its layout and then its visible text.
The report forbids scripts, so it is put in a frame and inspected from outside.
"""

import html
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

INSPECTOR = """<!DOCTYPE html><meta charset="utf-8"><pre id="facts"></pre>
<script>
function inspect(page) {
  const all = selector => [...page.querySelectorAll(selector)];
  const isDrawn = element => element.getBoundingClientRect().width > 0;
  const data = JSON.parse(page.getElementById("data").textContent);
  const facts = {
    "sections": all("section").length,
    "foreign elements": all("b, i, img, link, [src], script:not(#data)").length,
    "links that lead to their nest": all("nav a").filter(link =>
      page.querySelector(link.getAttribute("href")).innerText.includes(link.innerText)).length,
    "drawn pictures": all("svg").filter(isDrawn).length,
    "drawn arrows": all(".dependence").filter(isDrawn).length,
    "tile colours": new Set(all("rect").map(tile => getComputedStyle(tile).fill)).size,
    "wider than the window": page.documentElement.scrollWidth > page.documentElement.clientWidth,
    "functions in the data": data.nests.map(nest => nest.function),
  };
  const lines = Object.entries(facts).map(([name, value]) => `${name}: ${value}`);
  document.getElementById("facts").textContent = [...lines, page.body.innerText].join("\\n");
}
</script>
<iframe width="500" onload="inspect(this.contentDocument)" srcdoc="REPORT"></iframe>"""

FLAGS = (
    "--headless --dump-dom --disable-gpu --disable-quic --no-first-run --disable-sync "
    "--disable-background-networking --disable-component-update"
)


def main() -> None:
    report = Path(sys.argv[1]).read_text(encoding="utf-8")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as work:
        page = Path(work, "inspector.html")
        page.write_text(INSPECTOR.replace("REPORT", html.escape(report)), encoding="utf-8")
        # As root, Chromium starts only without its sandbox.
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        command = ["chromium", *FLAGS.split(), *as_root, f"--user-data-dir={work}/profile", page.as_uri()]
        document = subprocess.check_output(command, encoding="utf-8", timeout=300)
    facts = re.search(r'<pre id="facts">(.*?)</pre>', document, re.DOTALL)
    print(html.unescape(facts.group(1)) if facts else document)


if __name__ == "__main__":
    main()
