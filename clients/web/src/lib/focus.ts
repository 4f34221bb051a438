// A control that has the focus may go at any moment: its dialog closes, or someone else's command
// closes its prompt. The browser would then send a keyboard or a screen reader back to the top.

/** The element, and then each region around it that can take the focus. */
function placesAround(element: HTMLElement | null | undefined): HTMLElement[] {
  if (!element) return [];
  return [element, ...placesAround(element.parentElement?.closest<HTMLElement>("[tabindex]"))];
}

/** Gives the focus to the first of these that can take it. */
export const focusFirst = (places: Iterable<HTMLElement>, options?: FocusOptions) =>
  [...places].some((place) => (place.focus(options), document.activeElement === place));

const canBeUsed = (element: HTMLElement) =>
  element.getClientRects().length > 0 && !element.matches(":disabled");

/**
 * Moves a lost focus to the nearest region around its control, or to whatever opened its dialog.
 * If those are out of sight, it goes to the section that is shown, or to a new screen's heading.
 */
export function keepFocus() {
  let places: HTMLElement[] = [];
  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement)) return;
    const dialog = target.closest("dialog");
    const behind = places.filter((place) => dialog && place.isConnected && !dialog.contains(place));
    places = [...placesAround(target), ...behind];
  });

  function recover() {
    const [last] = places;
    if (!last || canBeUsed(last)) return;
    if (document.activeElement !== document.body && document.activeElement !== last) return;
    const isSameScreen = places.some((place) => place.isConnected);
    const fallbacks = ["dialog", ...(isSameScreen ? ["main > [tabindex]"] : []), "h1"].flatMap(
      (selector) => [...document.querySelectorAll<HTMLElement>(selector)],
    );
    focusFirst([...places, ...fallbacks].filter(canBeUsed), { preventScroll: true });
  }
  new MutationObserver(recover).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["hidden", "disabled"],
  });
}
