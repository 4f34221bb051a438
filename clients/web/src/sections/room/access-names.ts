import type { Access, Campaign, Invite } from "degoya-api";
import { language } from "../../lib/language";
import { byId } from "../../table/use-table";
import { t } from "./access-words";

/** Links of one kind are told apart by when they were made. */
const dated = (name: string, { created_at }: Access | Invite) =>
  created_at
    ? t.madeAt(
        name,
        new Date(created_at).toLocaleString(language, { dateStyle: "medium", timeStyle: "medium" }),
      )
    : name;

export function inviteName(campaign: Campaign, invite: Access | Invite) {
  const seat = invite.seat_id && (byId(campaign.seats, invite.seat_id)?.label ?? "…");
  const name = seat ? t.linkToSeat(seat) : t.linkForRole(t.roles[invite.role ?? "player"]);
  return dated(name, invite);
}

function plainName(campaign: Campaign, item: Access) {
  const seat = byId(campaign.seats, item.seat_id);
  switch (item.kind) {
    case "device":
      return item.name || t.unnamedDevice;
    case "recovery_code":
      return t.recoveryLink;
    case "device_link":
      return dated(t.deviceLink, item);
    case "invite":
      return inviteName(campaign, item);
    case "webhook":
      return t.webhook(item.name);
    case "member":
      if (!seat || seat.id === campaign.me.seat_id) return item.name;
      return `${item.name === seat.name ? seat.label : t.memberAt(item.name, seat.label)} · ${t.roles[seat.role]}`;
    case "promotion":
      return t.promotion(item.name);
    default:
      return item.name || t.unnamedPlugin;
  }
}

/** What the list and its confirmations call one item. */
export function accessName(campaign: Campaign, item: Access) {
  const isElsewhere = item.campaign_id && item.campaign_id !== campaign.id;
  return plainName(campaign, item) + (isElsewhere ? ` (${t.elsewhere})` : "");
}
