// The fields in which a pasted mystery is mended before it is kept.

import type { Answer } from "../../routes";
import type { Row, RowField } from "../../ui/field-spec";
import { optionsOf } from "../../ui/form-parts";
import type { Mending } from "./Upload";
import { t } from "./words";

const area = (name: string, label: string): RowField => ({ name, label, type: "area" });

const rows = (
  name: string,
  label: string,
  one: string,
  blank: Row,
  fields: RowField[],
): RowField => ({
  name,
  label,
  records: {
    fieldsOf: () => fields,
    captionOf: (row) => `${row.hidden ? `(${t.secret}) ` : ""}${row.name || row.text}`,
    blank,
    add: `+ ${one}`,
  },
});

export const mysteryMending: Mending<Answer<"POST", "/mysteries/import">> = {
  rowOf: ({ body }) => ({ ...body, key_name: body?.key?.name, key_text: body?.key?.text }),
  bodyOf: ({ key_name: name = "", key_text: text = "", ...body }) => ({
    ...body,
    key: name || text ? { name, text } : null,
  }),
  fieldsOf: () => [
    { name: "title", label: t.title },
    area("intro", t.intro),
    area("opening_question", t.openingQuestion),
    area("keeper_notes", t.notes),
    rows("questions", t.questions, t.question, { text: "", complexity: 6, hidden: true }, [
      area("text", t.question),
      { name: "complexity", type: "number", label: t.complexity },
      area("opportunity", t.opportunity),
      { name: "hidden", type: "check", label: t.hiddenQuestion },
    ]),
    rows("elements", t.elements, t.personOrPlace, { kind: "location", name: "", text: "" }, [
      { name: "kind", type: "select", label: t.kind, options: optionsOf(t.elementKinds) },
      { name: "name", label: t.title },
      area("text", t.text),
      area("question", t.paintTheScene),
      area("keeper_notes", t.notes),
      area("if_ignored", t.ifIgnored),
      { name: "revealed", type: "check", label: t.revealed },
    ]),
    rows("clues", t.clues, t.clue, { text: "", status: "prepared" }, [
      area("text", t.text),
      { name: "status", type: "select", label: t.status, options: optionsOf(t.clueStatuses) },
    ]),
    rows("rewards", t.rewards, t.reward, { text: "" }, [
      area("text", t.text),
      { name: "item", label: t.rewardItem, nullable: true },
    ]),
    { name: "key_name", label: t.mysteryKey },
    area("key_text", t.keyScene),
  ],
};
