import type { Prompt as Asked } from "degoya-api";
import { useLayoutEffect, useState } from "preact/hooks";
import { useArrival } from "../../lib/gestures";
import { useSaved } from "../../lib/use-saved";
import { byId, nameOf, ownPrompts, useTable } from "../../table/use-table";
import { minutesSince } from "../../ui/Ago";
import { Switch } from "../../ui/Switch";
import { Idle } from "./Idle";
import { Prompt } from "./Prompt";
import { Question } from "./Question";
import { useAnswers } from "./use-answers";
import { AskedAgo } from "./Waiting";
import { t } from "./words";

const LONG_WAIT_MINUTES = 15;

/** What is asked of the viewer, one prompt at a time. */
export function Asks() {
  const { campaign } = useTable();
  const answers = useAnswers();
  const [chosen, choose] = useState("");
  const [sending, setSending] = useState<Asked | null>(null);
  const [putOff, setPutOff] = useSaved<string[]>("put-off", []);
  const own = ownPrompts(campaign);

  // Words outlive their prompt: its card stays until they are discarded.
  const orphans = Object.entries(answers.all)
    .filter(([id, { text }]) => (text.trim() || id === sending?.id) && !byId(campaign.prompts, id))
    .map(([id, { name }]) => ({ id, name }));
  const cards = [...own, ...orphans];
  const [browsed, browse] = useState("");
  const isBegun = (id: string) =>
    id === browsed || Boolean(answers.all[id]?.text || answers.all[id]?.picks.length);
  const card = byId(cards, chosen) ?? cards.find(({ id }) => !putOff.includes(id));
  const prompt = byId(own, card?.id) ?? (sending?.id === card?.id ? sending : null);

  // A more pressing prompt comes to the front, unless one is being read or answered.
  useLayoutEffect(() => choose((old) => (isBegun(old) ? old : "")), [own.at(0)?.id]);
  const arrival = useArrival(card?.id ?? "");
  /** Prompts of one name are told apart by whom they are about. */
  function chipOf({ id, name }: { id: string; name: string }) {
    const { character_id, move_id } = byId(own, id) ?? {};
    const about = nameOf(campaign, character_id ?? byId(campaign.moves, move_id)?.character_id);
    const isShared = cards.some((other) => other.id !== id && other.name === name);
    return isShared && about ? `${name} · ${about}` : name;
  }
  const chips = (
    <Switch
      label={t.forYou}
      options={cards.map((each) => [each.id, chipOf(each)] as [string, string])}
      value={card?.id}
      onChange={choose}
    />
  );
  if (!card)
    return (
      <>
        <Idle />
        {cards.length > 0 && (
          <div class="owed">
            <span class="osd">{t.forLater}</span>
            {chips}
          </div>
        )}
      </>
    );

  // A debt can wait for hours, and must not take the story's room all that time.
  function later() {
    setPutOff((old) => [...old.filter((id) => byId(own, id)), card?.id ?? ""]);
    choose("");
  }

  function keepInFront() {
    choose(card?.id ?? "");
    browse(card?.id ?? "");
  }

  return (
    <article
      class={`ask ${prompt?.lifetime ?? ""} ${arrival}`}
      aria-label={card.name}
      id={card.id}
      onInput={() => choose(card.id)}
      onFocusIn={({ target }) => target instanceof HTMLTextAreaElement && keepInFront()}
      onTouchMove={keepInFront}
      onWheel={keepInFront}
    >
      {cards.length > 1 ? (
        <>
          <h2 class="unseen">{card.name}</h2>
          {chips}
        </>
      ) : (
        <div class="row spread ask-title">
          <h2>{card.name}</h2>
        </div>
      )}
      <Prompt
        key={card.id}
        prompt={prompt ?? card}
        answers={answers}
        onLater={prompt?.lifetime === "debt" ? later : undefined}
        onSending={(isSending) => setSending(isSending ? prompt : null)}
        lead={
          prompt && (
            <>
              <Question prompt={prompt} />
              {minutesSince(prompt.opened_at) >= LONG_WAIT_MINUTES && <AskedAgo prompt={prompt} />}
            </>
          )
        }
      />
    </article>
  );
}
