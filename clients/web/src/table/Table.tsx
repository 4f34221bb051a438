import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { announce } from "../alerts/notifications";
import { language } from "../lib/language";
import { setNouns } from "../lib/nouns";
import { go, route } from "../lib/route";
import type { SavedSeat } from "../lib/saved-seats";
import { linkTo, refreshSeat, seatIn, seatInAddress } from "../lib/saved-seats";
import { useRead } from "../lib/use-read";
import { Ident } from "../lobby/Ident";
import { OffAir } from "../lobby/OffAir";
import { useNotes } from "../notes/use-notes";
import { usePictures } from "../pictures/use-pictures";
import { connect } from "../server";
import { attempt } from "../ui/attempt";
import { Editor } from "../ui/Editor";
import { Overlays } from "../ui/Overlays";
import { useMissed } from "../unread/use-missed";
import { Announcer } from "./Announcer";
import { ClockBar } from "./ClockBar";
import { SECTIONS } from "./sections";
import { sender } from "./sending";
import { Tabs } from "./Tabs";
import { useCampaign } from "./use-campaign";
import type { TableState } from "./use-table";
import { byId, ownPrompts, TableContext } from "./use-table";
import { t } from "./words";
import { XCardAlert, xCardForm } from "./XCardAlert";

const WIDE = matchMedia("(min-width: 52rem)");

/** A campaign's page: the clock, the sections and their dialogs. */
export function Table({ seat }: { seat: SavedSeat }) {
  const { token, campaignId } = seat;
  const [tuning, retune] = useState({});
  const api = useMemo(() => connect(token, campaignId), [token, language, tuning]);
  const { campaign, rules, live, ended, catchUp, ...log } = useCampaign(api);
  const notes = useNotes(api, campaignId, log.entries);
  const recovery = useRead(() => api.get("/v1/me/recovery"), [api]);
  const missed = useMissed(api, !ended);
  const pictures = usePictures(api, campaign, log.entries);
  const [dialog, setDialog] = useState<VNode | null>(null);
  const visited = useRef(new Set(["play"])).current;

  const [isWide, setWide] = useState(WIDE.matches);
  useEffect(() => {
    WIDE.onchange = () => setWide(WIDE.matches);
  }, []);

  const fresh = campaign && !ended ? seatIn(token, campaign) : null;
  useEffect(() => void (fresh && refreshSeat(fresh)), [JSON.stringify(fresh)]);
  useEffect(() => void (ended && setDialog(null)), [ended]);
  const owed = campaign ? ownPrompts(campaign) : [];
  useEffect(
    () => announce(fresh ?? seat, owed, document.hasFocus()),
    [owed.map(({ id }) => id).join()],
  );

  if (ended)
    return (
      <OffAir api={api} seat={seatInAddress() ?? seat} ended={ended} onBack={() => retune({})} />
    );
  if (!campaign || !rules)
    return (
      <Ident>
        <div class="stack" role="status">
          <p class="osd">{live ? t.tuning : t.reconnecting}</p>
          {!live && <p>{t.opensLater}</p>}
        </div>
      </Ident>
    );

  setNouns(rules.nouns);
  document.documentElement.dataset.game = campaign.ruleset;

  const isKeeper = campaign.me.role === "keeper";
  const sections = SECTIONS.filter(({ keepersOnly }) => isKeeper || !keepersOnly);
  const asked = byId(sections, route().get("section"))?.id ?? "play";
  // A wide screen always shows Play, with another section beside it.
  const current = isWide && asked === "play" ? "board" : asked;
  const inSight = isWide ? ["play", current] : [current];
  visited.add(current);

  // A slow answer must not close or replace a dialog that was opened after its request.
  const open: TableState["open"] = (next) => setDialog((now) => (now === dialog ? next : now));

  const table: TableState = {
    ...log,
    campaign,
    rules,
    notes,
    pictures,
    recovery,
    missed,
    isKeeper,
    seat,
    api,
    open,
    show: (id) => inSight.includes(id) || go(linkTo(seat, id)),
    edit: (form) => open(<Editor key={form.path + form.title} {...form} />),
    offerXCard: () => table.edit(xCardForm()),
    read: (path, query) => attempt(() => api.get(path, query)),
    send: sender(api, isKeeper, catchUp),
  };

  document.title = `${owed.length ? `(${owed.length}) ` : ""}${campaign.name} · Degoya`;

  return (
    <TableContext.Provider value={table}>
      <div class={`table phase-${campaign.clock.phase}`} data-version={campaign.version}>
        <ClockBar live={live} />
        <Tabs sections={sections.slice(isWide ? 1 : 0)} inSight={inSight} />
        <main>
          {/* A section stays on the page once visited, and so keeps its place and its search. */}
          {sections
            .filter(({ id }) => visited.has(id))
            .map(({ id, View }) => (
              <section
                key={id}
                class={`panel panel-${id}`}
                hidden={!inSight.includes(id)}
                aria-label={t.tabs[id]}
                tabIndex={id === "play" ? -1 : 0}
              >
                <View />
              </section>
            ))}
          <Announcer />
        </main>
        {dialog}
        <Overlays />
        <XCardAlert />
      </div>
    </TableContext.Provider>
  );
}
