/** @import {AnswerPromptInput, Prompt as Asked} from "degoya-api" */
import { article, button, details, div, h3, header, p, span, summary, textarea } from "../tags.js";
import { byId, nameOf, useTable } from "../use-table.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Choices } from "./Choices.js";
import { Dice } from "./Dice.js";
import { Form } from "./Form.js";
import { RollFields, rollOf } from "./RollFields.js";

/**
 * Draws every prompt, from its fields alone: it knows no kind.
 * @param {{prompt: Asked, own: boolean, closed: boolean, draft: string, setDraft: (text: string) => void}} props
 */
export function Prompt({ prompt, own, closed, draft, setDraft }) {
  const { campaign, send } = useTable();
  const [picks, setPicks] = useState(/** @type {string[]} */ ([]));
  const [sending, setSending] = useState(false);
  const { id, choices, min_choices, max_choices, can_skip } = prompt;
  const character = byId(campaign.characters, prompt.character_id);
  const move = byId(campaign.moves, prompt.move_id);
  const picked = picks.filter((pick) => byId(choices, pick));

  // A plain either-or takes one press.
  const isDirect =
    min_choices === 1 &&
    max_choices === 1 &&
    choices.length <= 3 &&
    choices.every((each) => !each.needs_text && !each.group);
  const isEmpty = !picked.length && !draft.trim();
  const needsText = prompt.needs_text || picked.some((pick) => byId(choices, pick)?.needs_text);
  const countFits = picked.length >= min_choices || (!picked.length && can_skip);
  const isReady = countFits && (needsText ? Boolean(draft.trim()) : can_skip || !isEmpty);

  /** @param {FormData} data @param {HTMLButtonElement | null} pressed */
  async function answer(data, pressed) {
    /** @type {AnswerPromptInput} */
    const body = {
      choices: pressed?.value ? [pressed.value] : picked,
      text: draft.trim() || undefined,
      ...rollOf(data),
    };
    setSending(true);
    if (await send("POST", `/prompts/${id}/answer`, body)) setDraft("");
    setSending(false);
  }

  const isOver = closed && !sending;
  const form = h(
    Form,
    { onSubmit: answer },
    !isOver && !isDirect && h(Choices, { prompt, picked, setPicked: setPicks }),
    !isOver && prompt.takes_roll && character && h(RollFields, { character, move }),
    textarea({
      rows: 2,
      value: draft,
      "aria-label": t.yourWords,
      placeholder: needsText ? t.writeIt : t.orSayIt,
      onInput: (event) => setDraft(event.currentTarget.value),
    }),
    isOver
      ? div(
          { class: "row spread" },
          p({ role: "status" }, t.promptClosed),
          button({ type: "button", class: "small", onClick: () => setDraft("") }, t.discard),
        )
      : div(
          { class: "row" },
          isDirect &&
            choices.map((choice, at) =>
              button(
                { key: choice.id, class: at ? "" : "primary", value: choice.id },
                choice.label,
              ),
            ),
          (!isDirect || can_skip) &&
            button(
              { class: isDirect ? "" : "primary", disabled: !isReady },
              !isEmpty || !can_skip ? t.answer : choices.length ? t.noneOfThese : t.saidAloud,
            ),
          prompt.can_dismiss &&
            h(Action, {
              label: t.dismiss,
              class: "quiet last",
              run: () => send("POST", `/prompts/${id}/dismiss`, {}),
            }),
        ),
  );

  return article(
    { id, class: `card prompt stack ${prompt.lifetime}`, "aria-label": prompt.name },
    header(
      { class: "row spread" },
      h3(prompt.name),
      span(
        { class: "tag" },
        own
          ? t.lifetimes[prompt.lifetime]
          : nameOf(campaign, prompt.character_id) || t.roles.keeper,
      ),
    ),
    own && character && move?.roll && h(Dice, { roll: move.roll }),
    p({ class: "asked" }, prompt.text),
    prompt.can_answer && (own ? form : details(summary(t.answerFor(character?.name ?? "")), form)),
  );
}
