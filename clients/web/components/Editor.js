/** @import {Spec} from "./Field.js" */
import { button, div, p } from "../tags.js";
import { useTable } from "../use-table.js";
import { useLayoutEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Dialog } from "./Dialog.js";
import { Field, valueOf } from "./Field.js";
import { Form as Fields } from "./Form.js";

/**
 * @typedef {object} Form A command as a dialog.
 * @property {string} title
 * @property {string} path
 * @property {Spec[]} fields
 * @property {"POST" | "PATCH" | "DELETE"} [method] A PATCH sends only what was changed here, so it
 *   keeps what others changed meanwhile.
 * @property {Record<string, any>} [values] What the fields start with, by name.
 * @property {(given: Record<string, any>, all: Record<string, any>) => object} [shape] Makes the body.
 * @property {string} [note]
 * @property {string} [submit]
 * @property {boolean} [removable] A DELETE at the same path is offered.
 * @property {(answer: any) => void} [then]
 */

/** @param {Form} form */
export function Editor({
  title,
  path,
  fields,
  method = "POST",
  values = {},
  shape,
  note,
  submit,
  removable,
  then,
}) {
  const { send, open } = useTable();
  const [doomed, setDoomed] = useState(false);
  const buttonRef = useRef(/** @type {HTMLButtonElement | null} */ (null));
  const first = useRef(/** @type {Record<string, unknown>} */ ({}));

  /** @param {FormData} data */
  const read = (data) => Object.fromEntries(fields.map((spec) => [spec.name, valueOf(spec, data)]));
  useLayoutEffect(
    () => void (first.current = read(new FormData(buttonRef.current?.form ?? undefined))),
    [],
  );

  /** @param {FormData} data */
  async function save(data) {
    const all = read(data);
    const given = Object.entries(all).filter(([name, value]) =>
      method === "PATCH"
        ? JSON.stringify(value) !== JSON.stringify(first.current[name])
        : value !== "",
    );
    if (method === "PATCH" && !given.length) return open(null);
    const body = Object.fromEntries(given);
    const answer = await send(
      method,
      path,
      method === "DELETE" ? undefined : (shape?.(body, all) ?? body),
    );
    if (!answer) return;
    open(null);
    then?.(answer);
  }

  const remove = async () =>
    doomed ? (await send("DELETE", path)) && open(null) : setDoomed(true);
  return h(
    Dialog,
    { title, onClose: () => open(null) },
    h(
      Fields,
      { class: "stack editor", onSubmit: save },
      note && p({ class: "muted" }, note),
      fields.map((spec) => h(Field, { value: values[spec.name], ...spec })),
      div(
        { class: "row spread" },
        button(
          { ref: buttonRef, class: method === "DELETE" ? "danger" : "primary" },
          submit ?? t.save,
        ),
        removable &&
          h(Action, { label: doomed ? t.reallyRemove : t.remove, class: "danger", run: remove }),
      ),
    ),
  );
}
