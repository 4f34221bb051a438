import type { Seat } from "degoya-api";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Edit } from "../../ui/Edit";
import { AccessButton } from "./Access";
import { seatForm } from "./forms";
import { InviteButton } from "./InviteButton";
import { usePresence } from "./Presence";
import { RemoveSeat } from "./RemoveSeat";
import { useDevices } from "./use-devices";
import { t } from "./words";

export function Seats() {
  const table = useTable();
  const { campaign, isKeeper, open } = table;
  const presenceOf = usePresence();
  // A seat has no device after an import, or when its only one was revoked.
  const { empty } = useDevices();

  function line(seat: Seat) {
    const isOwn = seat.id === campaign.me.seat_id;
    const plays = campaign.characters
      .filter((each) => each.seat_id === seat.id)
      .map((each) => each.label);
    const isEmpty = empty.includes(seat);
    return (
      <li key={seat.id}>
        <p>
          <strong>{seat.label}</strong> <span class="tag">{t.roles[seat.role]}</span>{" "}
          {isOwn && <span class="tag">{t.you}</span>}
          {(isOwn || isKeeper) && <Edit about={seat.label} form={seatForm(table, seat)} />}
          <small>{plays.join(", ")}</small>
          {presenceOf(seat.id)}
        </p>
        {(isOwn || isKeeper) && (
          <div class="row">
            <InviteButton
              label={isOwn ? t.anotherDevice : t.linkBack}
              class={isEmpty ? "small primary" : "small"}
              about={seat.label}
              body={{ seat_id: seat.id, adds_device: isOwn }}
            />
            {!isOwn && (
              <Action
                label={t.remove}
                about={seat.label}
                class="quiet"
                run={() => open(<RemoveSeat seat={seat} />)}
              />
            )}
          </div>
        )}
      </li>
    );
  }

  return (
    <section class="card stack">
      <h2>{t.seats}</h2>
      {empty.length > 0 && (
        <p class="warnings">{t.emptySeats(empty.map(({ label }) => label).join(", "))}</p>
      )}
      <ul class="lines seats">{campaign.seats.map(line)}</ul>
      <div class="row">
        {isKeeper && (
          <InviteButton label={t.invitePlayers} class="small primary" body={{ role: "player" }} />
        )}
        {isKeeper && <InviteButton label={t.inviteSpectators} body={{ role: "spectator" }} />}
        <AccessButton />
      </div>
    </section>
  );
}
