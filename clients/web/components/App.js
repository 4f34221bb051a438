import { passes } from "../passes.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { language } from "../words.js";
import { Join } from "./Join.js";
import { Lobby } from "./Lobby.js";
import { Table } from "./Table.js";

export function App() {
  const [, redraw] = useState({});
  useEffect(() => {
    addEventListener("hashchange", () => redraw({}));
    addEventListener("languagechange", () => redraw({}));
  }, []);
  document.documentElement.lang = language;

  const asked = new URLSearchParams(location.hash.slice(1));
  const code = asked.get("invite");
  const pass = passes().find((each) => each.seatId === asked.get("seat"));
  if (code) return h(Join, { key: code, code });
  return pass ? h(Table, { key: pass.token, pass }) : h(Lobby, {});
}
