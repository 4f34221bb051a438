import {
  button,
  div,
  fieldset,
  input,
  label,
  legend,
  option,
  select,
  small,
  span,
  textarea,
} from "../tags.js";
import { useId, useState } from "../vendor/hooks.js";
import { t } from "../words.js";

/**
 * @typedef {object} Spec
 * @property {string} name
 * @property {string} label
 * @property {"text" | "password" | "file" | "area" | "number" | "check" | "select" | "checks" | "list"} [type]
 * @property {unknown} [value] What it starts with. From then on the text is the writer's alone.
 * @property {[id: string, label: string][]} [options]
 * @property {boolean} [required]
 * @property {boolean} [nullable] Left empty, it is null.
 * @property {string} [hint]
 * @property {string} [placeholder]
 * @property {number} [rows]
 */

/** @param {Spec} spec @param {FormData} data */
export function valueOf({ name, type, nullable }, data) {
  const all = data.getAll(name).map((each) => String(each).replaceAll("\r\n", "\n"));
  if (type === "check") return all.length > 0;
  if (type === "checks") return all;
  if (type === "list") return all.filter((each) => each.trim());
  if (!all[0]) return nullable ? null : "";
  return type === "number" ? Number(all[0]) : all[0];
}

/** @param {Spec} spec */
export function Field(spec) {
  const { name, type = "text", options = [], required, placeholder, hint } = spec;
  const [value] = useState(spec.value);
  const many = Array.isArray(value) ? value : [];
  const [count, setCount] = useState(Math.max(many.length, spec.rows ?? 1));
  const id = useId();
  const described = { "aria-describedby": hint && `${id}-hint` };
  const help = hint && small({ id: `${id}-hint` }, hint);

  if (type === "check") {
    const box = input({ type: "checkbox", name, defaultChecked: Boolean(value), ...described });
    return div({ class: "field" }, label({ class: "check" }, box, span(spec.label)), help);
  }
  if (type === "checks") {
    return fieldset(
      legend(spec.label),
      options.map(([id, text]) =>
        label(
          { class: "check" },
          input({ type: "checkbox", name, value: id, defaultChecked: many.includes(id) }),
          span(text),
        ),
      ),
    );
  }
  if (type === "list") {
    return fieldset(
      { class: "stack tight" },
      legend(spec.label),
      Array.from({ length: count }, (_, at) =>
        textarea({
          name,
          rows: 1,
          defaultValue: many[at] ?? "",
          "aria-label": `${spec.label} ${at + 1}`,
        }),
      ),
      button({ type: "button", class: "quiet", onClick: () => setCount(count + 1) }, t.oneMore),
    );
  }

  const shared = { id, name, required, ...described };
  const defaultValue = String(value ?? "");
  const control =
    type === "select"
      ? select(
          shared,
          options.map(([id, text]) =>
            option({ key: id, value: id, ...{ defaultSelected: id === defaultValue } }, text),
          ),
        )
      : type === "area"
        ? textarea({ ...shared, defaultValue, placeholder, rows: spec.rows ?? 2 })
        : input({
            ...shared,
            type: /** @type {"text"} */ (type),
            defaultValue,
            placeholder,
            autocomplete: "off",
          });
  return div({ class: `field ${type}` }, label({ for: id }, spec.label), control, help);
}
