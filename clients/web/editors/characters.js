// Forms for a Latchkey and what is on their sheet.

/** @import {Character, Item, Move, SpecialMove} from "degoya-api" */
/** @import {Form} from "../components/Editor.js" */
/** @import {Spec} from "../components/Field.js" */
/** @import {Table} from "../use-table.js" */
import { signed, t } from "../words.js";
import { named, only, optionsOf, partForm } from "./parts.js";

/** @param {Table} table @param {Character} [character] */
export function characterForm({ campaign, rules, isKeeper }, character) {
  /** @type {[string, string][]} */
  const abilities = rules.abilities.map((each) => [
    each.id,
    `${each.name} (${signed(each.starting_value)})`,
  ]);
  const seats = named(campaign.seats.filter(({ role }) => role !== "spectator"));
  /** @type {Spec[]} */
  const fields = [
    { name: "name", label: t.name, required: true },
    { name: "pronouns", label: t.pronouns },
    { name: "look", type: "area", label: t.look },
    {
      name: "boost",
      type: "select",
      label: t.boost,
      nullable: true,
      options: [["", t.none], ...abilities],
    },
    { name: "takes_you_back", type: "list", rows: 3, label: t.takesYouBack },
    character
      ? { name: "retired", type: "check", label: t.retired }
      : { name: "items", type: "list", label: t.corner },
  ];
  if (isKeeper)
    fields.push({
      name: "seat_id",
      type: "select",
      label: t.playedBy,
      value: character?.seat_id ?? campaign.me.seat_id,
      options: seats,
    });
  return partForm("/characters", character, {
    title: character?.name ?? t.newCharacter,
    removable: false,
    fields,
    shape: ({ items, ...given }) => ({
      ...given,
      items: items?.map((/** @type {string} */ name) => ({ name })),
    }),
  });
}

/** The Keeper's direct edit. @param {Table} table @param {Character} character @returns {Form} */
export function numbersForm({ rules }, character) {
  /** @template {{id: string}} T @param {string} name @param {string} label @param {T[]} all @param {keyof T} flag @returns {Spec} */
  const boxes = (name, label, all, flag) => ({
    name,
    label,
    type: "checks",
    options: named(all),
    value: all.filter((each) => each[flag]).map(({ id }) => id),
  });
  const ids = rules.abilities.map(({ id }) => id);
  return {
    title: `${t.setNumbers} · ${character.name}`,
    note: t.directEdit,
    method: "PATCH",
    path: `/characters/${character.id}`,
    fields: [
      ...character.abilities.map(
        ({ id, name, value }) =>
          /** @type {Spec} */ ({ name: id, type: "number", label: name, value, required: true }),
      ),
      { name: "xp", type: "number", label: t.xp, value: character.xp, required: true },
      boxes("keys", t.keysTurned, character.keys, "turned"),
      boxes("dawn_questions", t.dawnQuestions, character.dawn_questions, "marked"),
      boxes("advancements", t.advancements, character.advancements, "taken"),
    ],
    shape({ xp, keys, dawn_questions, advancements, ...scores }) {
      const abilities = ids.filter((id) => id in scores).map((id) => ({ id, value: scores[id] }));
      return {
        xp,
        keys,
        dawn_questions,
        advancements,
        abilities: abilities.length ? abilities : undefined,
      };
    },
  };
}

/** @param {Character} character @returns {Form} */
export const conditionForm = ({ id }) => ({
  title: t.condition,
  path: `/characters/${id}/conditions`,
  fields: [{ name: "text", label: t.text, required: true }],
});

/** @param {Character} character @param {Item} [item] */
export const itemForm = ({ id }, item) =>
  partForm(`/characters/${id}/items`, item, {
    title: t.item,
    fields: [
      { name: "name", label: t.title, required: true },
      { name: "reusable", type: "check", label: t.reusable },
      { name: "marked", type: "check", label: t.marked },
    ],
  });

/** @param {Table} table @param {Character} character @param {SpecialMove} [move] */
export function specialMoveForm({ rules }, { id }, move) {
  /** @param {string} name @param {string} label @param {[string, string][]} options @returns {Spec} */
  const optional = (name, label, options) => ({
    name,
    label,
    type: "select",
    nullable: true,
    options: [["", t.none], ...options],
  });
  const tiers = rules.tiers.flatMap(({ id: tier, text }) => {
    const outcome = move?.outcomes.find((each) => each.tier === tier);
    return /** @type {Spec[]} */ ([
      { name: `${tier}:text`, label: text, value: outcome?.text },
      {
        name: `${tier}:clues`,
        type: "number",
        label: `${text}: ${t.clues}`,
        value: outcome?.clues,
      },
    ]);
  });
  return partForm(`/characters/${id}/special-moves`, move, {
    title: t.specialMove,
    fields: [
      { name: "name", label: t.title, required: true },
      { name: "text", type: "area", label: t.text },
      optional("ability", t.ability, named(rules.abilities)),
      optional("timing", t.timing, optionsOf(t.timings)),
      { name: "uses", type: "number", label: t.uses, nullable: true },
      optional("per", t.per, optionsOf(t.periods)),
      ...tiers,
    ],
    shape(given, all) {
      const plain = Object.entries(given).filter(([name]) => !name.includes(":"));
      if (plain.length === Object.keys(given).length) return given;
      const outcomes = rules.tiers.map(({ id: tier }) => ({
        tier,
        text: all[`${tier}:text`],
        clues: all[`${tier}:clues`] || 0,
      }));
      return {
        ...Object.fromEntries(plain),
        outcomes: outcomes.filter(({ text, clues }) => text || clues),
      };
    },
  });
}

/** @param {Table} table @param {Move} move @returns {Form} */
export const correctionForm = ({ rules }, { id, roll }) => ({
  title: t.correct,
  method: "PATCH",
  path: `/moves/${id}`,
  fields: [
    ...only(
      roll?.ability,
      /** @type {Spec} */ ({
        name: "ability",
        type: "select",
        label: t.ability,
        value: roll?.ability,
        options: named(rules.abilities),
      }),
    ),
    {
      name: "modifier",
      type: "number",
      label: t.modifier,
      required: true,
      value: roll?.modifiers.find(({ source }) => source === "modifier")?.value ?? 0,
    },
  ],
});
