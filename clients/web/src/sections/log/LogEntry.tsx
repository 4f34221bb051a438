import type { Entry, Event } from "degoya-api";
import { language } from "../../lib/language";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Secret } from "../../ui/Secret";
import { Sentence } from "../../ui/Sentence";
import { dayName } from "../../ui/Stamp";
import { isEcho } from "../play/story-events";
import { EraseEntry } from "./erasing";
import { canRewind, isPlainUndo, rewind } from "./rewinding";
import { t } from "./words";

const lookOf = (event: Event) =>
  `event-${event.type} ${"roll" in event ? `tier-${event.roll.tier}` : ""}`;

const isTalk = ({ type }: Event) => /^(message_|note_|plain_dice_)/.test(type);

interface LogEntryProps {
  entry: Entry;
  isErasing: boolean;
  showsDay: boolean;
}

export function LogEntry({ entry, isErasing, showsDay }: LogEntryProps) {
  const table = useTable();
  const at = new Date(entry.at);
  const stamp = [at.getHours(), at.getMinutes()]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
  return (
    <li class={entry.undone ? "undone" : ""}>
      <time dateTime={entry.at} title={at.toLocaleString(language)}>
        {stamp}
      </time>
      <div>
        {showsDay && <span class="osd">{dayName(entry.at)}</span>}
        {entry.undone && <span class="tag">{t.undone}</span>}
        {entry.events
          .filter((event) => !isEcho(event, entry.events))
          .map((event) => (
            <p class={lookOf(event)}>
              {event.secret &&
                (isTalk(event) ? <span class="tag secret-tag">{t.private}</span> : <Secret />)}
              <Sentence text={event.text} />
            </p>
          ))}
      </div>
      {isErasing && <EraseEntry entry={entry} />}
      {!isErasing && table.isKeeper && canRewind(entry) && (
        <Action
          label={isPlainUndo(table.entries, entry) ? t.bringBack : t.rewind}
          about={t.rewindTo(entry.version)}
          class="quiet tool"
          run={() => rewind(table, entry.version - 1)}
        />
      )}
    </li>
  );
}
