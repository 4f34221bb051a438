import { useState } from "preact/hooks";
import { replaced, without } from "../lib/lists";
import type { FieldSpec } from "./field-spec";
import { FieldProblem, useForm } from "./Form";
import { TextBox } from "./TextBox";
import { t } from "./words";

/** Several texts under one name. */
export function ListField({
  name,
  label,
  first,
  rows = 1,
  keepBlanks,
  hint,
}: FieldSpec & { first: string[] }) {
  const { keep } = useForm();
  const blanks = keepBlanks && first.length ? 0 : Math.max(0, rows - first.length);
  const [texts, setTexts] = useState([...first, ...Array(blanks).fill("")]);
  function change(next: string[]) {
    setTexts(next);
    keep(name, next);
  }
  return (
    <fieldset class="stack tight">
      <legend>{label}</legend>
      {hint && <small>{hint}</small>}
      {texts.map((text, at) => (
        <div class="row top">
          <TextBox
            name={name}
            rows={1}
            value={text}
            aria-label={`${label} ${at + 1}`}
            onInput={(event) => setTexts(replaced(texts, at, event.currentTarget.value))}
          />
          {(text || texts.length > 1 || keepBlanks) && (
            <button
              type="button"
              class="quiet close"
              aria-label={`${t.remove}: ${label} ${at + 1}`}
              onClick={() => change(without(texts, at))}
            >
              ✕
            </button>
          )}
        </div>
      ))}
      <button type="button" class="quiet" onClick={() => change([...texts, ""])}>
        {t.oneMore}
      </button>
      <FieldProblem name={name} label={label} />
    </fieldset>
  );
}
