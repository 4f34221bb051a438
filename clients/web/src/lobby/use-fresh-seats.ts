import type { ReadMark } from "degoya-api";
import type { SavedSeat } from "../lib/saved-seats";
import { linkTo, renameSeat, savedSeats } from "../lib/saved-seats";
import { useRead, useTicks } from "../lib/use-read";
import { connect, Problem } from "../server";

const LOOK_AGAIN_MS = 30_000;

interface News {
  link: string;
  isGone?: boolean;
  isUnreachable?: boolean;
  mark?: ReadMark;
}

/** Renames a saved seat, and says what is unread there or that its campaign is out of reach. */
async function readNews(seat: SavedSeat): Promise<News> {
  const link = linkTo(seat);
  const api = connect(seat.token, seat.campaignId);
  try {
    const [tables, own] = await Promise.all([
      api.request("GET", "/v1/campaigns", undefined, { tries: 1 }),
      api.request("GET", `/seats/${seat.seatId}`, undefined, { tries: 1 }),
    ]);
    const table = tables.find(({ id }) => id === seat.campaignId);
    renameSeat(seat, {
      campaignName: table?.name ?? seat.campaignName,
      seatName: own.label,
      role: own.role,
    });
    return { link, mark: table };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    // The person may have erased themselves on another device, and then nobody can say so here.
    if (![401, 404].includes(problem.status)) return { link, isUnreachable: problem.retryable };
    renameSeat(seat, { seatName: "" });
    return { link, isGone: true };
  }
}

/** The saved seats, with names that are read again, since one may have been erased meanwhile. */
export function useFreshSeats() {
  const { value: news = [] } = useRead(
    () => Promise.all(savedSeats().map(readNews)),
    [useTicks(LOOK_AGAIN_MS)],
  );
  return savedSeats().map((seat) => ({
    ...seat,
    ...news.find(({ link }) => link === linkTo(seat)),
  }));
}
