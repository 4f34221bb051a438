import { characterForm } from "../editors/characters.js";
import { div, h2, p } from "../tags.js";
import { isMine, useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Edit } from "./Edit.js";
import { InviteButton } from "./InviteButton.js";
import { MoveBar } from "./MoveBar.js";
import { OpenMove } from "./OpenMove.js";
import { Prompts } from "./Prompts.js";
import { Screen } from "./Screen.js";

export function Play() {
  const table = useTable();
  const { campaign, isKeeper } = table;
  const hasNobody =
    campaign.me.role === "player" &&
    !campaign.characters.some((each) => isMine(campaign, each) && !each.retired);
  return div(
    { class: "stack wide" },
    h(Prompts, { own: true }),
    hasNobody &&
      div(
        { class: "card stack" },
        h2(t.whoAreYou),
        p(t.whoAreYouHint),
        h(Edit, { label: t.newCharacter, class: "primary", form: characterForm(table) }),
      ),
    isKeeper &&
      campaign.seats.length === 1 &&
      div(
        { class: "card stack" },
        h2(t.emptyRoom),
        p(t.emptyRoomHint),
        h(InviteButton, { label: t.invitePlayers, class: "primary", body: { role: "player" } }),
      ),
    h(Screen, {}),
    h(MoveBar, {}),
    campaign.moves.length > 0 &&
      div(
        { class: "stack" },
        h2({ class: "osd" }, t.onTheTable),
        campaign.moves.toReversed().map((move) => h(OpenMove, { key: move.id, move })),
      ),
    h(Prompts, { own: false }),
  );
}
