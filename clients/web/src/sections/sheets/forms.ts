// Forms for a character and what is on their sheet.

import type {
  Ability,
  Campaign,
  Character,
  Condition,
  DawnQuestion,
  Item,
  Rules,
} from "degoya-api";
import { effectsField } from "../../effects/effect-fields";
import { signed } from "../../lib/language";
import { randomKey } from "../../server";
import type { TableState } from "../../table/use-table";
import { byId } from "../../table/use-table";
import type { FieldFor } from "../../ui/field-spec";
import { named, only, optionsOf } from "../../ui/form-parts";
import type { PartBody } from "../../ui/form-spec";
import { commandForm, partForm } from "../../ui/form-spec";
import { t } from "./words";

type CharacterValues = Omit<PartBody<"/characters">, "items"> & { items?: string[] };

interface CharacterFormOptions {
  character?: Character;
  playbook?: Rules["playbooks"][number];
  onSaved?: (id: string) => void;
}

export function characterForm(
  { campaign, rules, isKeeper }: TableState,
  {
    character,
    playbook = byId(rules.playbooks, character?.playbook),
    onSaved,
  }: CharacterFormOptions,
) {
  const { elective_ids, limits } = playbook ?? rules;
  const abilities: [string, string][] = rules.abilities.map(({ id, name, starting_value }) => [
    id,
    `${name} (${signed(byId(playbook?.abilities ?? [], id)?.value ?? starting_value)})`,
  ]);
  // The present seat is offered even if it is now a spectator's, or any other would look unchanged.
  const seats = named(
    campaign.seats.filter(({ id, role }) => role !== "spectator" || id === character?.seat_id),
  );
  const fields: FieldFor<CharacterValues>[] = [
    { name: "name", label: t.name, required: true },
    { name: "pronouns", label: t.pronouns },
    { name: "look", type: "area", label: t.look, placeholder: t.lookHint },
    {
      name: "boost",
      type: "select",
      label: t.boost,
      hint: t.boostHint,
      nullable: true,
      options: [["", t.decideLater], ...abilities],
    },
    {
      name: "takes_you_back",
      type: "list",
      label: t.takesYouBack,
      hint: t.takesYouBackHint,
    },
    ...only(!character, { name: "items", type: "list", label: t.corner, hint: t.cornerHint }),
    ...only(character?.can_retire || character?.retired, {
      name: "retired",
      type: "check",
      label: t.retired,
    }),
  ];
  const electives = rules.dawn_questions.filter(({ id }) => elective_ids.includes(id));
  if (!character && electives.length > limits.electives)
    fields.push({
      name: "electives",
      type: "checks",
      folded: true,
      label: t.electives(limits.electives),
      hint: t.dawnQuestionsHint,
      options: named(electives),
      value: elective_ids.slice(0, limits.electives),
    });
  if (isKeeper)
    fields.push({
      name: "seat_id",
      type: "select",
      label: t.playedBy,
      value: character?.seat_id ?? campaign.me.seat_id,
      options: seats,
    });
  return partForm("/characters", character, {
    title: character?.name ?? playbook?.name ?? t.newCharacter,
    note: character ? undefined : t.onlyName,
    draft: playbook?.id,
    removable: false,
    fields,
    then: ({ result }) => result && onSaved?.(result.id),
    shape: ({ items, ...given }: CharacterValues) => ({
      ...given,
      playbook: character ? undefined : playbook?.id,
      items: items?.map((name) => ({ name })),
    }),
  });
}

/** A box is named by its list and its id, with a colon between them. */
type NumbersValues = Record<Ability["id"] | "xp", number> &
  Record<"apply_keys" | `${string}:${string}`, boolean>;
type NumbersField = FieldFor<NumbersValues>;

