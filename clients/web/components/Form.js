/** @import {ComponentChildren} from "../vendor/preact.js" */
import { useBusy } from "../use-busy.js";
import { h } from "../vendor/preact.js";

/**
 * A form that is sent once at a time.
 * @param {object} props
 * @param {(data: FormData, submitter: HTMLButtonElement | null) => unknown} props.onSubmit
 * @param {string} [props.class] @param {string} [props.label] @param {ComponentChildren} [props.children]
 */
export function Form({ onSubmit, children, label, class: look = "stack" }) {
  const { busy, once } = useBusy();

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    const data = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
    once(() => onSubmit(data, /** @type {HTMLButtonElement | null} */ (event.submitter)));
  }

  return h(
    "form",
    { class: look, "aria-label": label, "aria-busy": busy, onSubmit: submit },
    children,
  );
}
