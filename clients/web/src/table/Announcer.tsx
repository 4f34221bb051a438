import type { Entry, Event } from "degoya-api";
import { useEffect, useRef, useState } from "preact/hooks";
import { isEcho, isStory } from "../sections/play/story-events";
import { ownPrompts, useTable } from "./use-table";
import { t } from "./words";

/** What arrives within this time is read out together. */
const GATHER_MS = 250;
/** The words then go, so that a reader who browses the page does not meet them twice. */
const KEPT_MS = 10_000;
const MOST_ENTRIES = 10;

const isRewrite = ({ events }: Entry) =>
  events.some(({ type }) => type === "words_erased" || type === "undone");

/** Tells a screen reader of each new thing in the story and each new prompt, once. */
export function Announcer() {
  const { campaign, entries } = useTable();
  const prompts = ownPrompts(campaign);
  const told = useRef({ version: campaign.version, prompts });
  const [said, say] = useState<{ version: number; lines: string[]; under: string } | null>(null);
  // Words that were erased, taken back or meant for a Keeper must not linger here.
  const under = `${entries.findLast(isRewrite)?.id} ${campaign.me.role}`;

  // The X-card has an alert of its own. One's own commands are read out as their confirmation.
  const isNews = (event: Event, { seat_id, events }: Entry) =>
    !isEcho(event, events) &&
    !["x_card_played", "theory_drafted"].includes(event.type) &&
    (isStory(event) || seat_id === campaign.me.seat_id);

  function tell() {
    const { version } = campaign;
    const story = entries
      .filter((entry) => entry.version > told.current.version && !entry.undone)
      .map((entry) => entry.events.filter((event) => isNews(event, entry)))
      .filter((events) => events.length)
      .slice(-MOST_ENTRIES)
      .map((events) => events.map(({ text }) => text).join(" "));
    const asked = prompts
      .filter(({ id }) => !told.current.prompts.some((known) => known.id === id))
      .map(({ name, text }) => `${t.forYou}: ${name}. ${text}`);
    told.current = { version, prompts };
    if (story.length || asked.length) say({ version, lines: [...story, ...asked], under });
  }

  useEffect(() => {
    // The campaign comes before its entry, and a prompt makes sense only after what caused it.
    if (entries.at(-1)?.version !== campaign.version) return;
    const timer = setInterval(() => {
      // A live region behind a modal dialog is silent, so the news waits for the dialog to close.
      if (document.querySelector("dialog[open]")) return;
      clearInterval(timer);
      tell();
    }, GATHER_MS);
    return () => clearInterval(timer);
  }, [entries, campaign.version]);

  useEffect(() => {
    const timer = setTimeout(() => say(null), KEPT_MS);
    return () => clearTimeout(timer);
  }, [said]);

  return (
    <div class="unseen announcer" aria-live="polite">
      {said?.under === under &&
        said.lines.map((line, at) => <p key={`${said.version} ${at}`}>{line}</p>)}
    </div>
  );
}
