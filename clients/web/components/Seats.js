import { seatForm } from "../editors/table.js";
import { div, h2, li, p, section, small, span, strong, ul } from "../tags.js";
import { useTable } from "../use-table.js";
import { h } from "../vendor/preact.js";
import { t } from "../words.js";
import { Access } from "./Access.js";
import { Action } from "./Action.js";
import { Edit } from "./Edit.js";
import { InviteButton } from "./InviteButton.js";

export function Seats() {
  const table = useTable();
  const { campaign, isKeeper, open } = table;
  return section(
    { class: "card stack" },
    h2(t.seats),
    ul(
      { class: "lines" },
      campaign.seats.map((seat) => {
        const isOwn = seat.id === campaign.me.seat_id;
        const plays = campaign.characters
          .filter((each) => each.seat_id === seat.id)
          .map((each) => each.name);
        return li(
          { key: seat.id },
          p(
            strong(seat.name),
            " ",
            span({ class: "tag" }, t.roles[seat.role]),
            " ",
            isOwn && span({ class: "tag" }, t.you),
            small(plays.join(", ")),
          ),
          (isOwn || isKeeper) &&
            div(
              { class: "row" },
              h(InviteButton, {
                label: t.anotherDevice,
                about: seat.name,
                body: { seat_id: seat.id },
              }),
              h(Edit, { about: seat.name, form: seatForm(table, seat) }),
            ),
        );
      }),
    ),
    div(
      { class: "row" },
      isKeeper &&
        h(InviteButton, {
          label: t.invitePlayers,
          class: "small primary",
          body: { role: "player" },
        }),
      isKeeper && h(InviteButton, { label: t.inviteSpectators, body: { role: "spectator" } }),
      h(Action, { label: t.access, run: () => open(h(Access, {})) }),
    ),
  );
}
