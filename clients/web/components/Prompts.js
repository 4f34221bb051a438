/** @import {Prompt as Asked} from "degoya-api" */
import { bringIntoSight } from "../scrolling.js";
import { div, h2 } from "../tags.js";
import { ownPrompts, useTable } from "../use-table.js";
import { useEffect, useRef, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Prompt } from "./Prompt.js";

/** The viewer's own prompts, or everyone else's. @param {{own: boolean}} props */
export function Prompts({ own }) {
  const { campaign } = useTable();
  const [drafts, setDrafts] = useState(/** @type {Record<string, string>} */ ({}));
  const mine = ownPrompts(campaign);
  const open = campaign.prompts.filter((prompt) => mine.includes(prompt) === own);

  // Cards keep their places, and one with words in it outlives its prompt.
  const shown = useRef(/** @type {Map<string, Asked>} */ (new Map())).current;
  for (const prompt of open) shown.set(prompt.id, prompt);
  for (const [id, prompt] of shown) if (!open.includes(prompt) && !drafts[id]) shown.delete(id);

  const known = useRef(new Set(shown.keys())).current;
  useEffect(() => {
    // A new prompt of one's own comes into sight, unless that would move text that is being typed.
    const isTyping = document.activeElement?.matches(".panel-play textarea");
    const fresh = open.find(({ id }) => !known.has(id));
    if (own && fresh && !isTyping) bringIntoSight(fresh.id);
    for (const { id } of open) known.add(id);
  }, [campaign.prompts]);
  if (!shown.size) return null;

  return div(
    { class: `stack prompts ${own ? "own" : "others"}` },
    h2({ class: "osd" }, own ? t.forYou : t.forOthers),
    [...shown.values()].map((prompt) =>
      h(Prompt, {
        key: prompt.id,
        prompt,
        own,
        closed: !open.includes(prompt),
        draft: drafts[prompt.id] ?? "",
        setDraft: (text) => setDrafts((old) => ({ ...old, [prompt.id]: text })),
      }),
    ),
  );
}
