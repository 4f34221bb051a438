/** @import {Clue} from "degoya-api" */
import { clueForm } from "../editors/board.js";
import { div, li, p, span, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Edit } from "./Edit.js";

/** @param {{clues: Clue[]}} props */
export function Clues({ clues }) {
  const { campaign, isKeeper, send } = useTable();
  return ul(
    { class: "clues" },
    clues.map((clue) =>
      li(
        { key: clue.id, class: `clue ${clue.status} ${clue.secret ? "secret" : ""}` },
        p(clue.text),
        div(
          { class: "row" },
          clue.status === "spent" && span({ class: "tag" }, t.clueStatuses.spent),
          clue.can_reveal &&
            h(Action, {
              label: t.reveal,
              about: clue.text,
              run: () => send("POST", `/clues/${clue.id}/reveal`, {}),
            }),
          isKeeper && h(Edit, { about: clue.text, form: clueForm(campaign, clue) }),
        ),
      ),
    ),
  );
}
