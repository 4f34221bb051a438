// The one form for an action's fields.

import type { ActionField } from "degoya-api";
import { EnteredDice } from "../dice/EnteredDice";
import { Odds } from "../dice/Odds";
import { signed } from "../lib/language";
import { byId, useTable } from "../table/use-table";
import { Field } from "../ui/Field";
import { FieldProblem, useForm } from "../ui/Form";
import { numberOf } from "../ui/form-data";
import { named } from "../ui/form-parts";
import { Choices } from "./Choices";
import type { Offer } from "./offers";
import { fieldOf } from "./offers";
import { t } from "./words";

/** The fields that the server's odds take into account. */
const OF_THE_ODDS = /^(ability|item_id|condition_id|using|(dis)?advantage|modifier)$/;

type Draft = ReturnType<typeof useForm>["draft"];

/** The choices that are picked and still on offer. The only choice of a required field is picked. */
function pickedIn({ name, choices, required, default: usual }: ActionField, draft: Draft) {
  if (required && choices.length === 1) return [choices[0].id];
  return (draft[name] ?? (Array.isArray(usual) ? usual : [])).filter((id) => byId(choices, id));
}

/** What joins a roll may bring an ability, or need none. The server says if one is still missing. */
const isJoined = ({ fields }: Offer, draft: Draft) =>
  fields.some(
    (field) => ["using", "item_id"].includes(field.name) && pickedIn(field, draft).length,
  );

/** The query for the odds of a roll as its form now stands, or null until an ability is picked. */
export function oddsQuery(offer: Offer, draft: Draft) {
  const query: Parameters<typeof Odds>[0]["query"] = {};
  for (const [name, value] of new URLSearchParams(offer.odds_query ?? ""))
    query[name] = [...((query[name] as string[] | undefined) ?? []), value];
  for (const field of offer.fields.filter(({ name }) => OF_THE_ODDS.test(name))) {
    const typed = draft[field.name];
    if (field.type === "choice") query[field.name] = pickedIn(field, draft);
    else if (field.type === "flag") query[field.name] = Boolean(typed?.length ?? field.default);
    else query[field.name] = numberOf(typed?.[0] ?? field.default);
  }
  const ability = fieldOf(offer, "ability");
  const isReady = !ability || pickedIn(ability, draft).length || isJoined(offer, draft);
  return offer.odds_query && isReady ? query : null;
}

interface FieldsProps {
  offer: Offer;
  /** The names of the fields that the caller draws or fills in itself. */
  except?: string[];
  /** Folds away whatever can be left as it is. */
  compact?: boolean;
  /** Leaves the odds to the caller. */
  noOdds?: boolean;
}

export function Fields({ offer, except = [], compact, noOdds }: FieldsProps) {
  const { draft } = useForm();
  const fields = offer.fields.filter(({ name }) => !except.includes(name));
  const isFolded = ({ minor, required, default: usual }: ActionField) =>
    compact ? !required || usual !== null || isJoined(offer, {}) : minor;
  const folded = fields.filter(isFolded);
  const draw = (field: ActionField) => <Control key={field.name} offer={offer} field={field} />;
  const query = noOdds ? null : oddsQuery(offer, draft);
  const odds = query && <Odds query={query} brief={compact} />;
  const aboutRoll = !folded.length ? t.realDice : t.changeRoll;
  return (
    <div class="action-fields">
      {fields.filter((field) => !isFolded(field)).map(draw)}
      {compact && odds}
      {(folded.length > 0 || offer.takes_dice) && (
        <details>
          <summary>{offer.odds_query ? aboutRoll : t.more}</summary>
          <div class="action-fields">
            {folded.map(draw)}
            {offer.takes_dice && <EnteredDice />}
          </div>
        </details>
      )}
      {!compact && odds}
    </div>
  );
}

function Control({ offer, field }: { offer: Offer; field: ActionField }) {
  const { draft, keep } = useForm();
  const { name, label, type, required, choices, default: value } = field;
  if (type === "flag") return <Field name={name} label={label} type="check" value={value} />;
  if (type === "number")
    return <Field {...{ name, label, required, value }} type="number" signed={!!field.min} />;
  if (type === "text") {
    const placeholder = required ? t.writeIt : offer.kind === "move" ? t.orSayIt : undefined;
    return <Field {...{ name, label, required, value, placeholder }} type="area" />;
  }
  const picked = pickedIn(field, draft);
  if (name === "ability") return <Abilities offer={offer} field={field} picked={picked[0]} />;
  if (!required && field.max === 1 && name !== "using") {
    const options = [["", t.none] as [string, string], ...named(choices)];
    return <Field {...{ name, label, options }} type="select" value={picked[0]} />;
  }
  return <Choices {...{ field, label, picked }} setPicked={(ids) => keep(name, ids)} />;
}

/** The abilities as tiles, like those on the sheet. */
function Abilities({
  offer,
  field,
  picked,
}: {
  offer: Offer;
  field: ActionField;
  picked?: string;
}) {
  const { campaign, rules } = useTable();
  const { draft } = useForm();
  const own = byId(campaign.characters, offer.character_id)?.abilities ?? [];
  return (
    <fieldset>
      <legend>{field.label}</legend>
      <div class="abilities">
        {field.choices.map(({ id, label }) => {
          const ability = byId(own, id);
          return (
            <label key={id} class="ability" title={byId(rules.abilities, id)?.text}>
              <input
                type="radio"
                name={field.name}
                value={id}
                defaultChecked={id === picked}
                required={field.required && !isJoined(offer, draft)}
              />
              {ability && <strong>{signed(ability.value)}</strong>}
              <span>{label}</span>
            </label>
          );
        })}
      </div>
      <small>{byId(rules.abilities, picked)?.text ?? t.abilityHint}</small>
      <FieldProblem name={field.name} label={field.label} />
    </fieldset>
  );
}
