/** @import {Mystery as Case} from "degoya-api" */
import {
  clueForm,
  elementForm,
  mysteryForm,
  questionForm,
  resolveForm,
  rewardForm,
} from "../editors/board.js";
import { article, details, div, h2, h3, header, p, span, summary } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Clues } from "./Clues.js";
import { Dossier } from "./Dossier.js";
import { Edit } from "./Edit.js";
import { Question } from "./Question.js";
import { Secret } from "./Secret.js";

/** @param {{mystery: Case}} props */
export function Mystery({ mystery }) {
  const { campaign, isKeeper, send, show } = useTable();
  const { id, title } = mystery;
  const clues = campaign.clues.filter((clue) => clue.mystery_id === id);
  const found = clues.filter(({ status }) => status !== "prepared");
  const prepared = clues.filter(({ status }) => status === "prepared");
  const present = async () => (await send("POST", `/mysteries/${id}/present`, {})) && show("board");

  return article(
    { class: "mystery stack", "aria-label": title },
    header(
      { class: "stack tight" },
      div(
        { class: "row" },
        span({ class: "osd" }, t.mysteryStatuses[mystery.status]),
        mystery.campaign_arc && span({ class: "tag" }, t.campaignArc),
        mystery.secret && h(Secret, {}),
      ),
      div(
        { class: "row" },
        h2(title),
        isKeeper && h(Edit, { about: title, form: mysteryForm(mystery) }),
      ),
    ),
    mystery.intro && p({ class: "intro" }, mystery.intro),
    div(
      { class: "questions" },
      mystery.questions.map((question) => h(Question, { key: question.id, question })),
    ),
    !mystery.secret && h3({ class: "osd" }, t.clues),
    found.length > 0
      ? h(Clues, { clues: found })
      : !mystery.secret && p({ class: "muted" }, t.noClues),
    prepared.length > 0 &&
      details(
        summary(h(Secret, {}), `${t.preparedClues} (${prepared.length})`),
        h(Clues, { clues: prepared }),
      ),
    h(Dossier, { mystery }),
    isKeeper &&
      div(
        { class: "row" },
        mystery.status === "prepared" &&
          h(Action, {
            label: t.present,
            class: "small primary",
            can: mystery.can_present,
            run: present,
          }),
        h(Edit, { label: `+ ${t.clue}`, form: clueForm(campaign, { mystery_id: id }) }),
        h(Edit, { label: `+ ${t.question}`, form: questionForm(id) }),
        h(Edit, { label: `+ ${t.element}`, form: elementForm(id) }),
        h(Edit, { label: `+ ${t.reward}`, form: rewardForm(id) }),
        mystery.can_resolve &&
          h(Edit, { label: t.resolve, class: "small last", form: resolveForm(mystery) }),
      ),
  );
}
