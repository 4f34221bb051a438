import type { Entry, Event, PromptAnswered } from "degoya-api";
import { Dice } from "../../dice/Dice";
import { PictureOn } from "../../pictures/PictureOn";
import { byId, nameOf, useTable } from "../../table/use-table";
import { PlainDice, Said } from "../../talk/Said";
import { Speech } from "../../talk/Speech";
import { Sentence } from "../../ui/Sentence";
import { MoveActions } from "./MoveActions";
import { isEcho } from "./story-events";
import type { Passage } from "./threads";
import { t } from "./words";

function answerOf({ speaker, speaker_id, prompt_kind, words }: PromptAnswered) {
  const topics: Record<string, string | undefined> = t.answering;
  return (
    <Speech
      who={speaker ?? t.roles.keeper}
      what={topics[prompt_kind]}
      words={words}
      look={speaker_id ? "" : "keeper"}
    />
  );
}

interface TitleCardProps {
  look: string;
  kicker: string;
  title: string;
  text?: string;
}

const TitleCard = ({ look, kicker, title, text }: TitleCardProps) => (
  <div class={`title-card ${look}`}>
    <p class="osd">{kicker}</p>
    <p class="name">{title}</p>
    {text && <p class="words">{text}</p>}
  </div>
);

/** The picture on what an event brought to the table. */
function handoutOf(event: Event) {
  switch (event.type) {
    case "clue_found":
      return <PictureOn id={event.clue_id} name={event.clue} />;
    case "element_revealed":
      return <PictureOn id={event.element_id} name={event.name} />;
    case "tape_presented":
      return <PictureOn id={event.tape_id} name={event.title} />;
  }
}

/** The words of the fragment that was playing when this entry was made. */
function fragmentBefore(entries: Entry[], { version }: Entry) {
  const events = entries.flatMap((each) =>
    each.version < version && !each.undone ? each.events : [],
  );
  const tape = events.findLast((event) => event.type === "tape_presented");
  const step = events.findLast((event) => event.type === "step_began");
  return tape?.fragments[(step?.fragment ?? 0) - 1];
}

/** Some events of one entry, told as story. */
export function Beat({ entry, events }: Passage) {
  const { campaign, rules, entries } = useTable();

  function tell(event: Event) {
    switch (event.type) {
      case "move_made": {
        const rule = byId(rules.moves, event.rule_id);
        const isFear = event.words && rule?.states === "fear";
        const what = [event.move_name, event.move_kind !== "special" && event.subject]
          .filter(Boolean)
          .join(" · ");
        return (
          <Speech
            who={event.character}
            what={what}
            words={isFear ? t.fears(event.words) : event.words}
          />
        );
      }
      case "dice_rolled":
      case "roll_lifted":
      case "roll_corrected": {
        const move = byId(campaign.moves, event.move_id);
        const isNamed = events.some(({ type }) => type === "move_made" || type === "key_turned");
        const isLatest =
          entry ===
          entries.findLast(
            (each) =>
              !each.undone &&
              each.events.some(
                (other) => "roll" in other && "move_id" in other && other.move_id === event.move_id,
              ),
          );
        return (
          <div class="thrown" role="group" aria-label={event.text}>
            {!isNamed && (
              <p class="speaker">
                <strong>{event.character}</strong>
              </p>
            )}
            <Dice roll={event.roll} />
            {move && isLatest && <MoveActions move={move} inStory />}
          </div>
        );
      }
      case "prompt_answered": {
        if (event.prompt_kind === "fragment")
          return [<p class="aside">{fragmentBefore(entries, entry)}</p>, answerOf(event)];
        if (!event.words) break;
        return !isEcho(event, events) && answerOf(event);
      }
      case "question_answered":
        return (
          <TitleCard
            look=""
            kicker={t.answered}
            title={event.question}
            text={[
              event.opportunity && t.opportunityIs(event.opportunity),
              event.big_man && t.bigManComes,
            ]
              .filter(Boolean)
              .join("\n")}
          />
        );
      case "counter_moved": {
        const isToldAsThreshold = events.some(
          (other) =>
            other.type === "threshold_reached" &&
            other.counter_id === event.counter_id &&
            other.at === event.value,
        );
        if (isToldAsThreshold) return null;
        break;
      }
      case "message_sent":
        return <Said event={event} />;
      case "plain_dice_rolled":
        return <PlainDice event={event} />;
      case "element_revealed":
        return (
          <TitleCard
            look=""
            kicker={t.elementKinds[event.element_kind]}
            title={event.name}
            text={[event.words, event.question].filter(Boolean).join("\n")}
          />
        );
      case "lore_revealed":
        return <TitleCard look="" kicker={t.lore} title="" text={event.words} />;
      case "clue_found":
        return (
          <div class="clue found">
            <p class="osd">
              {[t.clue, event.mystery, nameOf(campaign, event.found_by)]
                .filter(Boolean)
                .join(" · ")}
            </p>
            <p>{event.clue}</p>
          </div>
        );
      case "mystery_presented":
        return <TitleCard look="" kicker={t.newMystery} title={event.title} text={event.intro} />;
      case "tape_presented":
        return <TitleCard look="blue" kicker={t.tape} title={event.title} text={event.intro} />;
      case "part_updated":
        return <p class="aside">{t.revealedNow(event.caption)}</p>;
    }
    return (
      <p class={`aside event-${event.type}`}>
        <Sentence text={event.text} />
      </p>
    );
  }

  return <>{events.flatMap((event) => [tell(event), handoutOf(event)])}</>;
}
