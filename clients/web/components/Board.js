import { loreForm } from "../editors/board.js";
import { details, div, h2, li, p, section, summary, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Clues } from "./Clues.js";
import { Edit } from "./Edit.js";
import { Mystery } from "./Mystery.js";
import { Tapes } from "./Tapes.js";

export function Board() {
  const { campaign, isKeeper } = useTable();
  const active = campaign.mysteries.filter(({ status }) => status === "active");
  const closed = campaign.mysteries.filter(
    ({ status }) => status === "resolved" || status === "abandoned",
  );
  const loose = campaign.clues.filter((clue) => !clue.mystery_id && clue.status !== "prepared");
  const tapes = campaign.tapes.filter(({ status }) => status !== "prepared");
  return div(
    { class: "stack wide" },
    !active.length &&
      div(
        { class: "static" },
        h2(t.noMystery),
        p(isKeeper ? t.noMysteryKeeper : t.noMysteryPlayer),
      ),
    active.map((mystery) => h(Mystery, { key: mystery.id, mystery })),
    loose.length > 0 &&
      section({ class: "stack" }, h2({ class: "osd" }, t.looseClues), h(Clues, { clues: loose })),
    tapes.length > 0 &&
      section({ class: "stack" }, h2({ class: "osd" }, t.tapes), h(Tapes, { tapes })),
    (isKeeper || campaign.lore.length > 0) &&
      section(
        { class: "stack" },
        div(
          { class: "row spread" },
          h2({ class: "osd" }, t.lore),
          isKeeper && h(Edit, { label: t.add, about: t.lore, class: "quiet", form: loreForm() }),
        ),
        ul(
          { class: "lines" },
          campaign.lore.map((lore) =>
            li(
              { key: lore.id },
              p({ class: "quote" }, lore.text),
              isKeeper && h(Edit, { about: lore.text, form: loreForm(lore) }),
            ),
          ),
        ),
      ),
    closed.length > 0 &&
      details(
        summary(`${t.closedMysteries} (${closed.length})`),
        div(
          { class: "stack wide" },
          closed.map((mystery) => h(Mystery, { key: mystery.id, mystery })),
        ),
      ),
  );
}
