/** @import {Move} from "degoya-api" */
import { correctionForm } from "../editors/characters.js";
import { article, div, h3, header, p, span } from "../tags.js";
import { byId, nameOf, useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Dice } from "./Dice.js";
import { Edit } from "./Edit.js";
import { KeyDialog } from "./KeyDialog.js";

/** A move that waits for its dice, or a roll that can still change. @param {{move: Move}} props */
export function OpenMove({ move }) {
  const table = useTable();
  const { campaign, rules, send, open } = table;
  const who = nameOf(campaign, move.character_id);
  const words = move.fear ?? move.description ?? move.theory;
  const outcome = byId(byId(rules.moves, move.kind)?.outcomes ?? [], move.roll?.tier);
  return article(
    { id: move.id, class: "card stack", "aria-label": `${who}: ${move.name}` },
    header({ class: "row spread" }, h3(who), span({ class: "tag" }, move.name)),
    words && p({ class: "quote" }, words),
    move.roll ? h(Dice, { roll: move.roll }) : p({ class: "osd" }, t.waitsForDice),
    outcome && p({ class: "muted" }, outcome.text),
    move.pledges.length > 0 &&
      p(t.pledged(move.pledges.map((each) => nameOf(campaign, each.character_id)).join(", "))),
    div(
      { class: "row" },
      move.can_turn_key &&
        h(Action, {
          label: t.turnKey,
          class: "small keyed",
          run: () => open(h(KeyDialog, { move })),
        }),
      move.can_cancel &&
        h(Action, { label: t.cancelMove, run: () => send("POST", `/moves/${move.id}/cancel`, {}) }),
      move.can_correct &&
        h(Edit, { label: t.correct, class: "quiet", form: correctionForm(table, move) }),
    ),
  );
}
