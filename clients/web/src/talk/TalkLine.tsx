import type { Campaign } from "degoya-api";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { useSaved } from "../lib/use-saved";
import { byId, ownPrompts, playable, useTable } from "../table/use-table";
import { Action } from "../ui/Action";
import { confirmFirst } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { FieldProblem, Form } from "../ui/Form";
import { named } from "../ui/form-parts";
import { TextBox } from "../ui/TextBox";
import { plainDiceForm } from "./plain-dice";
import type { Line } from "./slash";
import { readLine } from "./slash";
import { t } from "./words";

/** `characterId` may also name one of the Keeper's Side Characters. */
export type Voice = { characterId: string; seatIds: string[] };

const sideCharacters = ({ me, mysteries }: Campaign) =>
  mysteries
    .flatMap(({ elements }) => (me.role === "keeper" ? elements : []))
    .filter(({ kind, name, secret }) => !secret && name && !["location", "moment"].includes(kind));

/** The line under the story. On a short screen it gives way to a prompt, until it is asked for. */
export function TalkLine() {
  const { campaign, isKeeper, send } = useTable();
  const ref = useRef<HTMLDivElement>(null);
  const [text, setText] = useSaved("talk.text", "");
  const [voice, setVoice] = useSaved<Voice>("talk.voice", { characterId: "", seatIds: [] });
  const [isChoosing, setChoosing] = useState(false);
  const [isAstray, setAstray] = useState(false);
  const [askedAt, askAt] = useState<string | null>(null);
  const prompts = ownPrompts(campaign)
    .map(({ id }) => id)
    .join();
  // A line that has the focus when a prompt comes stays open even after it loses the focus. If it
  // closed then, the prompt would move under the finger that is pressing it.
  const isFocused = useMemo(() => Boolean(ref.current?.querySelector("form :focus")), [prompts]);
  const isAskedFor = askedAt === prompts;
  useEffect(
    () => void (isAskedFor && ref.current?.querySelector("textarea")?.focus()),
    [isAskedFor],
  );
  if (campaign.me.role === "spectator") return null;

  const character = byId(playable(campaign), voice.characterId);
  const element = byId(sideCharacters(campaign), voice.characterId);
  const speaker =
    element?.name ?? (character ?? byId(campaign.seats, campaign.me.seat_id))?.label ?? "";
  // A seat that has left stays on the list, so that a whisper to it is refused and never said aloud.
  const hearers = voice.seatIds.map((id) => byId(campaign.seats, id)?.label ?? t.goneSeat);

  async function sendLine(line: Line) {
    if (line.kind === "roll") return send("POST", "/rolls", { expression: line.expression });
    const seatIds = line.kind === "whisper" ? line.seatIds : voice.seatIds;
    if (line.kind === "whisper" && !(seatIds.length && line.text)) return setAstray(true);
    const title = hearers.length ? t.whisperTo(hearers.join(", ")) : t.unknownSlash;
    const doubt = { title, quote: line.text, text: t.unknownSlashHint, yes: t.send };
    if (line.kind === "unknown" && !(await confirmFirst(doubt))) return;
    return send("POST", "/messages", {
      text: line.text,
      character_id: character?.id,
      element_id: element?.id,
      to_seat_ids: seatIds.length ? seatIds : undefined,
    });
  }

  async function say() {
    setAstray(false);
    const said = text.trim() && (await sendLine(readLine(campaign, text.trim())));
    if (said) setText((now) => (now.startsWith(text) ? now.slice(text.length).trimStart() : now));
  }

  /** A touch keyboard has no Shift+Enter, so there Enter breaks the line. */
  function sendOnEnter(event: KeyboardEvent) {
    // Safari ends the composition before it sends the Enter that confirms it, and marks it as 229.
    const isComposing = event.isComposing || event.keyCode === 229;
    if (event.key !== "Enter" || event.shiftKey || isComposing) return;
    if (matchMedia("(pointer: coarse)").matches) return;
    event.preventDefault();
    // Safari 15 has no `requestSubmit`.
    ref.current?.querySelector("form")?.dispatchEvent(new Event("submit", { cancelable: true }));
  }

  return (
    <div
      ref={ref}
      class={`talk ${isAskedFor || isFocused || text ? "in-use" : ""} ${hearers.length ? "whisper" : ""}`}
    >
      <button
        class="chip talk-toggle"
        aria-expanded={isAskedFor}
        onClick={() => askAt(isAskedFor ? null : prompts)}
      >
        {t.talk}
      </button>
      <Form class="talk-form" label={t.talk} onSubmit={say}>
        {hearers.length > 0 && (
          <p class="hearers">
            <span>{t.whisperTo(hearers.join(", "))}</span>
            <Action
              label={t.speakAloud}
              class="quiet"
              run={() => setVoice((old) => ({ ...old, seatIds: [] }))}
            />
          </p>
        )}
        <FieldProblem name="text" label={t.message} />
        {isAstray && (
          <p class="error" role="alert">
            {t.noSuchHearer}
          </p>
        )}
        <div class="talk-row">
          <button
            type="button"
            class="voice"
            aria-label={`${t.voice}: ${speaker}`}
            aria-haspopup="dialog"
            onClick={() => setChoosing(true)}
          >
            <span>{speaker}</span>
            <span class="gloss" data-text={hearers.length ? t.inWhisper : t.toAll} />
          </button>
          <TextBox
            name="text"
            rows={1}
            value={text}
            aria-label={t.message}
            placeholder={hearers.length ? t.whisperIt : t.toEveryone}
            onInput={({ currentTarget: { value } }) => setText(() => value)}
            onKeyDown={sendOnEnter}
          />
          {text.trim() || !isKeeper ? (
            <button
              // The box keeps the focus, and a phone its keyboard.
              class="primary pencil"
              aria-label={t.send}
              disabled={!text.trim()}
              onMouseDown={(event) => event.preventDefault()}
            >
              ↑
            </button>
          ) : (
            <DiceButton />
          )}
        </div>
      </Form>
      {isChoosing && (
        <VoiceDialog voice={voice} setVoice={setVoice} onClose={() => setChoosing(false)} />
      )}
    </div>
  );
}

