import { narratorForm } from "../editors/board.js";
import { div, h2, li, ol, p, section, span, strong, ul } from "../tags.js";
import { byId, nameOf, useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Edit } from "./Edit.js";

/** The television: the playing tape, or else a card that says what this step is for. */
export function Screen() {
  const { campaign, rules, isKeeper } = useTable();
  const { clock } = campaign;
  const tape = byId(campaign.tapes, clock.tape_id);
  if (!tape) {
    const step = byId(byId(rules.phases, clock.phase)?.steps ?? [], clock.step);
    return div({ class: "bumper" }, h2(clock.step_name), p(step?.text));
  }

  /** @param {string[]} ids @param {string} look @param {string} heading */
  const cast = (ids, look, heading) =>
    ids.length > 0 &&
    div(
      { class: "row" },
      span({ class: "osd" }, heading),
      ul(
        { class: "chips" },
        ids.map((id) => li({ class: look }, nameOf(campaign, id))),
      ),
    );

  const now = clock.fragment ?? 0;
  return section(
    { class: "screen stack", "aria-label": t.tape },
    p(
      { class: "osd row spread" },
      span({ class: "playing" }, t.tapeStatuses.playing),
      span(now > 0 && `${now} / ${tape.fragments.length}`),
    ),
    h2(tape.title),
    tape.intro && p({ class: "intro" }, tape.intro),
    ol(
      { class: "fragments" },
      tape.fragments.map((text, at) =>
        li(
          { "aria-current": at + 1 === now && "step" },
          strong(nameOf(campaign, tape.narrator_ids[at])),
          " ",
          isKeeper &&
            at + 1 >= now &&
            tape.narrator_ids.length > 0 &&
            h(Edit, { about: t.narrator(at + 1), form: narratorForm(campaign, tape, at + 1) }),
          at + 1 <= now && span(text),
        ),
      ),
    ),
    cast(clock.spotlight, "lit", t.spotlight),
    cast(
      clock.spotlight_owed.filter((id) => !clock.spotlight.includes(id)),
      "",
      t.spotlightOwed,
    ),
  );
}
