import type { ComponentChildren } from "preact";
import { OfferButton } from "../../actions/OfferButton";
import { offerOf } from "../../actions/offers";
import { AlertsButton } from "../../alerts/Alerts";
import { canNotify, isNotifying } from "../../alerts/notifications";
import { KeepsakeButton } from "../../keepsake/Keepsake";
import { byId, isMine, nameOf, useTable } from "../../table/use-table";
import { NewCharacter } from "../sheets/NewCharacter";
import { stepText } from "./Waiting";
import { t } from "./words";

/** What to do when no prompt waits for the viewer. */
export const Idle = () => (
  <>
    <Guidance />
    <Errands />
  </>
);

/** What a player has yet to set up. It waits for a moment when nothing is asked of them. */
function Errands() {
  const { campaign, actions } = useTable();
  const taking = actions.find(
    ({ command, priority, character_id }) =>
      command === "take_move" &&
      priority !== "aside" &&
      !byId(campaign.characters, character_id)?.away,
  );
  const isAwaitingPost = campaign.settings.pace === "post" && campaign.status !== "finished";
  return (
    <div class="errands row">
      {taking ? (
        <OfferButton offer={taking} label={t.chooseMove} class="quiet" />
      ) : (
        isAwaitingPost &&
        campaign.me.role === "player" &&
        canNotify() &&
        !isNotifying() && <AlertsButton class="quiet" />
      )}
    </div>
  );
}

function Guidance() {
  const { campaign, rules, actions } = useTable();
  const own = campaign.characters.filter((each) => isMine(campaign, each) && !each.retired);

  const notice = (title: string, text: string | undefined, action?: ComponentChildren) => (
    <div class={`notice ${action ? "stack tight" : "bumper"}`}>
      <h2>{title}</h2>
      <p>{text}</p>
      {action}
    </div>
  );

  if (campaign.status === "finished" || campaign.is_ending)
    return notice(
      campaign.is_ending ? t.epilogues : t.theEnd,
      campaign.clock.waiting_for,
      <div class="row replies">
        <KeepsakeButton class={campaign.is_ending ? "" : "primary"} />
        <OfferButton offer={offerOf(actions, "reopen_campaign")} class="" />
      </div>,
    );
  if (campaign.me.role === "player" && !own.length && offerOf(actions, "create_character"))
    return notice(
      t.whoAreYou,
      t.whoAreYouHint,
      <NewCharacter label={t.makeCharacter} class="primary" />,
    );
  if (campaign.me.role === "player" && own.length && own.every(({ away }) => away))
    return notice(
      t.isAway(own[0].label),
      t.isAwayHint,
      <OfferButton offer={offerOf(actions, "update_character", own[0].id)} class="primary" />,
    );
  const awaited = campaign.prompts.findLast(({ move_id, character_id }) =>
    own.some(({ id }) => id === byId(campaign.moves, move_id)?.character_id && id !== character_id),
  );
  if (awaited) {
    const { rule_id, roll } = byId(campaign.moves, awaited.move_id) ?? {};
    const outcome = byId(byId(rules.moves, rule_id)?.outcomes ?? [], roll?.tier);
    const who = nameOf(campaign, awaited.character_id) || t.theKeeper;
    return (
      <div class="notice">
        <h2>{t.owes(who, awaited.name)}</h2>
        <p>{outcome?.text}</p>
      </div>
    );
  }
  const { clock } = campaign;
  if (campaign.me.role === "player") {
    if (own.some(({ id }) => clock.spotlight.includes(id))) return notice(t.yourScene, t.whatToDo);
    const held = campaign.prompts.find(({ lifetime }) => lifetime === "blocking");
    if (held)
      return notice(
        t.owes(nameOf(campaign, held.character_id) || t.theKeeper, held.name),
        t.nothingAsked,
      );
    if (!clock.has_phases) return notice(clock.step_name, t.whatToDo);
  }
  return notice(clock.step_name, stepText(rules, clock));
}
