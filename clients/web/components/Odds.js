/** @import {MoveOdds, Tier} from "degoya-api" */
import { campaignPath } from "../api.js";
import { div, li, p, span, strong, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { language, signed, t } from "../words.js";

/** @param {number} chance */
const percent = (chance) =>
  chance.toLocaleString(language, {
    style: "percent",
    maximumFractionDigits: chance < 0.01 || chance > 0.99 ? 1 : 0,
  });

/** The server's odds for a roll. @param {{query: Record<string, string | number | boolean | null | undefined>}} props */
export function Odds({ query }) {
  const { api, campaign, rules } = useTable();
  const [odds, setOdds] = useState(/** @type {MoveOdds | null} */ (null));
  useEffect(() => {
    let wanted = true;
    const given = Object.fromEntries(
      Object.entries(query).map(([name, value]) => [name, value ?? undefined]),
    );
    api
      .get(campaignPath(campaign.id, "/odds"), given)
      .catch(() => null)
      .then((answer) => wanted && setOdds(answer));
    return () => void (wanted = false);
  }, [JSON.stringify(query), campaign.version]);
  if (!odds) return null;

  const tiers = rules.tiers.map(({ id, text }) => ({
    id,
    text,
    chance: odds[/** @type {Tier} */ (id)],
  }));
  const mode = odds.mode === "normal" ? "" : ` · ${t.modes[odds.mode]}`;
  return div(
    { class: "odds stack tight" },
    p(
      { class: "row spread", role: "status" },
      span(strong(percent(odds.hit)), " ", t.toHit),
      span({ class: "osd" }, `${t.dice} ${signed(odds.modifier)}${mode}`),
    ),
    div(
      { class: "bar", "aria-hidden": true },
      tiers.map(({ id, chance }) => span({ class: `tier-${id}`, style: { flexGrow: chance } })),
    ),
    ul(
      tiers.map(({ id, text, chance }) =>
        li({ class: `tier-${id}` }, `${text} ${percent(chance)}`),
      ),
    ),
  );
}
