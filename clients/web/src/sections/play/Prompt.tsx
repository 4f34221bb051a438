import type { Prompt as Asked } from "degoya-api";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Choices } from "../../actions/Choices";
import { Fields } from "../../actions/Fields";
import { OfferButton } from "../../actions/OfferButton";
import type { Offer } from "../../actions/offers";
import { fieldOf, offerOf, perform, valuesOf } from "../../actions/offers";
import { enteredOf } from "../../dice/EnteredDice";
import { byId, useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { FieldProblem, Form } from "../../ui/Form";
import { TextBox } from "../../ui/TextBox";
import type { Answers } from "./use-answers";
import { t } from "./words";

interface PromptProps {
  /** Once it has closed, only its name. */
  prompt: Asked | { id: string; name: string };
  answers: Answers;
  /** What stands above the fields. */
  lead?: ComponentChildren;
  onLater?: () => void;
  onSending?: (isSending: boolean) => void;
}

const LONG_LIST = 5;

const choicesOf = (offer: Offer) => fieldOf(offer, "choices")?.choices ?? [];
const needsPick = (offer: Offer) => fieldOf(offer, "choices")?.required;

/**
 * The form that answers a prompt. A prompt may have several actions: their choices make one list,
 * and what is picked decides which action is done.
 */
export function Prompt({ prompt: given, answers, lead, onLater, onSending }: PromptProps) {
  const table = useTable();
  const { campaign, actions, send, show } = table;
  const [isRemarking, setRemarking] = useState(false);
  const prompt = given as Asked;
  const { id, kind } = prompt;
  const isOpen = "kind" in given;
  const offers = actions.filter(
    (each) => each.prompt_id === id && each.command === "answer_prompt",
  );
  const { text, picks } = answers.of(prompt);
  const words = text.trim();

  const choices = offers
    .flatMap(choicesOf)
    .filter((choice, _, all) => byId(all, choice.id) === choice);
  // At the end of a long list, nobody would find the choice to write one's own.
  if (choices.length > LONG_LIST)
    choices.sort((a, b) => Number(b.needs_text) - Number(a.needs_text));
  const offerFor = (ids: string[]) =>
    offers.find((each) =>
      ids.length ? ids.every((pick) => byId(choicesOf(each), pick)) : !needsPick(each),
    ) ?? offers.at(0);
  // Where there is only one thing to write, there is nothing to pick.
  const isForegone = offers.length === 1 && choices.length === 1 && choices[0].needs_text;
  const picked = isForegone ? [choices[0].id] : picks.filter((pick) => byId(choices, pick));
  const offer = offerFor(picked);
  const list =
    fieldOf(offer, "choices") ?? offers.flatMap((o) => fieldOf(o, "choices") ?? []).at(0);
  const box = fieldOf(offer, "text");
  const mustPick = offers.every(needsPick);

  // A plain either-or takes one press.
  const isDirect =
    list?.min === 1 &&
    list.max === 1 &&
    box?.minor &&
    choices.length <= 3 &&
    choices.every((each) => !each.needs_text && !each.group && !each.description && !each.warning);
  const buttons = isDirect
    ? choices
    : offers.length > 1 && !list
      ? offers.map(({ id, short_label }) => ({ id, label: short_label }))
      : [];
  const countFits = picked.length >= (list?.min ?? 0) || (!picked.length && !mustPick);
  const isReady = offer && countFits && (!box?.required || words);
  // By post, a prompt that asks only for words wants them written.
  const skipLabel = (t.skipLabels as Record<string, string | undefined>)[kind];
  const isByPost = campaign.settings.pace === "post";
  const wantsWriting = isByPost && offers.length === 1 && !list && !skipLabel;
  // Where a pick or a press decides, words are a remark, and must not look like the answer.
  const isRemark = box ? !box.required && (box.minor || skipLabel) : isOpen;
  const hasBox = !isRemark || isRemarking || text !== "";
  const submit =
    picked.length || mustPick || box?.required || wantsWriting || (words && !isRemark)
      ? t.answer
      : (skipLabel ?? (list ? t.noneOfThese : words ? t.answer : t.saidAloud));
  const mustPrepare = kind === "new_mystery" && !list;
  // The bright button is the next step, which passing is not, nor ending a scene that has just begun.
  const isPassing =
    isDirect ||
    mustPrepare ||
    (isRemark && list && !list.ordered && !picked.length) ||
    (kind === "end_scene" && prompt.character_id);
  const rolling = offers.find(({ odds_query }) => odds_query) ?? offer;

  async function answer(data: FormData, pressed: HTMLButtonElement | null) {
    const ids = pressed?.value ? [pressed.value] : picked;
    const doing = byId(offers, pressed?.value) ?? offerFor(ids);
    if (!doing) return;
    const values = valuesOf(doing.fields, data);
    if ("choices" in values) values.choices = ids;
    onSending?.(true);
    if (await perform(table, doing, values, doing.takes_dice ? enteredOf(data) : {}))
      answers.drop(id);
    onSending?.(false);
  }

  const sayInTalk = async () =>
    (await send("POST", "/messages", { text: words })) && answers.drop(id);

  return (
    <Form class="answer" onSubmit={answer}>
      <div class="ask-body stack tight" tabIndex={0}>
        {lead}
        {!isOpen && (
          <p class="muted" role="status">
            {t.promptClosed}
          </p>
        )}
        {list && !isDirect && !isForegone && (
          <Choices
            field={{ ...list, choices, required: mustPick }}
            picked={picked}
            setPicked={(picks) => answers.change(prompt, { picks })}
          />
        )}
        {rolling && <Fields offer={rolling} except={["choices", "text"]} compact />}
      </div>
      {hasBox && (
        <TextBox
          name="text"
          rows={wantsWriting ? 3 : 1}
          autofocus={isRemarking}
          value={text}
          aria-label={t.yourWords}
          placeholder={isRemark ? t.remarkHint : box?.required || isByPost ? t.writeIt : t.orSayIt}
          onInput={(event) => answers.change(prompt, { text: event.currentTarget.value })}
        />
      )}
      <FieldProblem name="text" label={t.yourWords} />
      {words && !countFits && !isDirect && (
        <p class="error" role="status">
          {t.pickFirst}
        </p>
      )}
      <div class="row replies">
        {!isOpen && words && <Action label={t.sayInTalk} run={sayInTalk} />}
        {!isOpen && <Action label={t.discard} run={() => answers.drop(id)} />}
        {mustPrepare && (
          <Action label={t.prepareMystery} class="primary" run={() => show("prep")} />
        )}
        {buttons.map((button, at) => (
          <button key={button.id} class={at ? "" : "primary"} value={button.id}>
            {button.label}
          </button>
        ))}
        {offers.length > 0 && (!buttons.length || (isDirect && !mustPick)) && (
          <button
            class={isPassing ? "" : "primary"}
            disabled={!isReady || (wantsWriting && !words)}
          >
            {submit}
          </button>
        )}
        {wantsWriting && isReady && !words && <button class="quiet">{t.writeNothing}</button>}
        {!hasBox && box && (picked.length > 0 || isByPost || (table.isKeeper && !list)) && (
          <button type="button" class="quiet tool" onClick={() => setRemarking(true)}>
            {t.addRemark}
          </button>
        )}
        {onLater && <Action label={t.later} class="later" run={onLater} />}
        <OfferButton
          offer={offerOf(actions, "dismiss_prompt", id)}
          id={id}
          label={t.dismiss}
          class="quiet last"
          confirm={{
            title: [prompt.name, byId(campaign.moves, prompt.move_id)?.name]
              .filter(Boolean)
              .join(" · "),
            quote: prompt.text,
            text: t.dismissHint,
            yes: t.dismiss,
          }}
        />
      </div>
    </Form>
  );
}
