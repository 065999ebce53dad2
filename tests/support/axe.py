"""Check a page with axe-core, the accessibility checker that `npm install` fetches."""

import os
from pathlib import Path

import pytest

_SCRIPT = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
_RUN = """async () => {
  const ending = document.getAnimations().filter(
    (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity);
  await Promise.allSettled(ending.map((each) => each.finished));
  const { violations } = await axe.run(document, { resultTypes: ["violations"], preload: false });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 160)}\\n${failureSummary}`));
}"""


def check_accessibility(page):
    """Fail if the page, as it stands now, breaks any of axe's default rules."""
    if not _SCRIPT.exists():
        stop = pytest.fail if os.environ.get("PNP_REQUIRE_BROWSER") else pytest.skip
        stop("axe-core was not found: run 'npm install'")
    if not page.evaluate("() => 'axe' in window"):
        page.evaluate(f"() => {{ {_SCRIPT.read_text(encoding='utf-8')}\n}}")
    violations = page.evaluate(_RUN)
    assert not violations, "\n\n".join(violations)
