import { campaignPath } from "../api.js";
import { button, div } from "../tags.js";
import { useTable } from "../use-table.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Dialog } from "./Dialog.js";
import { Field } from "./Field.js";
import { Form } from "./Form.js";
import { MysteryPreview } from "./MysteryPreview.js";

export function PasteMystery() {
  const { api, attempt, campaign, open } = useTable();
  const [preview, setPreview] = useState(
    /** @type {Parameters<typeof MysteryPreview>[0] | null} */ (null),
  );

  /** The first press shows what was understood, and the second keeps it. @param {FormData} data */
  async function submit(data) {
    const file = data.get("file");
    const body =
      file instanceof File && file.name
        ? file
        : new Blob([String(data.get("text"))], { type: "text/plain; charset=utf-8" });
    const path = campaignPath(campaign.id, "/mysteries/import");
    const answer = await attempt(({ key, force }) =>
      api.post(path, body, { key, query: { preview: !preview, force } }),
    );
    if (answer) preview ? open(null) : setPreview(answer);
  }

  return h(
    Dialog,
    { title: t.pasteMystery, onClose: () => open(null) },
    h(
      Form,
      { onSubmit: submit },
      div(
        { class: "stack", onInput: () => setPreview(null) },
        h(Field, {
          name: "text",
          type: "area",
          rows: 8,
          label: t.mysteryText,
          hint: t.mysteryTextHint,
        }),
        h(Field, { name: "file", type: "file", label: t.orAFile }),
      ),
      preview && h(MysteryPreview, preview),
      button({ class: "primary" }, preview ? t.keepMystery : t.preview),
    ),
  );
}
