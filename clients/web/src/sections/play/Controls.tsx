import type { Clock, Rules } from "degoya-api";
import { useState } from "preact/hooks";
import { OfferButton } from "../../actions/OfferButton";
import { offerOf } from "../../actions/offers";
import type { Word } from "../../lib/language";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { words } from "../../ui/words";
import { canRewind, isPlainUndo, rewind } from "../log/rewinding";
import { t as logWords } from "../log/words";
import { barOffers, MoveBar } from "./MoveBar";

const t = words({
  en: {
    rollFor: "Roll for…",
    bringMystery: "Bring in {mystery-a}",
    advanceTo: (phase: Word) => `Advance to ${phase}`,
    advanceStep: "Advance a step",
  },
  ru: {
    rollFor: "Ход за…",
    bringMystery: "Начать {mystery-acc}",
    advanceTo: (phase) => `Дальше: ${phase}`,
    advanceStep: "Следующий шаг",
  },
});

/** Only a phase's last step is sure of what follows it, since the server may pass over others. */
function advanceLabel({ phases }: Rules, { phase, step, fragment }: Clock) {
  const at = phases.findIndex(({ id }) => id === phase);
  const isLast = phases[at]?.steps.at(-1)?.id === step && fragment === null;
  return isLast ? t.advanceTo(phases[(at + 1) % phases.length].name) : t.advanceStep;
}

/** The foot of Play: the moves, and the Keeper's undo and clock. */
export function Controls() {
  const table = useTable();
  const { campaign, rules, actions, entries, isKeeper } = table;
  const [wantsMoves, setWantsMoves] = useState(false);
  const undo = offerOf(actions, "undo");
  const undone = () =>
    entries
      .findLast((entry) => entry.undoes === null && canRewind(entry))
      ?.events.map(({ text }) => text) ?? [];
  const last = entries.findLast(canRewind);
  // A game with a clock asks for a mystery by a prompt. One without has only this button.
  const needsMystery =
    !campaign.clock.has_phases &&
    campaign.status !== "finished" &&
    !campaign.is_ending &&
    !campaign.is_arc_resolved &&
    !campaign.mysteries.some(({ status }) => status === "active");
  const advance = advanceLabel(rules, campaign.clock);
  return (
    <div class="controls">
      {isKeeper && last && isPlainUndo(entries, last) && (
        <Action label={logWords.redo} class="quiet" run={() => rewind(table, last.version - 1)} />
      )}
      {(!isKeeper || wantsMoves) && <MoveBar />}
      {isKeeper && (
        <div class="deck">
          <OfferButton
            offer={undo}
            class="small rewind"
            confirm={{ list: undone, yes: t.takeBack, danger: true }}
          />
          {barOffers(table).length > 0 && (
            <button
              class="small"
              aria-expanded={wantsMoves}
              onClick={() => setWantsMoves(!wantsMoves)}
            >
              {t.rollFor}
            </button>
          )}
          <OfferButton
            offer={offerOf(actions, "advance_phase")}
            label={advance}
            class="small forward"
            confirm={offerOf(actions, "advance_phase")?.warning ? { title: advance } : undefined}
          />
          {needsMystery && (
            <Action
              label={t.bringMystery}
              class={campaign.seats.length > 1 ? "small primary" : "small"}
              run={() => table.show("prep")}
            />
          )}
          {!campaign.clock.has_phases && <OfferButton offer={offerOf(actions, "end_session")} />}
          {campaign.is_arc_resolved && (
            <OfferButton offer={offerOf(actions, "end_campaign")} class="small primary" />
          )}
        </div>
      )}
    </div>
  );
}
