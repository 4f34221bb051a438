import { div, h2, option, select, span } from "../tags.js";
import { byId, playable, useTable } from "../use-table.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { MoveDialog } from "./MoveDialog.js";

const KINDS = /** @type {const} */ (["day", "night", "meddling", "nostalgic"]);

export function MoveBar() {
  const { campaign, rules, open } = useTable();
  const [chosen, choose] = useState("");
  const cast = playable(campaign);
  const character = byId(cast, chosen) ?? cast.at(0);
  if (!character) return null;

  return div(
    { class: "stack" },
    div(
      { class: "row spread" },
      h2({ class: "osd" }, t.makeAMove),
      cast.length > 1
        ? select(
            {
              class: "who",
              "aria-label": t.actingAs,
              value: character.id,
              onChange: (event) => choose(event.currentTarget.value),
            },
            cast.map(({ id, name }) => option({ value: id }, name)),
          )
        : span({ class: "muted" }, character.name),
    ),
    div(
      { class: "moves" },
      KINDS.map((kind) =>
        h(Action, {
          label: byId(rules.moves, kind)?.name ?? kind,
          class: `move-${kind}`,
          can: character[`can_make_${kind}_move`],
          run: () => open(h(MoveDialog, { kind, character })),
        }),
      ),
      character.special_moves.map((special) =>
        h(Action, {
          key: special.id,
          label: special.name,
          class: "move-special",
          can: special.can_use,
          run: () => open(h(MoveDialog, { kind: "special", character, special })),
        }),
      ),
    ),
  );
}
