/** @import {Tab} from "../use-table.js" */
import { button, nav, span } from "../tags.js";
import { useTable } from "../use-table.js";
import { t } from "../words.js";

/** @type {Tab[]} */
const TABS = ["play", "board", "sheets", "log", "prep", "table"];

/** @param {{tab: Tab, owed: number}} props */
export function Tabs({ tab, owed }) {
  const { isKeeper, show } = useTable();
  return nav(
    { class: "tabs", "aria-label": t.channels },
    TABS.filter((id) => isKeeper || id !== "prep").map((id) =>
      button(
        { key: id, class: `tab-${id}`, "aria-current": id === tab, onClick: () => show(id) },
        t.tabs[id],
        id === "play" &&
          owed > 0 &&
          span({ class: "count" }, span({ class: "unseen" }, ` ${t.forYou}: `), owed),
      ),
    ),
  );
}
