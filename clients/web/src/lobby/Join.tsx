import type { Acceptance, InvitePreview } from "degoya-api";
import { useEffect, useState } from "preact/hooks";
import { deviceName } from "../lib/device-name";
import { linkTo, saveSeat, seatIn, sitDown } from "../lib/saved-seats";
import { useSaved } from "../lib/use-saved";
import { connect, Problem, randomKey } from "../server";
import { Action } from "../ui/Action";
import { attempt } from "../ui/attempt";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { words } from "../ui/words";
import { accountSeats } from "./account-seats";
import { Ident } from "./Ident";
import { useFreshSeats } from "./use-fresh-seats";
import { t } from "./words";

const own = words({
  en: {
    secondSeat: "Or seat someone else on this device:",
    nameHint: "Your own. Next you make a character, and the Keeper runs the game.",
  },
  ru: {
    secondSeat: "Или посадите за стол ещё кого-то с этого устройства:",
    nameHint: "Ваше собственное. Персонажа вы создадите следом, а игру поведёт Хранитель.",
  },
});

/** A join that was sent, and whose answer may have been lost. */
interface Pending {
  code: string;
  name?: string;
  device_name?: string;
  key: string;
}

export function Join({ code }: { code: string }) {
  const api = connect();
  const saved = useFreshSeats();
  const [invite, setInvite] = useState<InvitePreview | Problem | null>(null);
  const [pending, setPending] = useSaved<Pending | null>("joining", null);

  /** A link that works once is dead after a join whose answer was lost. Its key still serves. */
  async function rejoin() {
    if (pending?.code !== code) return false;
    const { key, ...body } = pending;
    const { token, campaign_id } = await api.post("/v1/invites/accept", body, { key });
    if (!token) return false;
    const campaign = await connect(token, campaign_id).get("");
    setPending(() => null);
    sitDown(seatIn(token, campaign));
    return true;
  }

  const look = () =>
    api.post("/v1/invites/preview", { code }).then(setInvite, async (problem) => {
      if (!(await rejoin().catch(() => false))) setInvite(problem);
    });
  useEffect(() => void look(), []);

  if (!invite)
    return (
      <Ident>
        <p class="osd" role="status">
          {t.tuning}
        </p>
      </Ident>
    );
  if (invite instanceof Problem) {
    const why =
      invite.status === 0 ? t.unreachable : invite.retryable ? invite.detail : t.deadInvite;
    return (
      <Ident>
        <div class="card stack" role="alert">
          <h2>{invite.retryable ? t.noSignal : t.deadLink}</h2>
          <p>{why}</p>
          {invite.retryable && <Action label={t.tryAgain} class="primary" run={look} />}
          <a href="#">{t.toLobby}</a>
        </div>
      </Ident>
    );
  }

  const {
    campaign_id: campaignId,
    campaign_name: campaignName,
    role,
    seat_name,
    adds_device,
  } = invite;

  async function join(data: FormData) {
    const name = data.get("name")?.toString().trim() || undefined;
    // If the answer is lost, a later press or a reload must ask for the same seat.
    const device_name = seat_name === null ? deviceName() : name;
    const isRepeat = pending?.code === code && pending.name === name;
    const { key, ...body } = isRepeat ? pending : { code, name, device_name, key: randomKey() };
    setPending(() => ({ ...body, key }));
    const accepted: Acceptance | null = await attempt(() =>
      api.post("/v1/invites/accept", body, { key }),
    );
    if (!accepted?.token) return false;
    setPending(() => null);
    const { token, seat_id: seatId } = accepted;
    const seatName = seat_name ?? name ?? "";
    sitDown({ token, campaignId, seatId, campaignName, seatName, role });
    // The same person may sit at other tables. This seat is saved, so a failure here loses nothing.
    const all = adds_device ? await accountSeats(token, seatName).catch(() => []) : [];
    all.filter((seat) => seat.campaignId !== campaignId).forEach(saveSeat);
    return true;
  }

  const held = saved.filter((seat) => seat.campaignId === campaignId);
  return (
    <Ident>
      <Form class="card stack" draft={`join ${campaignId} ${invite.seat_id}`} onSubmit={join}>
        <p class="osd">{t.invitedAs(t.roles[role])}</p>
        <h2>{campaignName}</h2>
        {held.map((seat) => (
          <a class="spine" href={linkTo(seat)}>
            {t.backToSeat(seat.seatName || t.roles[seat.role])}
          </a>
        ))}
        {seat_name === null && held.length > 0 && <small>{own.secondSeat}</small>}
        {seat_name === null ? (
          <Field
            name="name"
            label={t.yourName}
            hint={role === "player" && !held.length ? own.nameHint : undefined}
            required
          />
        ) : (
          <>
            <p>{t.seatInvite(seat_name)}</p>
            <Field name="name" label={t.deviceName} value={deviceName()} />
          </>
        )}
        <button class={held.length && seat_name === null ? "" : "primary"}>{t.sitDown}</button>
        {seat_name === null && !held.length && (
          <small>
            <strong>{t.playedBefore}</strong> {t.playedBeforeHint}{" "}
            <a href="#recover">{t.backToOldSeat}</a>
          </small>
        )}
      </Form>
    </Ident>
  );
}
