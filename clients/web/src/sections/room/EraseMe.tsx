import type { TableErasure } from "degoya-api";
import { useState } from "preact/hooks";
import { forgetSeat, savedSeats } from "../../lib/saved-seats";
import { useRead } from "../../lib/use-read";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { attempt } from "../../ui/attempt";
import { Dialog } from "../../ui/Dialog";
import { Reading } from "../../ui/Reading";
import { WordList } from "../../ui/WordList";
import { words } from "../../ui/words";

/** Erasing reads the whole log of each table. */
const TIMEOUT_MS = 600_000;

const t = words({
  en: {
    eraseMe: "Erase me and my words",
    hint: "The words below become █ for everyone. All your devices, plugins and your recovery link stop working. Nothing brings them back.",
    stays:
      "Your rolls, X-cards, lines and veils stay, and so does the empty seat. So do mysteries, Clues, tapes and the other preparation, unless they are listed here.",
    preparation: "Also erase what I prepared as Keeper",
    leftTable: "A table that you have left",
    lastKeeper:
      "You are the last Keeper here. First make someone else a Keeper, or delete the campaign.",
    sharedSeat: "Someone else holds your seat here, so nothing at that seat is erased.",
    pictures: (count: number) => `Pictures that are deleted: ${count}.`,
    webhooks: (count: number) => `Webhooks that are deleted: ${count}.`,
    yes: "Erase for good",
  },
  ru: {
    eraseMe: "Стереть меня и мои слова",
    hint: "Слова из списка станут знаком █ у всех. Все ваши устройства, плагины и ссылка для возврата перестанут работать. Вернуть ничего нельзя.",
    stays:
      "Броски, X-карты, границы и вуали останутся, как и пустое место за столом. Останутся и тайны, Улики, кассеты и прочие заготовки, если их нет в списке.",
    preparation: "Стереть и мои заготовки Хранителя",
    leftTable: "Стол, который вы покинули",
    lastKeeper: "Вы здесь последний Хранитель. Сначала назначьте другого или удалите кампанию.",
    sharedSeat: "Ваше место здесь занимает кто-то ещё, поэтому на нём ничего не сотрётся.",
    pictures: (count) => `Удалится картинок: ${count}.`,
    webhooks: (count) => `Удалится вебхуков: ${count}.`,
    yes: "Стереть навсегда",
  },
});

/** Deletes the person's account with their own words, once they have seen what will go. */
export function EraseMe() {
  const { open } = useTable();
  return <Action label={t.eraseMe} class="danger" run={() => open(<Preview />)} />;
}

function Preview() {
  const { api, seat, isKeeper, open } = useTable();
  const [preparation, setPreparation] = useState(false);
  const preview = useRead(async () => {
    const options = { query: { preparation }, timeoutMs: TIMEOUT_MS };
    return { ...(await api.request("GET", "/v1/me/erasure", undefined, options)), preparation };
  }, [preparation]);
  // The button must never act on another choice than the one whose words are shown.
  const tables = preview.value?.preparation === preparation ? preview.value.tables : undefined;

  async function erase() {
    const options = { query: { erase: true, preparation }, timeoutMs: TIMEOUT_MS };
    if (!(await attempt(() => api.request("DELETE", "/v1/me", undefined, options)))) return;
    for (const each of savedSeats()) if (each.token === seat.token) forgetSeat(each);
  }

  return (
    <Dialog title={t.eraseMe} urgent class="grave" onClose={() => open(null)}>
      <p>{t.hint}</p>
      {isKeeper && (
        <label class="check">
          <input
            type="checkbox"
            checked={preparation}
            onChange={({ currentTarget }) => setPreparation(currentTarget.checked)}
          />
          {t.preparation}
        </label>
      )}
      <Reading read={{ ...preview, value: tables }} />
      {tables?.map((table) => (
        <AtTable key={table.campaign_id} table={table} />
      ))}
      <p class="muted">{t.stays}</p>
      <div class="row spread actions">
        <button onClick={() => open(null)}>{t.cancel}</button>
        {tables?.every((table) => !table.is_last_keeper) && (
          <Action label={t.yes} class="danger" run={erase} />
        )}
      </div>
    </Dialog>
  );
}

const AtTable = ({ table }: { table: TableErasure }) => (
  <div class="stack tight">
    <h3>{table.campaign_name ?? t.leftTable}</h3>
    {table.is_last_keeper && <p class="warnings">{t.lastKeeper}</p>}
    {table.has_shared_seat && <p>{t.sharedSeat}</p>}
    {table.matches.length + table.unlisted > 0 && <WordList {...table} />}
    {table.pictures > 0 && <p>{t.pictures(table.pictures)}</p>}
    {table.webhooks > 0 && <p>{t.webhooks(table.webhooks)}</p>}
  </div>
);
