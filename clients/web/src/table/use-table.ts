import type {
  Action,
  Campaign,
  Character,
  Entry,
  Note,
  Picture,
  Prompt,
  ReadMark,
  Rules,
} from "degoya-api";
import type { VNode } from "preact";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { SavedSeat } from "../lib/saved-seats";
import type { Read } from "../lib/use-read";
import type { Answer, Known, Query } from "../routes";
import type { Api, Send } from "../server";
import type { FormSpec } from "../ui/form-spec";

/** A section's name in the address. */
export type SectionId = "play" | "board" | "sheets" | "log" | "prep" | "table";

/** What every part of a campaign's page may use. */
export interface TableState {
  campaign: Campaign;
  rules: Rules;
  /** All that the viewer can do in play now, most pressing first. */
  actions: Action[];
  /** The end of the log, oldest first. */
  entries: Entry[];
  hasEarlier: boolean;
  loadEarlier: () => Promise<void>;
  notes: Read<Note[]>;
  recovery: Read<{ created_at: string | null }>;
  /** The read mark as it was when the viewer came, or came back. */
  missed: ReadMark | undefined;
  pictures: Read<Picture[]>;
  isKeeper: boolean;
  seat: SavedSeat;
  /** The client, for what `send` and `read` cannot do. Wrap each call in `attempt`. */
  api: Api;
  send: Send;
  /** Reads something once. If the server refuses, the person is shown why, and the result is null. */
  read: <Path extends string>(
    path: Known<"GET", Path>,
    query?: Query<"GET", Path>,
  ) => Promise<Answer<"GET", Path> | null>;
  open: (dialog: VNode | null) => void;
  edit: (form: FormSpec) => void;
  offerXCard: () => void;
  show: (section: SectionId) => void;
}

export const TableContext = createContext<TableState | null>(null);

export const useTable = () => useContext(TableContext) as TableState;

export const byId = <T extends { id: string }>(list: T[], id: string | null | undefined) =>
  list.find((each) => each.id === id);

/** Changes with each erasure. Whatever was read before it must be read again. */
export const lastErasure = (entries: Entry[]) =>
  entries.findLast(({ events }) => events.some(({ type }) => type === "words_erased"))?.id;

export const nameOf = (campaign: Campaign, characterId: string | null | undefined) =>
  byId(campaign.characters, characterId)?.label ?? "";

export const isMine = (campaign: Campaign, character: Character | undefined) =>
  character?.seat_id === campaign.me.seat_id;

/** Those whom the viewer can act for, their own first. */
export const playable = (campaign: Campaign) =>
  campaign.characters
    .filter((each) => each.can_edit && !each.retired)
    .sort((a, b) => Number(isMine(campaign, b)) - Number(isMine(campaign, a)));

/** A move in hand comes before the step's own business, and debts come last. */
const urgency = ({ move_id, lifetime }: Prompt) =>
  (move_id ? 4 : 0) + (lifetime === "blocking" ? 2 : lifetime === "narration" ? 1 : 0);

/** The Keeper cannot pick who gets an opening question until there is someone to pick. */
const isPremature = ({ characters }: Campaign, { kind }: Prompt) =>
  kind === "opening_question" && !characters.length;

/**
 * The prompts put to the viewer, most pressing first; not those that a Keeper could answer for
 * others.
 */
export const ownPrompts = (campaign: Campaign) =>
  campaign.prompts
    .filter(
      (prompt) =>
        prompt.can_answer &&
        !isPremature(campaign, prompt) &&
        (prompt.to === "keeper" ||
          isMine(campaign, byId(campaign.characters, prompt.character_id))),
    )
    .sort((a, b) => urgency(b) - urgency(a));
