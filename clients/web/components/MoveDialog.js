/** @import {Character, MoveReceipt, SpecialMove} from "degoya-api" */
import { bringIntoSight } from "../scrolling.js";
import { button, details, p, summary } from "../tags.js";
import { byId, useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Dialog } from "./Dialog.js";
import { Field } from "./Field.js";
import { Form } from "./Form.js";
import { Outcomes } from "./Outcomes.js";
import { RollFields, rollOf } from "./RollFields.js";

/** The field that holds each move's words. */
const WORDS = /** @type {const} */ ({
  day: "fear",
  night: "fear",
  meddling: "description",
  nostalgic: "thing",
  special: "description",
});

/** @param {{kind: keyof WORDS, character: Character, special?: SpecialMove}} props */
export function MoveDialog({ kind, special, ...opened }) {
  const { campaign, rules, send, open } = useTable();
  const character = byId(campaign.characters, opened.character.id) ?? opened.character;
  const rule = special ?? byId(rules.moves, kind);
  const outcomes = special
    ? special.outcomes.map(({ tier, text }) => ({ id: tier, text }))
    : (byId(rules.moves, kind)?.outcomes ?? []);
  const isNostalgic = kind === "nostalgic";
  const rolls = special ? special.ability !== null : !isNostalgic;
  // With nobody to offer, only a Keeper who means to force the move gets this far.
  const listeners = campaign.characters.filter(({ id }) =>
    character.listener_ids.length ? character.listener_ids.includes(id) : id !== character.id,
  );

  /** @param {FormData} data */
  async function make(data) {
    const body = {
      character_id: character.id,
      special_move_id: special?.id,
      listener_id: data.get("listener_id") ?? undefined,
      [WORDS[kind]]: data.get("words")?.toString().trim() || undefined,
      ...rollOf(data),
    };
    /** @type {MoveReceipt | null} */
    const made = await send("POST", `/moves/${kind}`, body);
    if (!made) return;
    open(null);
    if (made.result && !made.prompts.some((prompt) => prompt.can_answer))
      bringIntoSight(made.result.id);
  }

  const hint = isNostalgic ? character.takes_you_back.join(" · ") : undefined;
  return h(
    Dialog,
    { title: `${rule?.name} · ${character.name}`, onClose: () => open(null) },
    h(
      Form,
      { onSubmit: make },
      p({ class: "muted" }, rule?.text),
      h(Field, {
        name: "words",
        type: "area",
        label: t.moveWords[WORDS[kind]],
        placeholder: t.orSayIt,
        hint,
      }),
      isNostalgic &&
        h(Field, {
          name: "listener_id",
          type: "select",
          label: t.listener,
          required: true,
          options: listeners.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
        }),
      rolls && h(RollFields, { character, ability: special?.ability, required: true }),
      outcomes.length > 0 && details(summary(t.outcomes), h(Outcomes, { outcomes })),
      button({ class: "primary" }, t.makeTheMove),
    ),
  );
}
