/** @import {Api} from "../api.js" */
/** @import {Pass} from "../passes.js" */
import { campaignPath } from "../api.js";
import { dropPass } from "../passes.js";
import { a, button, div, h2, p } from "../tags.js";
import { useAttempt } from "../use-attempt.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Ident } from "./Ident.js";

/** The seat is lost, or the campaign deleted. @param {{api: Api, pass: Pass}} props */
export function OffAir({ api, pass }) {
  const { attempt, refusals } = useAttempt(false);
  const restore = async () =>
    (await attempt(() => api.post(campaignPath(pass.campaignId, "/restore")))) && location.reload();
  return h(
    Ident,
    {},
    div(
      { class: "card stack", role: "alert" },
      h2(t.offAir),
      p(t.offAirHint(pass.campaignName)),
      div(
        { class: "row" },
        pass.role === "keeper" && button({ onClick: restore }, t.restore),
        a({ href: "#", onClick: () => dropPass(pass) }, t.forget),
      ),
    ),
    refusals,
  );
}