/** The Keeper's direct edit. */
export function numbersForm(character: Character) {
  const boxesOf = ({ keys, dawn_questions, advancements }: Character) => ({
    keys: keys.map(({ id, name, turned }) => ({ id, label: name, on: turned })),
    dawn_question_ids: dawn_questions.map(({ question_id, text, marked }) => ({
      id: question_id,
      label: text,
      on: marked,
    })),
    advancements: advancements.map(({ id, text, taken }) => ({ id, label: text, on: taken })),
  });
  const headings: Record<string, string> = {
    keys: t.keysTurned,
    dawn_question_ids: t.dawnQuestions,
    advancements: t.advancements,
  };
  return commandForm("PATCH", `/characters/${character.id}`, {
    title: `${t.setNumbers} · ${character.name}`,
    note: t.directEdit,
    fields: [
      ...character.abilities.map(({ id, name, value }): NumbersField => ({
        name: id,
        type: "number",
        signed: true,
        label: name,
        value,
        required: true,
      })),
      { name: "xp", type: "number", label: t.xp, value: character.xp, required: true },
      ...Object.entries(boxesOf(character)).flatMap(([list, boxes]): NumbersField[] => [
        { name: list, type: "heading", label: headings[list] },
        ...boxes.map(({ id, label, on }): NumbersField => ({
          name: `${list}:${id}` as const,
          type: "check",
          label,
          value: on,
        })),
        ...only(list === "keys", { name: "apply_keys", type: "check", label: t.applyKeys }),
      ]),
    ],
    // A list of boxes is sent whole, so the ticks made here are laid over the sheet as it now is.
    exact: true,
    shape: (given: NumbersValues, _: NumbersValues, now: Campaign) => {
      const lists = Object.entries(boxesOf(byId(now.characters, character.id) ?? character))
        .filter(([list]) => Object.keys(given).some((name) => name.startsWith(`${list}:`)))
        .map(([list, boxes]) => [
          list,
          boxes.filter(({ id, on }) => given[`${list}:${id}`] ?? on).map(({ id }) => id),
        ]);
      const abilities = character.abilities
        .filter(({ id }) => id in given)
        .map(({ id }) => ({ id, value: given[id] }));
      return {
        ...Object.fromEntries(lists),
        xp: given.xp,
        apply_keys: given.apply_keys,
        abilities: abilities.length ? abilities : undefined,
      };
    },
    fieldOf: (path, body) =>
      path.startsWith("abilities.") ? body.abilities?.[Number(path.split(".")[1])]?.id : undefined,
  });
}

export const conditionForm = ({ isKeeper }: TableState, { id }: Character, condition?: Condition) =>
  partForm(`/characters/${id}/conditions`, condition, {
    title: t.condition,
    removable: false,
    fields: [
      { name: "text", label: t.text, required: true },
      ...only(
        isKeeper,
        { name: "locked", type: "check", label: t.locked, hint: t.lockedHint },
        { name: "helps", type: "check", label: t.helps, hint: t.helpsHint },
      ),
    ],
  });

export const itemForm = (table: TableState, { id }: Character, item?: Item) =>
  partForm(`/characters/${id}/items`, item, {
    title: t.item,
    fields: [
      { name: "name", label: t.title, required: true },
      { name: "reusable", type: "check", label: t.reusable },
      { name: "marked", type: "check", label: t.marked },
      ...effectsField(table, "item"),
    ],
  });

export const xpForm = ({ id, name }: Character) =>
  commandForm("POST", `/characters/${id}/xp`, {
    title: `${t.awardXp} · ${name}`,
    note: t.awardXpHint,
    fields: [{ name: "amount", type: "number", label: t.xp, value: 1, required: true }],
    submit: t.awardXp,
  });

/** A Dawn question of the table's own, which is a house rule. */
export const dawnQuestionForm = (question?: DawnQuestion) =>
  commandForm("PATCH", "/house-rules", {
    title: t.dawnQuestion,
    note: t.dawnQuestionHint,
    draft: question?.question_id ?? "new",
    fields: [
      { name: "text", type: "area", label: t.text, required: true, value: question?.text },
      {
        name: "marked",
        type: "select",
        label: t.marked,
        options: optionsOf(t.markings),
        value: question?.elective === false ? "always" : "elective",
      },
      ...only(question, { name: "removed", type: "check", label: t.takeItOut }),
    ],
    shape: (given: { text: string; marked: "always" | "elective"; removed?: boolean }) => ({
      dawn_questions: [{ id: question?.question_id ?? `own-${randomKey().slice(0, 8)}`, ...given }],
    }),
    fieldOf: (path) => path.split(".")[2],
  });
