/** @import {Problem} from "../api.js" */
import { button, div, li, p, ul } from "../tags.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Dialog } from "./Dialog.js";

/** @param {{problem: Problem, mayForce: boolean, reply: (again: boolean) => void}} props */
export function Refusal({ problem, mayForce, reply }) {
  const canForce = mayForce && problem.overridable;
  const unsaid = problem.errors.filter(({ message }) => !problem.detail.includes(message));
  return h(
    Dialog,
    { title: problem.passing ? t.noSignal : t.refused, urgent: true, onClose: () => reply(false) },
    p(problem.code === "unreachable" ? t.unreachable : problem.detail),
    unsaid.length > 0 && ul(unsaid.map(({ field, message }) => li(`${field}: ${message}`))),
    canForce && p({ class: "muted" }, t.forceHint),
    div(
      { class: "row" },
      button({ onClick: () => reply(false) }, t.leaveIt),
      canForce && button({ class: "danger", onClick: () => reply(true) }, t.force),
      problem.passing && button({ class: "primary", onClick: () => reply(true) }, t.tryAgain),
    ),
  );
}
