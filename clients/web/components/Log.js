/** @import {Entry} from "degoya-api" */
import { div, h2, ol } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { LogEntry } from "./LogEntry.js";

/** Newest first, so the news is where the eye is. @param {{entries: Entry[], loadEarlier: (before: number) => Promise<unknown>}} props */
export function Log({ entries, loadEarlier }) {
  const { attempt } = useTable();
  const oldest = entries.at(0)?.version ?? 1;
  return div(
    { class: "stack" },
    h2({ class: "osd" }, t.tabs.log),
    ol(
      { class: "log" },
      entries
        .filter((entry) => entry.events.length)
        .reverse()
        .map((entry) => h(LogEntry, { key: entry.id, entry })),
    ),
    oldest > 1 && h(Action, { label: t.earlier, run: () => attempt(() => loadEarlier(oldest)) }),
  );
}
