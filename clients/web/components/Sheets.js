import { characterForm } from "../editors/characters.js";
import { button, div, h2, p } from "../tags.js";
import { byId, isMine, useTable } from "../use-table.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Edit } from "./Edit.js";
import { Sheet } from "./Sheet.js";

export function Sheets() {
  const table = useTable();
  const { campaign } = table;
  const [chosen, choose] = useState("");
  const { characters } = campaign;
  const character =
    byId(characters, chosen) ??
    characters.find((each) => isMine(campaign, each) && !each.retired) ??
    characters.at(0);
  return div(
    { class: "stack wide" },
    div(
      { class: "row" },
      characters.map(({ id, name }) =>
        button(
          {
            key: id,
            class: "small",
            "aria-pressed": id === character?.id,
            onClick: () => choose(id),
          },
          name,
        ),
      ),
      campaign.me.role !== "spectator" &&
        h(Edit, {
          label: "+",
          about: t.newCharacter,
          form: { ...characterForm(table), then: ({ result }) => choose(result.id) },
        }),
    ),
    character
      ? h(Sheet, { character })
      : div({ class: "static" }, h2(t.noCharacters), p(t.whoAreYouHint)),
  );
}
