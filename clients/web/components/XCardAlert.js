import { button, div, p } from "../tags.js";
import { TableContext } from "../use-table.js";
import { useContext } from "../vendor/hooks.js";
import { t } from "../words.js";

/** It shows under the clock and, since a dialog hides that, in any dialog too. */
export function XCardAlert() {
  const xCard = useContext(TableContext)?.xCard;
  if (!xCard) return null;
  return div(
    { class: "x-alert row spread", role: "alert" },
    p(xCard.text),
    button({ onClick: xCard.heed }, t.understood),
  );
}
