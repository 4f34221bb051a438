import { xCardForm } from "../editors/table.js";
import { a, div, h1, li, ol, p, span } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Edit } from "./Edit.js";
import { XCardAlert } from "./XCardAlert.js";

/** What is always in sight. @param {{live: boolean}} props */
export function ClockBar({ live }) {
  const { campaign, rules, isKeeper, send } = useTable();
  const { clock } = campaign;
  const advance = () => send("POST", "/phase/advance", { from_step: clock.step });
  return h(
    "header",
    { class: "clock" },
    div(
      { class: "station" },
      a({ class: "brand", href: "#", title: t.toLobby }, "Degoya"),
      h1(campaign.name),
      p(
        { class: `signal osd ${live ? "live" : "lost"}`, role: "status" },
        live ? t.live : t.reconnecting,
      ),
    ),
    div(
      { class: "time" },
      div(
        { class: "row" },
        span({ class: "day" }, t.day(clock.day)),
        ol(
          { class: "phases" },
          rules.phases.map(({ id, name }) =>
            li({ "aria-current": id === clock.phase && "step" }, name),
          ),
        ),
        span({ class: "osd session" }, t.session(clock.session)),
      ),
      p({ class: "waiting", role: "status" }, clock.waiting_for),
    ),
    isKeeper &&
      div(
        { class: "row deck" },
        h(Action, {
          label: t.undo,
          class: "rewind",
          can: campaign.can_undo,
          run: () => send("POST", "/undo", {}),
        }),
        h(Action, {
          label: t.advance,
          class: "primary forward",
          can: clock.can_advance,
          run: advance,
        }),
      ),
    h(Edit, { label: t.xCard, class: "x-card", form: xCardForm() }),
    h(XCardAlert, {}),
  );
}
