/** @import {Entry} from "degoya-api" */
import { button, div, p } from "../tags.js";
import { useState } from "../vendor/hooks.js";
import { t } from "../words.js";

/** @param {{entry: Entry}} props */
export function XCardAlert({ entry }) {
  const [seen, setSeen] = useState(false);
  if (seen) return null;
  return div(
    { class: "x-alert row spread", role: "alert" },
    p(entry.events.map((event) => event.text).join(" ")),
    button({ onClick: () => setSeen(true) }, t.understood),
  );
}
