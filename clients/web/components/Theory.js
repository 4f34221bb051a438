/** @import {AnswerQuestionInput, Question} from "degoya-api" */
import { button, details, div, fieldset, input, label, legend, p, span, summary } from "../tags.js";
import { byId, playable, useTable } from "../use-table.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { EnteredDice, enteredOf } from "./EnteredDice.js";
import { Field } from "./Field.js";
import { Form } from "./Form.js";
import { Odds } from "./Odds.js";

/** @param {{question: Question, onDone: () => void}} props */
export function Theory({ question, onDone }) {
  const { campaign, isKeeper, send, show } = useTable();
  const [picks, setPicks] = useState(/** @type {string[]} */ ([]));
  const usable = question.gathered_clue_ids;
  const clue_ids = picks.filter((id) => usable.includes(id));
  const cast = playable(campaign);

  /** @param {string} id */
  const toggle = (id) =>
    setPicks(picks.includes(id) ? picks.filter((each) => each !== id) : [...picks, id]);

  /** @param {FormData} data */
  async function propose(data) {
    /** @type {AnswerQuestionInput} */
    const body = {
      character_id: data.get("character_id")?.toString() ?? cast.at(0)?.id,
      question_id: question.id,
      theory: data.get("theory")?.toString().trim() || undefined,
      clue_ids,
      ...enteredOf(data),
    };
    if (!(await send("POST", "/moves/answer", body))) return;
    onDone();
    show("play");
  }

  return h(
    Form,
    { onSubmit: propose },
    fieldset(
      legend(t.pickClues),
      !usable.length && p({ class: "muted" }, t.noClues),
      div(
        { class: "clues" },
        usable.map((id) =>
          label(
            { key: id, class: "clue check" },
            input({ type: "checkbox", checked: picks.includes(id), onChange: () => toggle(id) }),
            span(byId(campaign.clues, id)?.text),
          ),
        ),
      ),
    ),
    h(Odds, { query: { question_id: question.id, clues_used: clue_ids.length } }),
    h(Field, { name: "theory", type: "area", label: t.theory, placeholder: t.orSayIt }),
    cast.length > 1 &&
      h(Field, {
        name: "character_id",
        type: "select",
        label: t.actingAs,
        options: cast.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
      }),
    campaign.can_enter_dice && details(summary(t.realDice), h(EnteredDice, {})),
    button(
      {
        class: question.can_answer ? "primary" : "barred",
        disabled: !question.can_answer && !isKeeper,
      },
      t.propose,
    ),
  );
}
