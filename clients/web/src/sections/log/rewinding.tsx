import type { Entry, Event } from "degoya-api";
import type { TableState } from "../../table/use-table";
import { confirmFirst } from "../../ui/confirm";
import { t } from "./words";

/** The server lists only the latest so many. */
const MOST_LISTED = 50;

/** Seats, settings, talk and safety belong to the table, and no undo touches them. */
const isOfTheTable = (event: Event) =>
  /^(seat_|campaign_|x_card|message_|note_|plain_dice_|theory_draft|words_erased|picture_|rules_reworded|character_handed_over)/.test(
    event.type,
  ) ||
  ("part" in event && event.part === "boundary");

export const canRewind = (entry: Entry) => !entry.undone && !entry.events.every(isOfTheTable);

const isPlay = (entry: Entry) => entry.undoes === null && !entry.events.every(isOfTheTable);

/** The loaded entries whose play stood at a version. Each undo skips what it took back. */
function standingAt(entries: Entry[], version: number) {
  const standing: Entry[] = [];
  for (const entry of [...entries].reverse()) {
    if (entry.version > version) continue;
    if (entry.undoes !== null) version = entry.undoes;
    else if (isPlay(entry)) standing.unshift(entry);
  }
  return standing;
}

/** Whether an entry is an undo that took play back, and not one that brought it back. */
export const isPlainUndo = (entries: Entry[], { undoes, version }: Entry) =>
  undoes !== null && standingAt(entries, version - 1).some((entry) => entry.version > undoes);

const wordsOf = ({ events }: Entry) => events.map(({ text }) => text).join(" ");

/**
 * Says what would go or come back, and then goes back. If more is played while that is read, it asks again.
 * @param to_version The version to go back to.
 */
export async function rewind({ entries, read, send }: TableState, to_version: number) {
  let agreed: string | undefined;
  for (;;) {
    const preview = await read("/undo", { to_version });
    if (!preview) return;
    to_version = preview.to_version;
    const ids = preview.rewound.map(({ id }) => id).join();
    if (ids === agreed) return send("POST", "/undo", { to_version });
    const lost = preview.rewound.map(wordsOf);
    if (preview.rewound.length >= MOST_LISTED) lost.unshift(t.andEarlier);
    const back = standingAt(entries, to_version)
      .filter(({ undone }) => undone)
      .map(wordsOf);
    const asking =
      back.length && !lost.length
        ? { title: t.redo, text: t.redoHint, list: back, yes: t.bringBack }
        : {
            title: t.undo,
            text: lost.length ? t.rewindHint : preview.text,
            list: [...lost, ...back.map(t.comesBack)],
            yes: t.takeBack,
            danger: true,
          };
    if (!(await confirmFirst(asking))) return;
    agreed = ids;
  }
}
