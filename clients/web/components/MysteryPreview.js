/** @import {Clue, Mystery} from "degoya-api" */
import { div, h3, h4, li, p, section, ul } from "../tags.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Warnings } from "./Warnings.js";

/** What the server made of a pasted mystery. @param {{result: Mystery, clues: Clue[], warnings: string[]}} props */
export function MysteryPreview({ result, clues, warnings }) {
  /** @param {string} heading @param {(string | null | undefined)[][]} lines */
  const part = (heading, lines) =>
    lines.length > 0 &&
    div(
      h4({ class: "osd" }, `${heading} (${lines.length})`),
      ul(lines.map((words) => li(words.filter(Boolean).join(" — ")))),
    );
  return section(
    { class: "card secret stack", "aria-label": t.preview },
    h3(result.title),
    h(Warnings, { warnings }),
    p({ class: "quote" }, result.intro),
    part(
      t.questions,
      result.questions.map((each) => [
        each.text,
        `${t.complexity} ${each.complexity}`,
        each.opportunity,
      ]),
    ),
    part(
      t.clues,
      clues.map((each) => [each.text]),
    ),
    part(
      t.elements,
      result.elements.map((each) => [t.elementKinds[each.kind], each.name, each.text]),
    ),
    part(
      t.rewards,
      result.rewards.map((each) => [each.text, each.item]),
    ),
    part(t.key, result.key ? [[result.key.name, result.key.text]] : []),
    part(t.notes, result.keeper_notes ? [[result.keeper_notes]] : []),
  );
}