/** A player would take this die for the way to make a move, so theirs is on their sheet. */
function DiceButton() {
  const table = useTable();
  return (
    <button
      type="button"
      class="pencil roll-dice"
      aria-label={t.plainDice}
      title={t.plainDice}
      onClick={() => table.edit(plainDiceForm(table))}
    >
      <span class="die face-5" />
    </button>
  );
}

interface VoiceDialogProps {
  voice: Voice;
  setVoice: (change: (old: Voice) => Voice) => void;
  onClose: () => void;
}

function VoiceDialog({ voice, setVoice, onClose }: VoiceDialogProps) {
  const { campaign } = useTable();
  const me = byId(campaign.seats, campaign.me.seat_id);
  const others = campaign.seats.filter((seat) => seat !== me);

  function choose(data: FormData) {
    setVoice(() => ({
      characterId: String(data.get("character_id")),
      seatIds: data.getAll("to_seat_ids").map(String),
    }));
    onClose();
  }

  return (
    <Dialog title={t.voice} onClose={onClose}>
      <Form onSubmit={choose}>
        <Field
          name="character_id"
          type="select"
          label={t.speakAs}
          value={voice.characterId}
          options={[
            ["", t.myself(me?.label ?? "")],
            ...named([...playable(campaign), ...sideCharacters(campaign)]),
          ]}
        />
        {others.length > 0 && (
          <Field
            name="to_seat_ids"
            type="checks"
            label={t.whisperOnlyTo}
            hint={t.whisperHint}
            value={voice.seatIds}
            options={named(others)}
          />
        )}
        <div class="actions">
          <button class="primary">{t.done}</button>
        </div>
      </Form>
    </Dialog>
  );
}
