/** @import {Pass} from "../passes.js" */
import { dropPass } from "../passes.js";
import { button, p } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Dialog } from "./Dialog.js";

/** @param {{pass: Pass}} props */
export function Forget({ pass }) {
  const { open } = useTable();
  function forget() {
    dropPass(pass);
    location.replace("#");
  }
  return h(
    Dialog,
    { title: t.forget, onClose: () => open(null) },
    p(t.forgetHint),
    button({ class: "danger", onClick: forget }, t.forgetIt),
  );
}
