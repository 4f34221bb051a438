/** @import {Element, Mystery, Reward} from "degoya-api" */
import { elementForm, rewardForm } from "../editors/board.js";
import { details, div, li, p, span, strong, summary, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Edit } from "./Edit.js";
import { Secret } from "./Secret.js";

/** A mystery's elements, Rewards, Key and notes. @param {{mystery: Mystery}} props */
export function Dossier({ mystery }) {
  const { isKeeper, send } = useTable();
  const { id, key, keeper_notes } = mystery;

  /** @param {string} kind @param {string | null} name @param {string} text */
  const words = (kind, name, text) =>
    p(span({ class: "tag" }, kind), " ", name && strong(name, " "), text);

  /** @param {Element} element */
  function elementLine(element) {
    const about = element.name || element.text;
    const reveal = () =>
      send("PATCH", `/mysteries/${id}/elements/${element.id}`, { revealed: true });
    return li(
      { key: element.id },
      words(t.elementKinds[element.kind], element.name, element.text),
      isKeeper &&
        !element.revealed &&
        !mystery.secret &&
        h(Action, { label: t.reveal, about, run: reveal }),
      isKeeper && h(Edit, { about, form: elementForm(id, element) }),
    );
  }

  /** @param {Reward} reward */
  const rewardLine = (reward) =>
    li(
      { key: reward.id },
      words(t.reward, reward.item, reward.text),
      isKeeper && h(Edit, { about: reward.text, form: rewardForm(id, reward) }),
    );

  /** @param {boolean} secret */
  const lines = (secret) => [
    ...mystery.elements.filter((each) => each.secret === secret).map(elementLine),
    ...mystery.rewards.filter((each) => each.secret === secret).map(rewardLine),
  ];

  const known = [
    ...lines(false),
    key && li(words(key.turned ? t.keyTurned : t.key, key.name, key.text)),
  ].filter(Boolean);
  const hidden = [...lines(true), keeper_notes && li(words(t.notes, null, keeper_notes))].filter(
    Boolean,
  );
  return div(
    { class: "stack" },
    hidden.length > 0 &&
      details(
        summary(h(Secret, {}), `${t.behindScreen} (${hidden.length})`),
        ul({ class: "lines secret" }, hidden),
      ),
    known.length > 0 && ul({ class: "lines" }, known),
  );
}
