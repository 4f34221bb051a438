import type { Event, Move, Prompt } from "degoya-api";
import { Odds } from "../../dice/Odds";
import { byId, nameOf, useTable } from "../../table/use-table";
import { Sentence } from "../../ui/Sentence";
import { Beat } from "./Beat";
import { threadsOf } from "./threads";
import { t } from "./words";

/** What a prompt asks, with what the viewer needs to decide. */
export function Question({ prompt }: { prompt: Prompt }) {
  const { campaign } = useTable();
  const move = byId(campaign.moves, prompt.move_id);
  if (move?.kind === "answer" && !move.roll) return <TheoryQuestion prompt={prompt} move={move} />;
  return (
    <>
      <Stakes prompt={prompt} />
      <p class="asked">
        <Sentence text={prompt.text} />
      </p>
    </>
  );
}

/** What was said about the roll that led to a prompt, once the story has gone on past that roll. */
function Stakes({ prompt }: { prompt: Prompt }) {
  const threads = threadsOf(useTable().entries);
  const thread = threads.find(
    ({ id, isRoll, passages }) =>
      id === prompt.move_id ||
      (isRoll && passages.some(({ entry }) => entry.prompts_opened.includes(prompt.id))),
  );
  if (!thread || thread === threads.at(-1)) return null;
  const isStake = (event: Event) =>
    (event.type === "move_made" || event.type === "prompt_answered") &&
    !prompt.text.includes(event.words);
  return thread.passages.map(({ entry, events }) => (
    <Beat entry={entry} events={events.filter(isStake)} />
  ));
}

/** The server's sentence quotes every Clue, which would push the odds out of sight. */
function TheoryQuestion({ prompt, move }: { prompt: Prompt; move: Move }) {
  const { campaign } = useTable();
  const { question_id, clue_ids, theory, approach } = move;
  const questions = campaign.mysteries.flatMap((mystery) => mystery.questions);
  const question = byId(questions, question_id)?.text ?? "";
  const mover = nameOf(campaign, move.character_id);
  const query = { question_id, clues_used: clue_ids.length, using: approach?.using };
  return (
    <>
      <p class="asked">
        {prompt.kind === "consent" ? t.askConsent(mover, question) : t.askToRoll(question)}
      </p>
      {!prompt.takes_roll && <Odds query={query} brief />}
      <details>
        <summary>{t.grounds(clue_ids.length)}</summary>
        <p class="quote">{theory}</p>
        <ul class="lines">
          {clue_ids.map((id) => (
            <li key={id}>{byId(campaign.clues, id)?.text}</li>
          ))}
        </ul>
      </details>
    </>
  );
}
