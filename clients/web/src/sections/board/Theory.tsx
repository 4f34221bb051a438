import type { Question } from "degoya-api";
import { useState } from "preact/hooks";
import { Fields, oddsQuery } from "../../actions/Fields";
import type { Offer } from "../../actions/offers";
import { perform, valuesOf } from "../../actions/offers";
import { enteredOf } from "../../dice/EnteredDice";
import { Odds } from "../../dice/Odds";
import { matches } from "../../lib/search";
import type { TableState } from "../../table/use-table";
import { byId, playable, useTable } from "../../table/use-table";
import { Dialog } from "../../ui/Dialog";
import { Field } from "../../ui/Field";
import { FieldProblem, Form, useForm } from "../../ui/Form";
import { textOf } from "../../ui/form-data";
import { SearchBox } from "../../ui/SearchBox";
import { SharedText } from "../../ui/SharedText";
import { useBusy } from "../../ui/use-busy";
import { useTheory } from "./use-theory";
import { t } from "./words";

/** Builds a theory for a Question, with its odds always in view. */
export function Theory({ questionId }: { questionId: string }) {
  const { campaign, open } = useTable();
  const question = byId(
    campaign.mysteries.flatMap(({ questions }) => questions),
    questionId,
  );
  return (
    <Dialog title={question?.text ?? t.theory} class="theory" onClose={() => open(null)}>
      {question ? <TheoryForm question={question} /> : <p>{t.questionGone}</p>}
    </Dialog>
  );
}

/** The actions that put a theory for this Question, those of the viewer's own characters first. */
const waysToPut = ({ campaign, actions }: TableState, question: Question) =>
  playable(campaign).flatMap(({ id }) =>
    actions.filter(
      (offer) => offer.subject_id === question.id && offer.character_id === id && offer.odds_query,
    ),
  );

const offerBy = (offers: Offer[], characterId: string | undefined) =>
  offers.find(({ character_id }) => character_id === characterId) ?? offers.at(0);

function TheoryForm({ question }: { question: Question }) {
  const table = useTable();
  const { open, show } = table;
  const offers = waysToPut(table, question);
  const theory = useTheory(question);
  const { shared, editedBy } = theory;

  async function propose(data: FormData) {
    const offer = offerBy(offers, textOf(data, "character_id"));
    if (shared.isBehind || !offer) return false;
    if (!(await perform(table, offer, valuesOf(offer.fields, data), enteredOf(data)))) return false;
    theory.dropChanges();
    open(null);
    show("play");
    return true;
  }

  return (
    <Form draft={`theory ${question.id}`} onSubmit={propose} onDiscard={theory.dropChanges}>
      <p class="muted">{t.theoryHint}</p>
      <SharedText
        shared={shared}
        editedBy={editedBy}
        name="text"
        label={t.theory}
        placeholder={t.orSayIt}
      />
      {editedBy && !shared.isChanged && <small>{t.draftedBy(editedBy)}</small>}
      {offers.length > 1 && (
        <Field
          name="character_id"
          type="select"
          label={t.actingAs}
          options={offers.map((each) => [each.character_id ?? "", each.character_name ?? ""])}
        />
      )}
      <CluePicker question={question} theory={theory} />
      <TheoryRoll question={question} theory={theory} offers={offers} />
    </Form>
  );
}

export type TheoryProps = { question: Question; theory: ReturnType<typeof useTheory> };

function CluePicker({ question, theory: { picked, tick } }: TheoryProps) {
  const { campaign } = useTable();
  const [query, setQuery] = useState("");
  const clues = question.gathered_clue_ids.flatMap((id) => byId(campaign.clues, id) ?? []);
  return (
    <fieldset class="stack tight">
      <legend>{t.pickClues}</legend>
      {!clues.length && <p class="muted">{t.noClues}</p>}
      {clues.length > 8 && <SearchBox label={t.searchClues} value={query} onChange={setQuery} />}
      <div class="clues">
        {clues.map(({ id, text }) => (
          <label key={id} class="clue check" hidden={!matches(query, text)}>
            <input
              type="checkbox"
              name="clue_ids"
              value={id}
              checked={picked.includes(id)}
              onInput={(event) => tick(id, event.currentTarget.checked)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
      <FieldProblem name="clue_ids" label={t.clues} />
    </fieldset>
  );
}

/** The rest of the action's fields, the odds, and the buttons. */
function TheoryRoll({ question, theory, offers }: TheoryProps & { offers: Offer[] }) {
  const { campaign } = useTable();
  const { draft } = useForm();
  const { busy, once } = useBusy();
  const { isBehind } = theory.shared;
  const offer = offerBy(offers, draft.character_id?.[0]);
  const canPut = offer && !offer.barred;
  const { id, clues_gathered, clues_needed } = question;
  const query = (offer && oddsQuery(offer, draft)) ?? { question_id: id };
  return (
    <>
      {offer && <Fields offer={offer} except={["text", "clue_ids"]} noOdds />}
      <div class="actions stack tight">
        <Odds query={{ ...query, clues_used: theory.picked.length }} />
        {!canPut && (
          <p class="muted">
            {clues_gathered < clues_needed
              ? t.tooFewClues(clues_gathered, clues_needed)
              : t.noTheoryNow}
          </p>
        )}
        <div class="row replies">
          {campaign.me.role !== "spectator" && (
            <button
              type="button"
              aria-busy={busy}
              disabled={!theory.isChanged || isBehind}
              onClick={() => once(theory.share)}
            >
              {t.shareDraft}
            </button>
          )}
          <button class={canPut ? "primary" : "barred"} disabled={isBehind || !offer}>
            {t.propose}
          </button>
        </div>
      </div>
    </>
  );
}
