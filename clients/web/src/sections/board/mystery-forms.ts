// The Keeper's forms for a mystery and its Questions.

import type { Campaign, Mystery, Question, Rules } from "degoya-api";
import { effectRecords, effectsField } from "../../effects/effect-fields";
import type { TableState } from "../../table/use-table";
import type { FieldFor } from "../../ui/field-spec";
import { only, rarely } from "../../ui/form-parts";
import type { PartBody } from "../../ui/form-spec";
import { commandForm, partForm } from "../../ui/form-spec";
import { leavesPrep, status } from "./forms";
import { t } from "./keeper-words";

const USUAL_COMPLEXITY = 6;

const rewardsOf = (mystery: Mystery) =>
  mystery.rewards.map(({ text, item }) =>
    [`${t.reward}: ${text}`, item].filter(Boolean).join(" — "),
  );

/** The layers that the campaign's counters can open, and any that the mystery waits for already. */
function layersOf({ counters }: Campaign, mystery?: Mystery) {
  const all = [...counters.flatMap(({ thresholds }) => thresholds), mystery];
  return [...new Set(all.flatMap((each) => each?.layer ?? []))].sort((a, b) => a - b);
}

type MysteryValues = Omit<PartBody<"/mysteries">, "layer"> & {
  key_name: string;
  key_text: string;
  layer?: string | null;
  /** A new mystery is written together with its first Question and its Clues. */
  question?: string;
  complexity?: number;
  clue_lines?: string;
};

export function mysteryForm(table: TableState, mystery?: Mystery) {
  const layers = layersOf(table.campaign, mystery);
  return partForm("/mysteries", mystery, {
    title: t.mystery,
    note: mystery ? undefined : t.newMysteryHint,
    more: t.moreOfMystery,
    fields: [
      { name: "title", label: t.title, required: true },
      { name: "intro", type: "area", rows: mystery ? 4 : 2, label: t.intro },
      ...only(
        !mystery,
        { name: "question", label: t.firstQuestion, hint: t.firstQuestionHint },
        {
          name: "complexity",
          type: "number",
          label: t.complexity,
          hint: t.complexityHelp,
          value: USUAL_COMPLEXITY,
        },
        { name: "clue_lines", type: "area", rows: 4, label: t.clueLines, hint: t.clueLinesHint },
      ),
      {
        name: "opening_question",
        type: "area",
        label: t.openingQuestion,
        hint: t.openingQuestionHint,
      },
      { name: "keeper_notes", type: "area", label: t.notes, hint: t.secretHint },
      ...only(mystery, status(t.mysteryStatuses)),
      { name: "key_name", label: t.mysteryKey, value: mystery?.key?.name, rare: true },
      { name: "key_text", type: "area", label: t.keyScene, value: mystery?.key?.text, rare: true },
      { name: "campaign_arc", type: "check", label: t.campaignArc, hint: t.arcHint, rare: true },
      ...only(layers.length, {
        name: "layer",
        type: "select",
        label: t.waitsForLayer,
        nullable: true,
        options: [
          ["", t.anyTime],
          ...layers.map((layer): [string, string] => [String(layer), t.layerOpens(layer)]),
        ],
        rare: true,
      }),
      { name: "effects", label: t.whenResolved, records: effectRecords(table, "once"), rare: true },
    ],
    publishes: (given) =>
      mystery && given.status === "resolved"
        ? rewardsOf(mystery)
        : leavesPrep(mystery, given) && [],
    fieldOf(path) {
      if (path.startsWith("clues")) return "clue_lines";
      if (path.startsWith("questions"))
        return path.endsWith("complexity") ? "complexity" : "question";
    },
    shape: (
      { key_name, key_text, layer, question, complexity, clue_lines, ...given }: MysteryValues,
      all: MysteryValues,
    ) => {
      const key = { name: all.key_name, text: all.key_text, turned: mystery?.key?.turned };
      const lines = clue_lines?.split("\n").filter((line) => line.trim());
      return {
        ...given,
        key: (key_name ?? key_text) === undefined ? undefined : key.name || key.text ? key : null,
        layer: typeof layer === "string" ? Number(layer) : layer,
        questions: question
          ? [{ text: question, complexity: complexity ?? USUAL_COMPLEXITY }]
          : undefined,
        clues: lines?.map((text) => ({ text })),
      };
    },
  });
}

export const resolveForm = (mystery: Mystery) =>
  commandForm("POST", `/mysteries/${mystery.id}/resolve`, {
    title: t.resolve,
    note: t.resolveHint(mystery.title),
    warnings: rewardsOf(mystery),
    fields: [{ name: "abandoned", type: "check", label: t.abandonIt }],
    submit: t.resolve,
  });

export const hasEitherOr = ({ moves }: Rules) => moves.some((move) => move.proves_other_answer);

export function questionForm(table: TableState, mysteryId: string, question?: Question) {
  const fields: FieldFor<
    Pick<Question, "text" | "complexity" | "opportunity" | "hidden" | "either_or">
  >[] = [
    { name: "text", type: "area", label: t.question, required: true },
    {
      name: "complexity",
      type: "number",
      label: t.complexity,
      hint: t.complexityHelp,
      value: question?.complexity ?? USUAL_COMPLEXITY,
      required: true,
    },
    { name: "opportunity", type: "area", label: t.opportunity, hint: t.opportunityHint },
    ...only(hasEitherOr(table.rules), {
      name: "either_or",
      type: "check",
      label: t.eitherOr,
      hint: t.eitherOrHint,
    }),
    { name: "hidden", type: "check", label: t.hiddenQuestion, hint: t.hiddenHint },
  ];
  const effects = rarely(...effectsField(table, "question"));
  if (!question)
    return commandForm("POST", `/mysteries/${mysteryId}/questions`, {
      title: t.question,
      fields: [...fields, ...effects],
    });
  return commandForm("PATCH", `/questions/${question.id}`, {
    title: t.question,
    values: question,
    publishes: ({ hidden }) => question.can_reveal && hidden === false && [],
    removable: true,
    fields: [
      ...fields,
      { ...status(t.questionStatuses), rare: true },
      { name: "answer", type: "area", label: t.theAnswer, nullable: true, rare: true },
      ...effects,
    ],
  });
}
