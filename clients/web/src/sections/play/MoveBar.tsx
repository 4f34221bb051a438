import { useState } from "preact/hooks";
import { OfferButton } from "../../actions/OfferButton";
import type { Offer } from "../../actions/offers";
import { isMove } from "../../actions/offers";
import type { TableState } from "../../table/use-table";
import { byId, isMine, playable, useTable } from "../../table/use-table";
import { t } from "./words";

/** The viewer's chance to lift their own latest roll, which the bar offers before any move. */
export const ownLift = ({ campaign, actions }: TableState) =>
  campaign.moves
    .flatMap((move) => actions.filter(({ kind, move_id }) => kind === "key" && move_id === move.id))
    .findLast(({ character_id }) => isMine(campaign, byId(campaign.characters, character_id)));

/** The moves to make. */
export const barOffers = (table: TableState) =>
  table.actions.filter((offer) => isMove(table, offer));

/** What one character can do now. A Keeper also gets the moves that the rules bar. */
export function MoveBar() {
  const table = useTable();
  const { campaign, rules, isKeeper } = table;
  const [chosen, choose] = useState("");
  const offers = barOffers(table);
  const cast = playable(campaign).filter(({ id }) => offers.some((o) => o.character_id === id));
  const character = byId(cast, chosen) ?? cast.find(({ away }) => !away) ?? cast.at(0);
  const kindOf = ({ subject_id }: Offer) => byId(rules.moves, subject_id)?.kind ?? "own";
  const glosses: Record<string, string | undefined> = t.moveGlosses;
  const lift = ownLift(table);
  const isMiss = byId(campaign.moves, lift?.move_id)?.roll?.tier === "miss";
  return (
    <div class="moves" role="group" aria-label={t.makeAMove}>
      {character && (isKeeper || cast.length > 1) && (
        <select
          class="who"
          aria-label={t.actingAs}
          value={character.id}
          onChange={(event) => choose(event.currentTarget.value)}
        >
          {cast.map(({ id, label }) => (
            <option value={id}>{label}</option>
          ))}
        </select>
      )}
      <OfferButton offer={lift} gloss={t.liftGloss} class={isMiss ? "keyed urgent" : "keyed"} />
      {offers
        .filter(({ character_id }) => character_id === character?.id)
        .map((offer) => (
          <OfferButton
            key={offer.id}
            offer={offer}
            gloss={glosses[kindOf(offer)]}
            class={`move-${kindOf(offer)}`}
          />
        ))}
    </div>
  );
}
