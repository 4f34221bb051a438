import type { TableState } from "../table/use-table";
import { commandForm } from "../ui/form-spec";
import { t } from "./words";

/** Dice that belong to no move. */
export const plainDiceForm = ({ show }: TableState) =>
  commandForm("POST", "/rolls", {
    title: t.plainDice,
    note: t.plainDiceHint,
    fields: [
      { name: "expression", label: t.whichDice, hint: t.diceHint, value: "2d6", required: true },
      { name: "secret", type: "check", label: t.secretly },
    ],
    submit: t.roll,
    then: () => show("play"),
  });
