/** @import {Pass} from "../passes.js" */
import { campaignPath } from "../api.js";
import {
  boundaryForm,
  deleteForm,
  endSessionForm,
  jumpForm,
  settingsForm,
} from "../editors/table.js";
import { download } from "../files.js";
import { div, h2, li, p, section, span, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Edit } from "./Edit.js";
import { Forget } from "./Forget.js";
import { Language } from "./Language.js";
import { Recap } from "./Recap.js";
import { RulesHelp } from "./RulesHelp.js";
import { Seats } from "./Seats.js";

/** Everything about the table that is not play. @param {{pass: Pass}} props */
export function Room({ pass }) {
  const table = useTable();
  const { api, attempt, campaign, isKeeper, open } = table;

  async function exportAll() {
    const file = await attempt(() =>
      api.text("GET", campaignPath(campaign.id, "/export"), undefined, { timeoutMs: 600_000 }),
    );
    if (file) download(`${campaign.name}.degoya.json`, file, "application/json");
  }

  return div(
    { class: "stack wide" },
    h(Seats, {}),
    section(
      { class: "card stack" },
      h2(t.boundaries),
      p({ class: "muted" }, t.boundariesHint),
      ul(
        { class: "lines" },
        campaign.boundaries.map((boundary) =>
          li(
            { key: boundary.id },
            p(span({ class: "tag" }, t.boundaryKinds[boundary.kind]), " ", boundary.text),
            isKeeper && h(Edit, { about: boundary.text, form: boundaryForm(boundary) }),
          ),
        ),
      ),
      div({ class: "row" }, h(Edit, { label: t.addBoundary, form: boundaryForm() })),
    ),
    section(
      { class: "card stack" },
      h2(t.campaign),
      div(
        { class: "row" },
        h(Action, { label: t.recap, run: () => open(h(Recap, {})) }),
        h(Action, { label: t.rules, run: () => open(h(RulesHelp, {})) }),
        isKeeper && [
          h(Edit, { label: t.settings, form: settingsForm(campaign) }),
          h(Edit, { label: t.endSession, form: endSessionForm() }),
          h(Edit, { label: t.jump, form: jumpForm(table) }),
          h(Action, { label: t.exportAll, run: exportAll }),
          h(Edit, { label: t.deleteCampaign, class: "small danger", form: deleteForm() }),
        ],
      ),
    ),
    section(
      { class: "card stack" },
      h2(t.thisDevice),
      div(
        { class: "row spread" },
        h(Language, {}),
        h(Action, { label: t.forget, class: "quiet", run: () => open(h(Forget, { pass })) }),
      ),
    ),
  );
}
