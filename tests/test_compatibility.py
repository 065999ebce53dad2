"""The check of the page against compatibility data finds what an old browser lacks."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
SCRIPT = """const sorted = [...new Set([2]).union(new Set([1]))].toSorted();
Object.groupBy(sorted, String);
document.createElement("p").checkVisibility();
URL.canParse("x");
requestIdleCallback(() => {});
h("div.menu", { popover: true });
// Optional: the page only looks better with it.
document.startViewTransition?.();
document.createElement("dialog").showModal(sorted.findLast(Boolean));
"""
STYLES = """a { b { color: red } }
a { &:hover { color: red } }
a { user-select: none }
a { color: light-dark(red, blue) }
a:popover-open { color: red }
@scope (a) { b { color: red } }
a { -webkit-user-select: none; user-select: none }
a:has(b) { block-size: 100dvh; color: color-mix(in srgb, red, blue) }
"""


def test_it_reports_each_missing_feature_and_nothing_else(save):
    if not (ROOT / "node_modules/@mdn").exists():
        stop = pytest.fail if os.environ.get("PNP_REQUIRE_BROWSER") else pytest.skip
        stop("the compatibility data is missing: run 'npm install'")
    save(SCRIPT, "page/a.js")
    save(STYLES, "page/a.css")
    options = {"allowJs": True, "lib": ["esnext", "dom"], "types": []}
    save(json.dumps({"compilerOptions": options, "include": ["page"]}), "tsconfig.json")
    command = ["node", ROOT / "tools/compatibility/check.js", "tsconfig.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    reported = set(re.findall(r"a\.(\w+):(\d+): .* Safari on iOS 16\.4", done.stderr))
    assert reported == {(kind, str(line)) for kind in ("js", "css") for line in range(1, 7)}
    assert done.returncode == 1
