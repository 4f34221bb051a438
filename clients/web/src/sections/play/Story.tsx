import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { attempt } from "../../ui/attempt";
import { Stamp } from "../../ui/Stamp";
import { UnreadLine } from "../../unread/Unread";
import { useUnread } from "../../unread/use-unread";
import { InviteButton } from "../room/InviteButton";
import { NewcomersRecoveryOffer, RecoveryOffer } from "../room/Recovery";
import { Beat } from "./Beat";
import { threadsOf } from "./threads";
import { t } from "./words";

/** The evening so far, oldest first, opened at the first unread thing and otherwise held at its end. */
export function Story() {
  const { campaign, isKeeper, entries, hasEarlier, loadEarlier } = useTable();
  const ref = useRef<HTMLDivElement>(null);
  const { threads, first } = useUnread(ref, threadsOf(entries));
  const told = threads.flatMap(({ passages }) => passages);
  const newest = told.at(-1)?.entry.id;
  // The newest entry at the moment when the reader scrolled back.
  const [leftAt, setLeftAt] = useState<string | undefined>(undefined);
  const toEnd = () => ref.current?.scrollTo({ top: 0 });

  // The list is reversed in its box, so 0 is its end and the browser holds it there.
  const onScroll = () =>
    setLeftAt((old) => ((ref.current?.scrollTop ?? 0) < -80 ? (old ?? newest) : undefined));
  const isOwn = told.at(-1)?.entry.seat_id === campaign.me.seat_id;
  useLayoutEffect(() => void ((isOwn || !leftAt) && toEnd()), [newest]);

  return (
    <div class="story-frame">
      <h2 class="unseen">{t.story}</h2>
      <div
        ref={ref}
        class="story"
        role="group"
        aria-label={t.story}
        tabIndex={0}
        onScroll={onScroll}
      >
        <div class="beats">
          {hasEarlier && (
            <Action label={t.earlier} class="quiet" run={() => attempt(loadEarlier)} />
          )}
          {threads.map(({ id, isRoll, passages }) => (
            <div key={id} data-thread={id} class={`beat ${isRoll ? "thread" : ""}`}>
              {passages.map((passage) => (
                <Fragment key={passage.entry.id}>
                  {passage === first && <UnreadLine />}
                  <Stamp
                    at={passage.entry.at}
                    after={
                      passage === first ? undefined : told[told.indexOf(passage) - 1]?.entry.at
                    }
                  />
                  <Beat {...passage} />
                </Fragment>
              ))}
            </div>
          ))}
          <NewcomersRecoveryOffer />
          {isKeeper && campaign.seats.length === 1 && (
            <div class="card stack tight">
              <h2>{t.emptyRoom}</h2>
              <p class="muted">{t.emptyRoomHint}</p>
              <InviteButton label={t.invitePlayers} class="primary" body={{ role: "player" }} />
              <RecoveryOffer />
            </div>
          )}
        </div>
      </div>
      {leftAt && (
        <button class={`chip to-end ${leftAt === newest ? "" : "primary"}`} onClick={toEnd}>
          {leftAt === newest ? t.toNow : t.somethingNew}
        </button>
      )}
    </div>
  );
}
