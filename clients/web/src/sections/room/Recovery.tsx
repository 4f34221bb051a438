import type { Word } from "../../lib/language";
import { dateAndTime } from "../../lib/language";
import { useSaved } from "../../lib/use-saved";
import { recoveryLink } from "../../server";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { attempt } from "../../ui/attempt";
import { confirmFirst } from "../../ui/confirm";
import { Copyable } from "../../ui/Copyable";
import { showDialog } from "../../ui/Overlays";
import { words } from "../../ui/words";

const t = words({
  en: {
    recoveryLink: "Recovery link",
    getIt: "Get my recovery link",
    notNow: "Not now",
    offer: "A browser can forget your seat. Keep a link that gets you back in.",
    hint: "Keep it like a password: whoever opens it sits in your seat. It does not expire, and is shown only now.",
    replace: "Make a new link",
    replaceHint: (when: Word) => `The link that was made ${when} stops working.`,
    link: "Link",
  },
  ru: {
    recoveryLink: "Ссылка для возврата",
    getIt: "Получить ссылку для возврата",
    notNow: "Не сейчас",
    offer: "Браузер может забыть ваше место. Сохраните ссылку, по которой можно вернуться.",
    hint: "Храните её как пароль: кто её откроет, тот сядет на ваше место. Она бессрочна и показана только сейчас.",
    replace: "Сделать новую ссылку",
    replaceHint: (when) => `Прежняя ссылка (${when}) перестанет работать.`,
    link: "Ссылка",
  },
});

interface RecoveryButtonProps {
  label?: string;
  class?: string;
}

/** Makes the link, and asks first if that ends an earlier one. */
export function RecoveryButton({ label = t.recoveryLink, class: look }: RecoveryButtonProps) {
  const { api, recovery } = useTable();
  async function run() {
    // Another tab may have made one since this page looked.
    const known = await attempt(() => api.get("/v1/me/recovery"));
    if (!known) return;
    const text = known.created_at && t.replaceHint(dateAndTime(known.created_at));
    if (text && !(await confirmFirst({ title: t.replace, text, danger: true }))) return;
    const made = await attempt(() => api.post("/v1/me/recovery"));
    if (!made) return;
    await showDialog(
      t.recoveryLink,
      <Copyable label={t.link} text={recoveryLink(made.code)} hint={t.hint} rows={3} />,
    );
    await recovery.reload();
  }
  return <Action label={label} class={look} run={run} />;
}

/** Offers a link to anyone who has none yet. With `canDismiss`, they can put the offer away. */
export function RecoveryOffer({ canDismiss = false }) {
  const { recovery } = useTable();
  const [isDismissed, setDismissed] = useSaved("recovery-dismissed", false);
  if (recovery.value?.created_at !== null || (canDismiss && isDismissed)) return null;
  return (
    <div class={`stack tight ${canDismiss ? "muted" : "warnings"}`}>
      <small>{t.offer}</small>
      <div class="row">
        <RecoveryButton label={t.getIt} />
        {canDismiss && (
          <Action label={t.notNow} class="quiet" run={() => setDismissed(() => true)} />
        )}
      </div>
    </div>
  );
}

/** Makes the offer in the story to someone who has yet to play, so that it never hides their game. */
export function NewcomersRecoveryOffer() {
  const { campaign, entries } = useTable();
  const hasPlayed = entries.some(({ seat_id }) => seat_id === campaign.me.seat_id);
  return hasPlayed || campaign.seats.length === 1 ? null : <RecoveryOffer canDismiss />;
}
