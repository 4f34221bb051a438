import { useEffect } from "preact/hooks";
import { NotifySwitch } from "../alerts/Alerts";
import { announce, canNotify, waitingAt } from "../alerts/notifications";
import { language } from "../lib/language";
import { route } from "../lib/route";
import type { SavedSeat } from "../lib/saved-seats";
import { linkTo } from "../lib/saved-seats";
import { useRead, useTicks } from "../lib/use-read";
import { Ago } from "../ui/Ago";
import { Unread } from "../unread/Unread";
import { Ident } from "./Ident";
import { StartCampaign } from "./StartCampaign";
import { useFreshSeats } from "./use-fresh-seats";
import { t } from "./words";

const LOOK_AGAIN_MS = 30_000;

export function Lobby() {
  const held = useFreshSeats();
  return (
    <Ident>
      {route().has("seat") && (
        <p class="warnings" role="alert">
          {t.seatNotHere}
        </p>
      )}
      {held.some(({ isUnreachable }) => isUnreachable) && (
        <p class="warnings" role="status">
          {t.offline}
        </p>
      )}
      {held.length > 0 && (
        <section class="stack">
          <h2 class="osd">{t.yourTables}</h2>
          <ul class="shelf">
            {held.map((seat) => (
              <li key={linkTo(seat)}>
                <a class="spine" href={linkTo(seat)}>
                  <strong>{seat.campaignName}</strong> <small>{seatLine(seat, held)}</small>
                </a>
                {seat.isGone ? <p class="awaits">{t.outOfReach}</p> : <Awaits seat={seat} />}
                {seat.mark && <Unread mark={seat.mark} />}
              </li>
            ))}
          </ul>
          {canNotify() && <NotifySwitch />}
        </section>
      )}
      {!held.length && <p>{t.whatThisIs}</p>}
      <StartCampaign />
      <p class="muted">{t.playersHint}</p>
      <p>
        <a href="#recover">{t.lostSeat}</a>
      </p>
    </Ident>
  );
}

/** What waits for a seat, and since when. */
function Awaits({ seat }: { seat: SavedSeat }) {
  const { value: prompts = [] } = useRead(
    () => waitingAt(seat),
    [useTicks(LOOK_AGAIN_MS), language],
  );
  useEffect(() => announce(seat, prompts, document.hasFocus()), [prompts]);
  if (!prompts.length) return null;
  const names = [...new Set(prompts.map(({ name }) => name))].join(", ");
  return (
    <p class="awaits">
      <strong>{`${t.forYou}: `}</strong>
      {`${names} · `}
      <Ago instant={prompts[0].opened_at} />
    </p>
  );
}

/** Tells seats apart, even where a campaign and its copy have one name. */
export function seatLine(
  { campaignId, campaignName, seatName, role }: SavedSeat,
  held: SavedSeat[],
) {
  const isTwin = held.some(
    (each) => each.campaignName === campaignName && each.campaignId !== campaignId,
  );
  return [seatName, t.roles[role], isTwin && campaignId.slice(-4)].filter(Boolean).join(" · ");
}
