import { clueForm, mysteryForm, tapeForm } from "../editors/board.js";
import { notesForm } from "../editors/table.js";
import { div, h2, p, section } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Clues } from "./Clues.js";
import { Edit } from "./Edit.js";
import { Mystery } from "./Mystery.js";
import { PasteMystery } from "./PasteMystery.js";
import { Secret } from "./Secret.js";
import { Tapes } from "./Tapes.js";

/** What the Keeper has not shown yet. */
export function Prep() {
  const { campaign, open } = useTable();
  /** @template {{status: string}} T @param {T[]} things */
  const prepared = (things) => things.filter(({ status }) => status === "prepared");
  const loose = prepared(campaign.clues).filter((clue) => !clue.mystery_id);
  const tapes = prepared(campaign.tapes);
  return div(
    { class: "stack wide" },
    div(
      { class: "card secret stack" },
      div({ class: "row" }, h2(t.behindScreen), h(Secret, {})),
      p({ class: "muted" }, t.prepHint),
      div(
        { class: "row" },
        h(Action, {
          label: t.pasteMystery,
          class: "small primary",
          run: () => open(h(PasteMystery, {})),
        }),
        h(Edit, { label: `+ ${t.mystery}`, form: mysteryForm() }),
        h(Edit, { label: `+ ${t.tape}`, form: tapeForm() }),
        h(Edit, { label: `+ ${t.clue}`, form: clueForm(campaign, {}) }),
        h(Edit, { label: t.notes, form: notesForm(campaign) }),
      ),
      campaign.keeper_notes && p({ class: "quote" }, campaign.keeper_notes),
    ),
    prepared(campaign.mysteries).map((mystery) => h(Mystery, { key: mystery.id, mystery })),
    tapes.length > 0 &&
      section({ class: "stack" }, h2({ class: "osd" }, t.tapes), h(Tapes, { tapes })),
    loose.length > 0 &&
      section({ class: "stack" }, h2({ class: "osd" }, t.looseClues), h(Clues, { clues: loose })),
  );
}
