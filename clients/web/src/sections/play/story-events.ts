// Which events belong in the story. The log has them all. An event that is not named here is told
// in the server's own sentence.

import type { Event } from "degoya-api";

const BOOKKEEPING = [
  "campaign_updated",
  "clock_set",
  "dawn_questions_marked",
  "house_rules_changed",
  "keeper_stood_in",
  "note_removed",
  "note_written",
  "notes_written",
  "pack_loaded",
  "prompt_dismissed",
  "rules_reworded",
  "seat_updated",
  "step_began",
  "theory_drafted",
  "x_cards_acknowledged",
];

/** Whether an answer's words became a Clue or the like, which tells them in the same entry. */
export const isEcho = (event: Event, entryEvents: Event[]) =>
  event.type === "prompt_answered" &&
  event.words !== "" &&
  entryEvents.some((other) => other !== event && Object.values(other).includes(event.words));

export function isStory(event: Event) {
  if (["message_sent", "plain_dice_rolled", "undone"].includes(event.type)) return true;
  // A fragment that was narrated aloud is still told, by its prompt.
  if (event.type === "prompt_answered" && event.prompt_kind === "fragment") return true;
  if (event.secret || event.empty) return false;
  if (event.type === "part_updated")
    return event.fields.some((name) => name === "revealed" || name === "hidden");
  if (event.type === "part_removed") return event.part === "condition";
  return !BOOKKEEPING.includes(event.type);
}
