// The fields in which a Keeper writes an effect. They only lay out the form: the server decides
// what an effect does, and refuses one that could never fire.

import type { Effect, EffectAction, EffectMoment } from "degoya-api";
import type { TableState } from "../table/use-table";
import type { RecordsSpec, Row, RowField } from "../ui/field-spec";
import { named, optionsOf } from "../ui/form-parts";
import { describeEffect } from "./Effects";
import { catalogueOf, endsOf, targetsOf } from "./targets";
import { t } from "./words";

export type EffectFieldName = keyof typeof t.effectFields;

const FIELDS: Record<EffectAction, EffectFieldName[]> = {
  tell: ["text"],
  ask: ["text", "by"],
  clue: ["by", "unattached", "arc"],
  xp: ["amount"],
  ability: ["ability", "amount", "lasts"],
  item: ["name", "reusable", "lasts", "effects"],
  unmark_items: [],
  condition: ["text", "locked", "helps", "or_key", "lasts"],
  clear_condition: [],
  tape: ["name"],
  key: ["id"],
  move: ["id", "name", "text", "ability", "uses", "per", "lasts", "effects"],
  latchkey_move: [],
  lock: ["until"],
  dawn_question: ["id"],
  retire: [],
  reveal: ["id"],
  counter: ["id", "amount"],
  advantage: [],
  disadvantage: [],
  tier: ["tier"],
  roll_with: ["ability"],
  unseen: [],
  allow_key: ["id"],
  waive_key: ["id", "ability"],
  own_counter: ["id", "amount", "needed"],
  teach: ["id", "name", "text", "ability", "uses", "per", "shared", "effects"],
  unturn_key: ["id"],
  layer: ["id"],
  lower_layers: ["amount"],
  use_arc_clue: ["amount"],
  ordinary_clue: ["needed"],
  uses: ["id", "amount"],
  restore: ["id", "amount"],
  or_ability: ["ability"],
  keep_conditions: [],
  lose_item: [],
  after_frame: ["id"],
  white_tape: ["text"],
};

const ONLY_ON: Partial<Record<string, EffectMoment>> = {
  advantage: "roll",
  disadvantage: "roll",
  tier: "roll",
  roll_with: "roll",
  unseen: "held",
  allow_key: "held",
  waive_key: "held",
  lower_layers: "held",
  use_arc_clue: "held",
  or_ability: "held",
  keep_conditions: "held",
  after_frame: "held",
};

/** These name an id in the ruleset's file, which the rules do not list, so it is typed. */
const NAMED_IN_THE_FILE = ["own_counter", "layer"];

const ITEM_MOMENTS = ["taken", "roll", "session_start", "nostalgic", "held"];

const TYPES: Partial<Record<EffectFieldName, RowField["type"]>> = {
  text: "area",
  amount: "number",
  uses: "number",
  unattached: "check",
  arc: "check",
  shared: "check",
  needed: "check",
  reusable: "check",
  locked: "check",
  helps: "check",
  or_key: "check",
  picks: "number",
  optional: "check",
  moves: "checks",
  always: "checks",
};

/**
 * What holds the effects. `once` is a mystery, a Reward or a threshold, which has only one
 * moment.
 */
export type EffectHolder = "move" | "item" | "question" | "once";

function fieldsOfEffect(
  table: TableState,
  holder: EffectHolder,
  isGranted: boolean,
  effect: Row,
): RowField[] {
  const { rules } = table;
  const action = effect.do as EffectAction;
  const rolls = [
    ...rules.moves
      .filter(({ outcomes, kind }) => outcomes.length && kind !== "special")
      .map(({ kind, name }): [string, string] => [kind, name]),
    ["special", t.specialMove] as [string, string],
  ];
  const moments: [string, string][] =
    holder === "question"
      ? [
          // The server reads "taken" and "hit" on a Question as it reads no moment at all.
          [effect.on === "taken" || effect.on === "hit" ? effect.on : "", t.onRightTheory],
          ["miss", t.onWrongTheory],
        ]
      : optionsOf(t.moments).filter(([id]) => holder === "move" || ITEM_MOMENTS.includes(id));
  const options: Partial<Record<EffectFieldName, [string, string][]>> = {
    on: moments,
    do: optionsOf(t.actions)
      .filter(
        ([id]) =>
          rules.frames.length || !["tape", "white_tape", "unseen", "after_frame"].includes(id),
      )
      .filter(([id]) => (ONLY_ON[id] ? ONLY_ON[id] === effect.on : effect.on !== "held")),
    id: targetsOf(table, action),
    ability: named(rules.abilities),
    tier: named(rules.tiers),
    by: optionsOf(t.addressees),
    until: optionsOf(t.lockEnds),
    per: optionsOf(t.periods),
    who: optionsOf(t.targets).filter(([id]) => id !== "partner" || effect.on === "nostalgic"),
    lasts: endsOf(rules),
    if_held: catalogueOf(rules),
    if_ability: named(rules.abilities),
    after_key: named(rules.keys),
    moves: rolls,
    always: rolls,
  };

  function field(name: EffectFieldName): RowField {
    const label = t.effectFields[name];
    if (name === "effects")
      return {
        name,
        label,
        records: effectRecords(table, action === "item" ? "item" : "move", true),
      };
    const listed = name === "id" && NAMED_IN_THE_FILE.includes(action) ? undefined : options[name];
    if (!listed || TYPES[name])
      return { name, label, type: TYPES[name], options: listed, nullable: true };
    if (name === "on")
      return { name, label, type: "select", options: listed, whenRefused: t.neverFires };
    if (name === "do") return { name, label, type: "select", options: listed };
    return { name, label, type: "select", options: [["", t.notSet], ...listed] };
  }

  const usual: EffectFieldName[] =
    holder === "once" ? ["do", ...FIELDS[action]] : ["on", "do", ...FIELDS[action]];
  const rare: EffectFieldName[] = ["after_key"];
  if (options.if_held?.length) rare.push("if_held");
  if (effect.option) rare.unshift("picks");
  if (!ONLY_ON[action]) rare.unshift("who", "optional", "option");
  if (effect.on === "roll" && action !== "roll_with") rare.unshift("if_ability");
  if (effect.on === "roll") rare.unshift("moves");
  const canBeNeeded = holder === "move" && (effect.on === "used" || effect.on === "roll");
  if (effect.on === "roll" && holder === "move") rare.push("always");
  return [
    ...usual
      .filter((name) => !(isGranted && name === "effects") && (name !== "needed" || canBeNeeded))
      .map(field),
    ...rare.map((name) => ({ ...field(name), rare: true })),
  ];
}

export const effectRecords = (
  table: TableState,
  holder: EffectHolder,
  isGranted = false,
): RecordsSpec => ({
  fieldsOf: (effect) => fieldsOfEffect(table, holder, isGranted, effect),
  captionOf: (effect) => describeEffect(table, effect as Effect),
  blank: {
    move: { on: "used", do: "tell" },
    item: { on: "roll", do: "advantage" },
    question: { do: "tell" },
    once: { do: "tell" },
  }[holder],
  add: t.addEffect,
});

/** A form's field for effects, which only a Keeper is given. */
export const effectsField = (table: TableState, holder: EffectHolder) =>
  table.isKeeper
    ? [{ name: "effects" as const, label: t.effects, records: effectRecords(table, holder) }]
    : [];
