"""Two checks of whatever a page shows: axe's rules, and that nothing runs off sideways."""

from tests.support.programs import npm_package

# Axe cannot judge contrast over a gradient, and most of the page has a faint one, so those go while
# it looks. It spends most of its time on describing the checks that passed, unless told not to.
_AXE = """async (isFlat) => {
  const flat = new CSSStyleSheet();
  flat.replaceSync("* { background-image: none !important }");
  document.adoptedStyleSheets = isFlat ? [flat] : [];
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  document.adoptedStyleSheets = [];
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.map((node) => `${impact} ${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""

# A box that scrolls or clips must hold all of its content, unless it ends in an ellipsis. Text must
# also stay inside its button, and on the screen.
_SIDEWAYS = """[...document.querySelectorAll("html, body *")].filter((each) => {
  if (!each.clientWidth || each.closest(".unseen") || each.matches("input, select")) return false;
  const { overflowX, textOverflow, clipPath } = getComputedStyle(each);
  if (clipPath !== "none") return false;
  if (each.getBoundingClientRect().right > document.documentElement.clientWidth + 1) return true;
  const isBox = overflowX !== "visible" || each.matches("html, button");
  return isBox && textOverflow !== "ellipsis" && each.scrollWidth > each.clientWidth + 1;
}).map((each) => `too wide: ${each.cloneNode().outerHTML} ${each.textContent.slice(0, 60)}`)"""


def axe_findings(page, *, over_gradients=True):
    """Axe's findings of any weight. Judging the contrast over gradients takes longer."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(npm_package("axe-core/axe.min.js").read_text())
    return page.evaluate(_AXE, over_gradients)


def too_wide(page):
    return page.evaluate(_SIDEWAYS)
