import type { LatchkeyMove, MysteryMove, Rules, SpecialMove } from "degoya-api";
import { byId } from "../table/use-table";
import { tagsOf } from "../ui/tags-of";
import { t } from "./words";

export type WrittenMove = SpecialMove | MysteryMove | LatchkeyMove;

export const outcomesOf = ({ outcomes }: WrittenMove) =>
  outcomes.map(({ tier, text, clues }) => ({
    id: tier,
    text: [text, clues > 0 && `(${t.clues}: ${clues})`].filter(Boolean).join(" "),
  }));

/** A move's ability, timing and uses, as tags. */
export function moveTags(rules: Rules, move: WrittenMove) {
  const phase = byId(rules.phases, move.only_in ?? ("timing" in move ? move.timing : null));
  const uses = "uses_left" in move ? t.usesLeft(move.uses_left ?? 0) : t.usesInAll(move.uses ?? 0);
  return tagsOf(
    byId(rules.abilities, move.ability)?.name,
    phase && `${t.timing}: ${phase.name}`,
    move.uses !== null && [uses, move.per && t.usesComeBack[move.per]].filter(Boolean).join(" "),
    "joins" in move && move.joins.length > 0 && t.joinsRolls,
  );
}
