/** @import {Rule} from "degoya-api" */
import { wordingForm } from "../editors/table.js";
import { dd, details, div, dl, dt, li, p, summary, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Dialog } from "./Dialog.js";
import { Edit } from "./Edit.js";
import { Outcomes } from "./Outcomes.js";

export function RulesHelp() {
  const { rules, isKeeper, open } = useTable();
  /** @param {Rule[]} list */
  const terms = (list) =>
    dl(
      { class: "stack tight" },
      list.map(({ name, text }) => div(dt(name), dd(text))),
    );
  return h(
    Dialog,
    { title: t.rules, onClose: () => open(null) },
    rules.moves.map(({ name, text, outcomes }) =>
      details(summary(name), p(text), h(Outcomes, { outcomes })),
    ),
    rules.phases.map(({ name, text, steps }) => details(summary(name), p(text), terms(steps))),
    details(summary(t.abilities), terms(rules.abilities)),
    isKeeper &&
      details(
        summary(t.ownWording),
        ul(
          { class: "lines" },
          rules.wording.map((wording) =>
            li(
              { key: wording.id },
              p(wording.text),
              h(Edit, { about: wording.text, form: wordingForm(wording) }),
            ),
          ),
        ),
      ),
  );
}
