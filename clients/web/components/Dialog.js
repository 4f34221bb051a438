/** @import {ComponentChildren} from "../vendor/preact.js" */
import { button, h2, header } from "../tags.js";
import { useId, useLayoutEffect, useRef } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { XCardAlert } from "./XCardAlert.js";

/** @param {{title: string, onClose: () => void, urgent?: boolean, children?: ComponentChildren}} props */
export function Dialog({ title, onClose, urgent, children }) {
  const ref = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  useLayoutEffect(() => {
    const [opener, dialog] = [document.activeElement, ref.current];
    dialog?.showModal();
    /** @type {HTMLElement | null | undefined} */ (
      dialog?.querySelector("input, textarea, select")
    )?.focus();
    // The page is inert until the dialog has left it.
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return h(
    "dialog",
    { ref, onClose, role: urgent ? "alertdialog" : undefined, "aria-labelledby": id },
    header(
      h2({ id }, title),
      button(
        { type: "button", class: "quiet close", "aria-label": t.close, onClick: onClose },
        "✕",
      ),
    ),
    h(XCardAlert, {}),
    children,
  );
}
