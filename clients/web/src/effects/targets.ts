import type { EffectAction, Rules } from "degoya-api";
import type { TableState } from "../table/use-table";
import { named } from "../ui/form-parts";
import { t } from "./words";

/** What an effect's `lasts` can name. */
export const endsOf = ({ phases }: Rules): [string, string][] => [
  ...phases.map(({ id, name }): [string, string] => [id, t.untilPhase(name)]),
  ["session_end", t.lockEnds.session_end],
  ["mystery_resolved", t.lockEnds.mystery_resolved],
];

/** What an effect's `if_held` can name. */
export const catalogueOf = ({ latchkey_moves, moves }: Rules) =>
  named([...latchkey_moves, ...moves.filter(({ flow }) => !flow)]);

/** What an effect's `id` can name. */
export function targetsOf(
  { campaign, rules }: TableState,
  action: EffectAction,
): [string, string][] {
  if (action === "after_frame") return named(rules.frames);
  if (action === "counter") return named(campaign.counters);
  if (action === "dawn_question") return named(rules.dawn_questions);
  if (["move", "teach", "uses", "restore"].includes(action)) return named(rules.latchkey_moves);
  if (action !== "reveal")
    return named([
      ...rules.keys,
      ...(["key", "unturn_key"].includes(action) ? rules.key_groups : []),
    ]);
  const { mysteries, clues, tapes, lore, counters } = campaign;
  const things = [
    ...mysteries.flatMap((each) => [...each.questions, ...each.elements]),
    ...clues,
    ...tapes,
    ...lore,
    ...counters,
  ];
  return named([...things].sort((a, b) => Number(b.secret) - Number(a.secret)));
}
