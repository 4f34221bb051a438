import { Waiting } from "../sections/play/Waiting";
import { Action } from "../ui/Action";
import { nameOf, ownPrompts, useTable } from "./use-table";
import { t } from "./words";

/** The bar that is always in sight, with the clock and the X-card. */
export function ClockBar({ live }: { live: boolean }) {
  const { campaign, rules, open, show, offerXCard } = useTable();
  const { clock } = campaign;
  const isOver = campaign.is_ending || campaign.status === "finished";
  const quiet = isOver ? clock.waiting_for : clock.step_name;
  const [owed] = ownPrompts(campaign);
  const awaited = campaign.prompts
    .filter(({ lifetime }) => lifetime === "blocking")
    .map(({ character_id }) => nameOf(campaign, character_id) || t.theKeeper);
  const isAwaited = ownPrompts(campaign).some(({ lifetime }) => lifetime === "blocking");
  return (
    <header class={`clock ${live ? "live" : "lost"}`}>
      <a class="brand" href="#" title={t.toLobby}>
        <span>Degoya</span>
      </a>
      <h1 tabIndex={-1}>{campaign.name}</h1>
      <p class="signal osd" role="status">
        <span>{live ? t.live : t.reconnecting}</span>
      </p>
      {clock.has_phases && !isOver ? (
        <div class="time">
          <span class="day">{t.day(clock.day)}</span>
          <ol class="phases">
            {rules.phases.map(({ id, name }) => (
              <li aria-current={id === clock.phase && "step"}>{name}</li>
            ))}
          </ol>
          <span class="osd session">{t.session(clock.session)}</span>
        </div>
      ) : (
        <div class="time">
          <span class="day">
            {!isOver ? t.session(clock.session) : campaign.is_ending ? t.epilogues : t.theEnd}
          </span>
        </div>
      )}
      <button class="waiting" aria-haspopup="dialog" onClick={() => open(<Waiting />)}>
        <span class="in-full">{clock.waiting_for}</span>
        <span class="in-short">
          {isAwaited
            ? t.waitingForYou
            : awaited.length
              ? t.waitingFor([...new Set(awaited)].join(", "))
              : quiet}
        </span>
      </button>
      {owed && (
        <button class="nudge" onClick={() => show("play")}>
          <span>{`${t.forYou}: ${owed.name}`}</span>
        </button>
      )}
      <Action label={t.xCard} gloss={t.xCardGloss} class="x-card" run={offerXCard} />
    </header>
  );
}
