/** @import {CreateInviteInput, NewInvite} from "degoya-api" */
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Action } from "./Action.js";
import { Copyable } from "./Copyable.js";
import { Dialog } from "./Dialog.js";

/** @param {{label: string, body: CreateInviteInput, about?: string, class?: string}} props */
export function InviteButton({ body, ...button }) {
  const { send, open } = useTable();
  async function run() {
    /** @type {NewInvite | null} */
    const invite = await send("POST", "/invites", body);
    if (!invite) return;
    const text = `${location.origin}${location.pathname}#invite=${encodeURIComponent(invite.code)}`;
    const hint = `${body.seat_id ? t.seatLinkHint : t.linkHint} ${t.expires(new Date(invite.expires_at))}`;
    open(
      h(
        Dialog,
        { title: button.label, onClose: () => open(null) },
        h(Copyable, { label: t.link, text, hint, rows: 2 }),
      ),
    );
  }
  return h(Action, { ...button, run });
}
