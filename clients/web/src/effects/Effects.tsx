import type { Effect, GrantedEffect } from "degoya-api";
import { signed } from "../lib/language";
import type { TableState } from "../table/use-table";
import { byId, useTable } from "../table/use-table";
import { catalogueOf, endsOf, targetsOf } from "./targets";
import { t } from "./words";

/** An effect in a line, such as "On a miss: Take a Condition · Soaked". */
export function describeEffect(
  table: TableState,
  effect: GrantedEffect & { effects?: GrantedEffect[] },
): string {
  const { rules } = table;
  const flags = ["unattached", "reusable", "locked", "helps", "or_key", "optional"] as const;
  const terms = [
    t.actions[effect.do],
    effect.id && (new Map(targetsOf(table, effect.do)).get(effect.id) ?? effect.id),
    effect.name,
    effect.text,
    byId(rules.abilities, effect.ability)?.name,
    typeof effect.amount === "number" && signed(effect.amount),
    byId(rules.tiers, effect.tier)?.text,
    effect.until && t.lockEnds[effect.until],
    effect.lasts && new Map(endsOf(rules)).get(effect.lasts),
    effect.who && t.targets[effect.who],
    effect.moves
      ?.map(
        (kind) =>
          (kind !== "special" && rules.moves.find((move) => move.kind === kind)?.name) ||
          t.specialMove,
      )
      .join(", "),
    ...flags.map((flag) => effect[flag] && t.effectFields[flag]),
    effect.option && t.asOption(effect.option),
    effect.picks && `${t.effectFields.picks}: ${effect.picks}`,
    effect.if_held && t.ifHeld(new Map(catalogueOf(rules)).get(effect.if_held) ?? "…"),
    effect.after_key && t.afterKey(byId(rules.keys, effect.after_key)?.name ?? ""),
    ...(effect.effects ?? []).map((granted) => `(${describeEffect(table, granted)})`),
  ];
  return `${effect.on ? `${t.moments[effect.on]}: ` : ""}${terms.filter(Boolean).join(" · ")}`;
}

/** What something does by itself. */
export function Effects({ effects }: { effects: Effect[] }) {
  const table = useTable();
  if (!effects.length) return null;
  return (
    <ul class="effects" aria-label={t.effects}>
      {effects.map((effect) => (
        <li>{describeEffect(table, effect)}</li>
      ))}
    </ul>
  );
}
