// The Keeper's forms for elements, Rewards, Clues, tapes, lore and counters.

import type { Campaign, Clue, Counter, Element, Lore, Reward, Rules, Tape } from "degoya-api";
import { effectsField } from "../../effects/effect-fields";
import type { TableState } from "../../table/use-table";
import type { FieldFor } from "../../ui/field-spec";
import { named, only, optionsOf } from "../../ui/form-parts";
import { partForm } from "../../ui/form-spec";
import { t } from "./keeper-words";

export const status = (names: Record<string, string>): FieldFor<{ status: string }> => ({
  name: "status",
  type: "select",
  label: t.status,
  hint: "prepared" in names ? t.statusHint : undefined,
  options: optionsOf(names),
});

/** Whether an edit takes a part out of preparation. */
export const leavesPrep = (part: { status?: string } | undefined, given: { status?: string }) =>
  part?.status === "prepared" && given.status !== undefined;

export const elementForm = (mysteryId: string, element?: Element) =>
  partForm(`/mysteries/${mysteryId}/elements`, element, {
    title: t.personPlaceOrDanger,
    publishes: ({ revealed }) => Boolean(element?.can_reveal && revealed) && [],
    fields: [
      {
        name: "kind",
        type: "select",
        label: t.kind,
        options: optionsOf(t.elementKinds),
        value: element?.kind ?? "side_character",
      },
      { name: "name", label: t.title },
      { name: "text", type: "area", label: t.text },
      { name: "question", type: "area", label: t.paintTheScene, hint: t.paintTheSceneHint },
      { name: "keeper_notes", type: "area", label: t.notes, hint: t.secretHint },
      { name: "if_ignored", type: "area", label: t.ifIgnored, hint: t.secretHint },
      { name: "revealed", type: "check", label: t.revealed },
    ],
  });

export const rewardForm = (table: TableState, mysteryId: string, reward?: Reward) =>
  partForm(`/mysteries/${mysteryId}/rewards`, reward, {
    title: t.reward,
    fields: [
      { name: "text", type: "area", label: t.text, required: true },
      { name: "item", label: t.rewardItem, nullable: true },
      ...effectsField(table, "once"),
    ],
  });

export const clueForm = (campaign: Campaign, clue: Partial<Clue>) =>
  partForm("/clues", clue, {
    title: t.clue,
    publishes: (given) => leavesPrep(clue, given) && [],
    draft: clue.id ?? clue.mystery_id ?? "",
    fields: [
      { name: "text", type: "area", label: t.text, required: true },
      {
        name: "mystery_id",
        type: "select",
        label: t.mystery,
        nullable: true,
        options: [["", t.none], ...named(campaign.mysteries)],
        rare: Boolean(!clue.id && clue.mystery_id),
      },
      { ...status(t.clueStatuses), rare: !clue.id },
      { name: "arc", type: "check", label: t.arcClue, rare: !clue.id },
      ...only(clue.id, {
        name: "found_by",
        type: "select",
        label: t.finder,
        nullable: true,
        options: [["", t.none], ...named(campaign.characters)],
      }),
    ],
  });

/** What is on a tape stays secret until it plays. */
export const isUnplayed = ({ status }: Pick<Tape, "status">) =>
  status === "prepared" || status === "found";

export const tapeForm = ({ frames }: Rules, tape?: Tape) =>
  partForm("/tapes", tape, {
    title: t.tape,
    publishes: (given) =>
      tape && isUnplayed(tape) && given.status && !isUnplayed({ status: given.status })
        ? [tape.intro ?? "", ...tape.fragments].filter(Boolean)
        : leavesPrep(tape, given) && [],
    fields: [
      { name: "title", label: t.title, required: true },
      { name: "intro", type: "area", label: t.intro },
      { name: "fragments", type: "list", rows: 4, keepBlanks: true, label: t.fragments },
      ...only(frames.length > 1, {
        name: "frame",
        type: "select",
        label: t.tapeFrame,
        nullable: true,
        options: [["", t.anyFrame], ...named(frames)],
      }),
      status(t.tapeStatuses),
      { name: "white", type: "check", label: t.whiteTape, hint: t.whiteTapeHint, rare: true },
    ],
  });

export const loreForm = (lore: Partial<Lore>) =>
  partForm("/lore", lore, {
    title: t.lore,
    publishes: (given) => leavesPrep(lore, given) && [],
    draft: lore.id ?? lore.status,
    fields: [{ name: "text", type: "area", label: t.text, required: true }, status(t.loreStatuses)],
  });

export const counterForm = (table: TableState, { thresholds = [], ...counter }: Partial<Counter>) =>
  partForm("/counters", counter, {
    title: t.counter,
    publishes: ({ revealed }) => Boolean(counter.can_reveal && revealed) && [],
    note: t.counterHint,
    draft: counter.id ?? counter.mystery_id ?? "",
    fields: [
      { name: "name", label: t.title, required: true },
      {
        name: "counts",
        type: "select",
        label: t.counts,
        nullable: true,
        options: [
          ["", t.byHand],
          ...optionsOf(t.countables).filter(
            ([id]) =>
              (id !== "tapes" || table.rules.frames.length) &&
              (id !== "nights" || table.campaign.clock.has_phases),
          ),
        ],
      },
      ...only(!counter.character_id, {
        name: "mystery_id",
        type: "select",
        label: t.mystery,
        nullable: true,
        options: [["", t.none], ...named(table.campaign.mysteries)],
      }),
      {
        name: "value",
        type: "number",
        label: t.counterValue,
        value: counter.value ?? 0,
        required: true,
      },
      { name: "limit", type: "number", label: t.counterLimit, nullable: true },
      {
        name: "thresholds",
        label: t.thresholds,
        value: thresholds.map(({ at, text, effects, repeats, layer }) => ({
          at,
          text: text ?? "",
          effects,
          repeats,
          layer,
        })),
        records: {
          fieldsOf: () => [
            { name: "at", type: "number", label: t.thresholdAt },
            { name: "text", type: "area", label: t.text },
            { name: "repeats", type: "check", label: t.repeats, rare: true },
            ...effectsField(table, "once").map(({ name, label, records }) => ({
              name,
              label,
              records,
            })),
          ],
          captionOf: ({ at, text }) => [at, text].filter(Boolean).join(" · "),
          blank: { text: "" },
          add: t.addThreshold,
        },
      },
      { name: "revealed", type: "check", label: t.revealed },
    ],
  });
