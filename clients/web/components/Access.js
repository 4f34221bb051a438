/** @import {Invite, Member} from "degoya-api" */
import { h3, li, p, small, ul } from "../tags.js";
import { byId, useTable } from "../use-table.js";
import { useEffect, useState } from "../vendor/hooks.js";
import { h } from "../vendor/preact.js";
import { language, t } from "../words.js";
import { Action } from "./Action.js";
import { Dialog } from "./Dialog.js";

/** The links and devices that can reach the seats in the viewer's care. */
export function Access() {
  const { campaign, isKeeper, read, send, open } = useTable();
  const [invites, setInvites] = useState(/** @type {Invite[]} */ ([]));
  const [members, setMembers] = useState(/** @type {Member[]} */ ([]));

  async function load() {
    const seats = campaign.seats.filter(({ id }) => isKeeper || id === campaign.me.seat_id);
    const [live, ...lists] = await Promise.all([
      read("/invites"),
      ...seats.map(({ id }) => read(`/seats/${id}/members`)),
    ]);
    setInvites(live ?? []);
    setMembers(lists.flatMap((list) => list ?? []));
  }
  useEffect(() => void load(), []);

  /** @param {string} path @param {string} name @param {string} note @param {boolean} revocable */
  const line = (path, name, note, revocable) =>
    li(
      { key: path },
      p(name, " ", small(note)),
      revocable &&
        h(Action, {
          label: t.revoke,
          about: name,
          run: async () => (await send("DELETE", path)) && load(),
        }),
    );

  return h(
    Dialog,
    { title: t.access, onClose: () => open(null) },
    h3({ class: "osd" }, t.links),
    !invites.length && p({ class: "muted" }, t.none),
    ul(
      { class: "lines" },
      invites.map(({ id, role, seat_id, expires_at }) =>
        line(
          `/invites/${id}`,
          byId(campaign.seats, seat_id)?.name ?? t.roles[role],
          t.expires(new Date(expires_at)),
          true,
        ),
      ),
    ),
    h3({ class: "osd" }, t.devices),
    ul(
      { class: "lines" },
      members.map(({ id, seat_id, name, created_at, current }) =>
        line(
          `/seats/${seat_id}/members/${id}`,
          name,
          current ? t.thisDevice : new Date(created_at).toLocaleString(language),
          !current,
        ),
      ),
    ),
  );
}
