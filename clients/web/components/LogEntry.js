/** @import {Entry, Event} from "degoya-api" */
import { rewindForm } from "../editors/table.js";
import { div, li, p, span, time } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { language, t } from "../words.js";
import { Edit } from "./Edit.js";
import { Secret } from "./Secret.js";

/** @param {Event} event */
const lookOf = (event) => `event-${event.type} ${"roll" in event ? `tier-${event.roll.tier}` : ""}`;

/** @param {{entry: Entry}} props */
export function LogEntry({ entry }) {
  const { isKeeper } = useTable();
  const at = new Date(entry.at);
  const stamp = [at.getHours(), at.getMinutes()]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
  return li(
    { class: entry.undone ? "undone" : "" },
    time({ dateTime: entry.at, title: at.toLocaleString(language) }, stamp),
    div(
      entry.undone && span({ class: "tag" }, t.undone),
      entry.events.map((event) =>
        p({ class: lookOf(event) }, event.secret && h(Secret, {}), event.text),
      ),
    ),
    isKeeper &&
      !entry.undone &&
      entry.version > 1 &&
      h(Edit, {
        label: "↶",
        about: t.rewindTo(entry.version),
        class: "quiet pencil",
        form: rewindForm(entry),
      }),
  );
}
