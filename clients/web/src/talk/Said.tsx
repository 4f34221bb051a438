import type { MessageSent, PlainDiceRolled } from "degoya-api";
import { Speech } from "./Speech";
import { t } from "./words";

/** Speech in character reads as story, and the rest as an aside. */
export function Said({ event: { seat, speaker, words, to_seats } }: { event: MessageSent }) {
  const isWhisper = to_seats.length > 0;
  return (
    <div class={`said ${isWhisper ? "whisper" : ""}`}>
      {isWhisper && <p class="speaker">{t.whisperTo(to_seats.join(", "))}</p>}
      {speaker ? (
        <Speech who={speaker} what={seat} words={words} />
      ) : (
        <p class="chat">
          <strong>
            <bdi>{seat}</bdi>
          </strong>{" "}
          {words}
        </p>
      )}
    </div>
  );
}

interface PlainDiceProps {
  event: PlainDiceRolled;
}

export function PlainDice({
  event: { seat, expression, dice, total, comment, secret, text },
}: PlainDiceProps) {
  return (
    <div class={`thrown plain ${secret ? "whisper" : ""}`} role="group" aria-label={text}>
      <p class="speaker">
        <strong>
          <bdi>{seat}</bdi>
        </strong>
        {` · ${expression}`}
        {secret && ` · ${t.inSecret}`}
      </p>
      {comment && <p class="chat">{comment}</p>}
      <div class="roll">
        {dice.map(({ sides, face, kept, subtracted }) => (
          <span
            class={`die ${sides === 6 && !subtracted ? `face-${face}` : "numbered"} ${kept ? "" : "dropped"}`}
            role="img"
            aria-label={kept ? String(face) : t.dropped(face)}
          >
            {(sides !== 6 || subtracted) && `${subtracted ? "−" : ""}${face}`}
          </span>
        ))}
        <strong class="total">{total}</strong>
      </div>
    </div>
  );
}
