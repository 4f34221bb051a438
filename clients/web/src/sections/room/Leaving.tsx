import type { ComponentChildren } from "preact";
import { ForgetButton } from "../../lobby/ForgetButton";
import { byId, useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Dialog } from "../../ui/Dialog";
import { words } from "../../ui/words";
import { EraseMe } from "./EraseMe";
import { RemoveSeat } from "./RemoveSeat";
import { t as roomWords } from "./words";

const t = words({
  en: {
    leaving: "Sign out or leave",
    forTonight: "To stop for tonight, just close the page. Your seat will be here.",
    signOut: "Sign out on this device",
    signOutHint: "For a shared or borrowed device. You keep your seat.",
    leaveHint: "You stop playing in this campaign. What you wrote stays.",
    eraseHint: "Your account goes, and your name and words are blanked out at its tables.",
  },
  ru: {
    leaving: "Выйти или покинуть игру",
    forTonight: "Чтобы закончить на сегодня, просто закройте страницу. Место останется за вами.",
    signOut: "Выйти на этом устройстве",
    signOutHint: "Если устройство общее или чужое. Место останется за вами.",
    leaveHint: "Вы больше не играете в этой кампании. Написанное вами останется.",
    eraseHint: "Учётная запись удалится, а ваше имя и слова сотрутся за всеми её столами.",
  },
});

export function LeavingButton() {
  const { open } = useTable();
  return <Action label={t.leaving} run={() => open(<Leaving />)} />;
}

/** The ways to leave side by side, mildest first, each with what it costs. */
function Leaving() {
  const { campaign, seat, open } = useTable();
  const own = byId(campaign.seats, campaign.me.seat_id);
  const way = (button: ComponentChildren, hint: string) => (
    <div class="stack tight">
      {button}
      <p class="muted">{hint}</p>
    </div>
  );
  return (
    <Dialog title={t.leaving} onClose={() => open(null)}>
      <p>{t.forTonight}</p>
      {way(<ForgetButton seat={seat} label={t.signOut} class="" />, t.signOutHint)}
      {own &&
        way(
          <Action label={roomWords.leave} class="" run={() => open(<RemoveSeat seat={own} />)} />,
          t.leaveHint,
        )}
      {way(<EraseMe />, t.eraseHint)}
    </Dialog>
  );
}
