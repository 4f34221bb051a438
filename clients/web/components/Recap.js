import { option, select } from "../tags.js";
import { useTable } from "../use-table.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Copyable } from "./Copyable.js";
import { Dialog } from "./Dialog.js";

export function Recap() {
  const { campaign, read, open } = useTable();
  const [session, setSession] = useState(String(campaign.clock.session));
  const [text, setText] = useState("");
  useEffect(() => {
    let wanted = true;
    read("/recap", { session: session || undefined }).then(
      (recap) => wanted && setText(recap?.markdown ?? ""),
    );
    return () => void (wanted = false);
  }, [session]);

  const sessions = Array.from(
    { length: campaign.clock.session },
    (_, back) => campaign.clock.session - back,
  );
  return h(
    Dialog,
    { title: t.recap, onClose: () => open(null) },
    select(
      {
        "aria-label": t.recapOf,
        value: session,
        onChange: (event) => setSession(event.currentTarget.value),
      },
      sessions.map((number) => option({ value: String(number) }, t.session(number))),
      option({ value: "" }, t.wholeCampaign),
    ),
    h(Copyable, { label: t.recap, text, rows: 14, hint: t.recapHint }),
  );
}
