/** @import {Question as Asked} from "degoya-api" */
import { questionForm } from "../editors/board.js";
import { article, button, div, h3, p, span, strong } from "../tags.js";
import { playable, useTable } from "../use-table.js";
import { useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Edit } from "./Edit.js";
import { Secret } from "./Secret.js";
import { Theory } from "./Theory.js";

/** @param {{question: Asked}} props */
export function Question({ question }) {
  const { campaign, isKeeper, send } = useTable();
  const [theorising, setTheorising] = useState(false);
  const { id, text, status, secret, clues_needed, clues_gathered } = question;
  const isOpen = status === "open";
  const path = `/questions/${id}`;
  /** @param {string} name @param {string | null} words */
  const line = (name, words) => words && p(strong({ class: "muted" }, `${name}: `), words);

  return article(
    {
      class: `card question stack ${status} ${secret ? "secret" : ""} ${theorising ? "theorising" : ""}`,
      "aria-label": text,
    },
    div(
      { class: "row top" },
      p(
        { class: "complexity", title: t.complexity },
        span({ class: "unseen" }, `${t.complexity} `),
        question.complexity,
      ),
      h3(text),
      isKeeper && h(Edit, { about: text, form: questionForm(question.mystery_id, question) }),
    ),
    line(t.theAnswer, question.answer),
    line(t.opportunity, question.opportunity),
    line(
      t.complication,
      [...question.twists.map((twist) => t.twists[twist]), question.complication]
        .filter(Boolean)
        .join(" "),
    ),
    question.big_man && p({ class: "omen" }, t.bigMan),
    div(
      { class: "row foot" },
      secret && h(Secret, {}),
      !isOpen && span({ class: "tag" }, t.questionStatuses[status]),
      isOpen &&
        !secret &&
        span(
          { class: "gathered" },
          span(
            { class: "pips", "aria-hidden": true },
            Array.from({ length: clues_needed }, (_, at) =>
              span({ class: at < clues_gathered ? "on" : "" }),
            ),
          ),
          t.gathered(clues_gathered, clues_needed),
        ),
      question.hidden &&
        h(Action, {
          label: t.reveal,
          about: text,
          class: "small last",
          run: () => send("PATCH", path, { hidden: false }),
        }),
      question.can_pursue &&
        h(Action, {
          label: t.pursue,
          class: "small primary last",
          run: () => send("POST", `${path}/pursue`, {}),
        }),
      (theorising || (isOpen && !secret && playable(campaign).length > 0)) &&
        button(
          {
            class: `small last ${question.can_answer && !theorising ? "primary" : ""}`,
            "aria-expanded": theorising,
            onClick: () => setTheorising(!theorising),
          },
          theorising ? t.close : t.buildTheory,
        ),
    ),
    theorising && h(Theory, { question, onDone: () => setTheorising(false) }),
  );
}
