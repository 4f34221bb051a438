import { enteredOf } from "../dice/EnteredDice";
import { Outcomes } from "../dice/Outcomes";
import { outcomesOf } from "../effects/written-move";
import type { TableState } from "../table/use-table";
import { byId, useTable } from "../table/use-table";
import { Action } from "../ui/Action";
import type { Confirmation } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Fields } from "./Fields";
import type { Offer } from "./offers";
import { fieldOffering, perform, valuesOf } from "./offers";
import { t } from "./words";

interface OfferButtonProps {
  /** With none, there is no button. */
  offer: Offer | undefined;
  /** The record that the button is for, where the action covers many. */
  id?: string;
  label?: string;
  about?: string;
  gloss?: string;
  class?: string;
  confirm?: Partial<Confirmation>;
}

/** The button for one of the server's actions. It opens a form if there is anything to fill in. */
export function OfferButton({ offer, id, label, confirm, ...looks }: OfferButtonProps) {
  const table = useTable();
  if (!offer) return null;
  const given = fieldOffering(offer, id);
  const values = given && id ? { [given.name]: [id] } : {};
  const run = () =>
    offer.odds_query || offer.fields.some((field) => field !== given && !field.minor)
      ? table.open(<OfferDialog key={offer.id} opened={offer} />)
      : perform(
          table,
          offer,
          values,
          confirm || offer.warning ? { confirm: { yes: offer.short_label, ...confirm } } : {},
        );
  return <Action {...looks} label={label ?? offer.short_label} can={!offer.barred} run={run} />;
}

/** The text of the move that an action makes, and what each of its results gives. */
function ruleOf({ campaign, rules }: TableState, { subject_id }: Offer) {
  const specials = [
    ...campaign.characters.flatMap(({ special_moves }) => special_moves),
    ...campaign.mysteries.flatMap(({ moves }) => moves),
  ];
  const special = byId(specials, subject_id);
  return special ? { ...special, outcomes: outcomesOf(special) } : byId(rules.moves, subject_id);
}

function OfferDialog({ opened }: { opened: Offer }) {
  const table = useTable();
  const { actions, open, show } = table;
  // An action that has gone keeps its form, so that nothing typed is lost. The server says why.
  const offer = byId(actions, opened.id) ?? opened;
  const rule = offer.kind === "move" ? ruleOf(table, offer) : undefined;
  const outcomes = rule?.outcomes ?? [];
  // The form that ends something is its own confirmation.
  const shownWarning = ["clock", "end"].includes(offer.kind) && opened.warning;

  async function submit(data: FormData) {
    const doing = { ...enteredOf(data), isWarned: shownWarning === offer.warning };
    if (!(await perform(table, offer, valuesOf(offer.fields, data), doing))) return false;
    open(null);
    if (rule || offer.kind === "end") show("play");
    return true;
  }

  const flow = byId(table.rules.moves, offer.subject_id)?.flow;
  const making = flow === "hear_worse" ? t.hearWorse : offer.odds_query ? t.roll : t.makeTheMove;
  const submitLabel = rule ? making : offer.short_label;
  const title = [offer.short_label, offer.character_name].filter(Boolean).join(" · ");
  const draft = [offer.command, offer.character_id, offer.subject_id, offer.move_id].join(" ");
  return (
    <Dialog title={title} onClose={() => open(null)}>
      <Form draft={draft} onSubmit={submit}>
        {/* A roll's own text lists the odds, which this form shows as they change. */}
        <p class="muted">{offer.odds_query && rule ? rule.text : offer.text}</p>
        {offer.kind === "key" && offer.move_id && <p>{t.keyPrice}</p>}
        {shownWarning && <p class="warnings">{shownWarning}</p>}
        <Fields offer={offer} />
        {outcomes.length > 0 && (
          <details>
            <summary>{t.outcomes}</summary>
            <Outcomes outcomes={outcomes} />
          </details>
        )}
        <div class="actions">
          <button class="primary">{submitLabel}</button>
        </div>
      </Form>
    </Dialog>
  );
}
