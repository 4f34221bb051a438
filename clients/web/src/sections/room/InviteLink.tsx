import type { NewInvite } from "degoya-api";
import { inviteLink } from "../../server";
import { useTable } from "../../table/use-table";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import { t } from "./words";

export function InviteLink({ title, invite }: { title: string; invite: NewInvite }) {
  const { open } = useTable();
  const text = inviteLink(invite.code);
  const seatHint = invite.adds_device ? t.deviceLinkHint : t.seatLinkHint;
  const hint = `${invite.seat_id ? seatHint : t.linkHint} ${t.expires(new Date(invite.expires_at))}`;
  return (
    <Dialog title={title} onClose={() => open(null)}>
      <Copyable label={t.link} text={text} hint={hint} rows={2} />
    </Dialog>
  );
}
