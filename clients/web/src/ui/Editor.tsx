import { useRef } from "preact/hooks";
import { removedWith, shownWith } from "../consequences/consequences";
import type { Relay } from "../server";
import { useTable } from "../table/use-table";
import { Action } from "./Action";
import { confirmFirst } from "./confirm";
import { Dialog } from "./Dialog";
import { Field, startOf, valueOf } from "./Field";
import type { FieldSpec } from "./field-spec";
import { Form } from "./Form";
import type { FormSpec } from "./form-spec";
import { t } from "./words";

export function Editor(form: FormSpec) {
  const { title, path, method, values = {}, note, warnings = [] } = form;
  const table = useTable();
  const { campaign, open } = table;
  const send = table.send as Relay;
  const fields = form.fields.map((spec) => ({ value: values[spec.name], ...spec }));
  const sent = useRef({});

  async function save(data: FormData) {
    const all = Object.fromEntries(
      fields.map((spec) => [spec.name, valueOf(spec, data.getAll(spec.name))]),
    );
    const isGiven = (spec: FieldSpec) =>
      method === "PATCH"
        ? JSON.stringify(all[spec.name]) !== JSON.stringify(valueOf(spec, startOf(spec)))
        : all[spec.name] !== "";
    const given = Object.fromEntries(fields.filter(isGiven).map(({ name }) => [name, all[name]]));
    const published = method === "PATCH" && form.publishes?.(given);
    if (published) {
      const list = [...shownWith(table, String(values.id)), ...published];
      if (!(await confirmFirst({ title: t.showToPlayers, text: t.showToPlayersHint, list })))
        return false;
    }
    if (method !== "PATCH" || Object.keys(given).length) {
      sent.current = form.shape?.(given, all, campaign) ?? given;
      const answer = await send(method, path, method === "DELETE" ? undefined : sent.current, {
        ifVersion: form.exact ? campaign.version : undefined,
      });
      if (!answer) return false;
      form.then?.(answer);
    }
    open(null);
    return true;
  }

  return (
    <Dialog title={title} onClose={() => open(null)}>
      <Form
        class="stack editor"
        draft={`${method} ${path} ${form.draft ?? fields[0]?.name}`}
        fieldOf={(path) => form.fieldOf?.(path, sent.current)}
        onSubmit={save}
      >
        {note && <p class="muted">{note}</p>}
        {warnings.length > 0 && (
          <ul class="consequences">
            {warnings.map((line) => (
              <li>{line}</li>
            ))}
          </ul>
        )}
        {fields.map((spec) => !spec.rare && <Field {...spec} />)}
        {fields.some(({ rare }) => rare) && (
          <details>
            <summary>{form.more ?? t.more}</summary>
            <div class="stack">{fields.map((spec) => spec.rare && <Field {...spec} />)}</div>
          </details>
        )}
        <div class="row spread actions">
          <button class={method === "DELETE" ? "danger" : "primary"}>
            {form.submit ?? t.save}
          </button>
          {form.removable && (
            <Action
              label={t.remove}
              class="danger"
              confirm={{
                title: `${t.remove}: ${title}`,
                quote: String(values.title || values.name || values.text || ""),
                text: t.removeHint,
                list: () => [...warnings, ...removedWith(table, String(values.id))],
                yes: t.reallyRemove,
                danger: true,
              }}
              run={async () => (await send("DELETE", path)) && open(null)}
            />
          )}
        </div>
      </Form>
    </Dialog>
  );
}
