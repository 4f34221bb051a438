// Fields for nested values, such as a list of effects. Unlike a `Field`, they are given their value.

import { useId, useLayoutEffect, useState } from "preact/hooks";
import { replaced, without } from "../lib/lists";
import { Action } from "./Action";
import { Faults } from "./Faults";
import type { RecordsSpec, Row, RowField } from "./field-spec";
import { useForm } from "./Form";
import { numberOf } from "./form-data";
import { TextBox } from "./TextBox";
import { t } from "./words";

/** Drops what a change has left with no field, or with no such option. */
function settled(row: Row, before: RowField[], fieldsOf: RecordsSpec["fieldsOf"]) {
  const next = { ...row };
  for (const { name, type, options = [] } of fieldsOf(row)) {
    const isAsBefore =
      String(before.find((field) => field.name === name)?.options) === String(options);
    if (type === "select" && !isAsBefore && !options.some(([id]) => id === (row[name] ?? "")))
      next[name] = options[0]?.[0] || null;
  }
  const kept = fieldsOf(next).map(({ name }) => name);
  for (const { name } of before) if (!kept.includes(name)) delete next[name];
  return next;
}

interface RowControlProps {
  field: RowField;
  value: unknown;
  path: string;
  onChange: (value: unknown) => void;
}

function RowControl({ field, value, path, onChange }: RowControlProps) {
  const { type = "text", options = [], records } = field;
  const id = useId();
  if (records)
    return (
      <Records
        {...records}
        label={field.label}
        rows={Array.isArray(value) ? value : []}
        path={path}
        onChange={onChange}
      />
    );

  const box = (text: string, checked: boolean, onChange: () => void) => (
    <label class="check">
      <input type="checkbox" checked={checked} onChange={onChange} />
      <span>{text}</span>
    </label>
  );
  if (type === "check") return box(field.label, Boolean(value), () => onChange(!value));
  if (type === "checks") {
    const ids: string[] = Array.isArray(value) ? value : [];
    return (
      <fieldset>
        <legend>{field.label}</legend>
        {options.map(([id, text]) =>
          box(text, ids.includes(id), () =>
            onChange(ids.includes(id) ? ids.filter((each) => each !== id) : [...ids, id]),
          ),
        )}
      </fieldset>
    );
  }

  function onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
    if (!value) onChange(field.nullable || type === "number" || type === "select" ? null : "");
    else onChange(type === "number" ? numberOf(value) : value);
  }
  const text = String(value ?? "");
  const shared = { id, value: text, onInput };
  const control =
    type === "select" ? (
      <select {...shared}>
        {options.map(([id, text]) => (
          <option key={id} value={id}>
            {text}
          </option>
        ))}
        {/* A pack can name what the page has no name for. */}
        {text && !options.some(([id]) => id === text) && <option value={text}>{text}</option>}
      </select>
    ) : type === "area" ? (
      <TextBox {...shared} rows={1} />
    ) : (
      <input {...shared} autocomplete="off" />
    );
  return (
    <div class={`field ${type}`}>
      <label for={id}>{field.label}</label>
      {control}
    </div>
  );
}

interface RowFieldsProps {
  row: Row;
  fieldsOf: RecordsSpec["fieldsOf"];
  path?: string;
  onChange: (row: Row) => void;
}

/** One row's fields. `path` is its place in the request. */
export function RowFields({ row, fieldsOf, path, onChange }: RowFieldsProps) {
  const fields = fieldsOf(row);
  const draw = (field: RowField) => (
    <RowControl
      key={field.name}
      field={field}
      value={row[field.name]}
      path={path ? `${path}.${field.name}` : field.name}
      onChange={(value) => onChange(settled({ ...row, [field.name]: value }, fields, fieldsOf))}
    />
  );
  const rare = fields.filter((field) => field.rare);
  return (
    <div class="stack tight">
      {fields.filter((field) => !field.rare).map(draw)}
      {rare.length > 0 && (
        <details>
          <summary>{t.more}</summary>
          <div class="stack tight">{rare.map(draw)}</div>
        </details>
      )}
    </div>
  );
}

/** Rows, one of which is open at a time. */
export function Records({
  label,
  rows,
  path,
  onChange,
  fieldsOf,
  captionOf,
  blank,
  add,
}: RecordsSpec & { label: string; rows: Row[]; path: string; onChange: (rows: Row[]) => void }) {
  const { faults } = useForm();
  const [opened, setOpened] = useState(-1);
  const faultsIn = (at: number) =>
    faults.filter(({ field }) => `${field}.`.startsWith(`${path}.${at}.`));
  useLayoutEffect(() => {
    if (faults.length) setOpened(rows.findIndex((_, at) => faultsIn(at).length));
  }, [faults]);

  function line(row: Row, at: number) {
    const fields = fieldsOf(row);
    const own = faultsIn(at).flatMap(({ field, message }) => {
      const found = fields.find(
        ({ name }) => name === field.slice(`${path}.${at}.`.length).split(".")[0],
      );
      return found?.records
        ? []
        : [found ? `${found.label}: ${found.whenRefused ?? message}` : message];
    });
    return (
      <div class="record stack tight" role="group" aria-label={`${label} ${at + 1}`}>
        <div class="row top">
          <button
            type="button"
            class="caption"
            aria-expanded={at === opened}
            onClick={() => setOpened(at === opened ? -1 : at)}
          >
            {captionOf(row) || "…"}
          </button>
          <Action
            label="✕"
            class="quiet close"
            about={`${t.remove}, ${label} ${at + 1}`}
            confirm={
              JSON.stringify(row) !== JSON.stringify(blank) && {
                title: t.remove,
                quote: captionOf(row),
                text: t.removeRowHint,
              }
            }
            run={() => {
              setOpened(-1);
              onChange(without(rows, at));
            }}
          />
        </div>
        <Faults sentences={own} />
        {at === opened && (
          <RowFields
            row={row}
            fieldsOf={fieldsOf}
            path={`${path}.${at}`}
            onChange={(row) => onChange(replaced(rows, at, row))}
          />
        )}
      </div>
    );
  }

  function addRow() {
    setOpened(rows.length);
    onChange([...rows, blank]);
  }

  return (
    <fieldset class="stack tight">
      <legend>{label}</legend>
      {rows.map(line)}
      <Faults
        sentences={faults.filter(({ field }) => field === path).map(({ message }) => message)}
      />
      <button type="button" class="quiet" onClick={addRow}>
        {add}
      </button>
    </fieldset>
  );
}

interface RecordsFieldProps {
  name: string;
  label: string;
  first: string;
  records: RecordsSpec;
}

/** Rows as one field of a form, which holds them as JSON. */
export function RecordsField({ name, label, first, records }: RecordsFieldProps) {
  const { keep } = useForm();
  const [text, setText] = useState(first);
  function onChange(rows: Row[]) {
    setText(JSON.stringify(rows));
    keep(name, [JSON.stringify(rows)]);
  }
  return (
    <div>
      <input type="hidden" name={name} value={text} />
      <Records {...records} label={label} rows={JSON.parse(text)} path={name} onChange={onChange} />
    </div>
  );
}
