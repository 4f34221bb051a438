import type { Invite, Member } from "degoya-api";
import { useEffect, useState } from "preact/hooks";
import { useTicks } from "../../lib/use-read";
import { useTable } from "../../table/use-table";

const LOOK_AGAIN_MS = 5000;

/** The live invites, and the devices of the seats in the viewer's care. Null until they are read. */
export function useDevices() {
  const { api, campaign, isKeeper } = useTable();
  const [found, setFound] = useState<{ invites: Invite[]; members: Member[] } | null>(null);
  const seats = campaign.seats.filter(({ id }) => isKeeper || id === campaign.me.seat_id);

  async function reload() {
    // A seat may be removed meanwhile, and then the lists are read again.
    const lists = await Promise.all([
      api.get("/invites"),
      ...seats.map(({ id }) => api.get(`/seats/${id}/members`)),
    ]).catch(() => null);
    if (!lists) return;
    const [invites, ...members] = lists;
    setFound({ invites, members: members.flat() });
  }
  useEffect(() => {
    setFound(null);
    reload();
  }, [seats.map(({ id }) => id).join()]);
  // Taking a seat's link adds nothing to the log, so an empty seat is watched.
  const ticks = useTicks(LOOK_AGAIN_MS);
  const empty = seats.filter(({ id }) => found?.members.every(({ seat_id }) => seat_id !== id));
  useEffect(() => void (empty.length && reload()), [ticks]);
  return { empty, found, reload };
}
