import type { Question as Asked } from "degoya-api";
import { OfferButton } from "../../actions/OfferButton";
import { offerOf } from "../../actions/offers";
import { Effects } from "../../effects/Effects";
import { playable, useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Edit } from "../../ui/Edit";
import { Pips } from "../../ui/Pips";
import { Secret } from "../../ui/Secret";
import { t as keeperWords } from "./keeper-words";
import { questionForm } from "./mystery-forms";
import { RevealButton } from "./RevealButton";
import { Theory } from "./Theory";
import { t } from "./words";

export function Question({ question }: { question: Asked }) {
  const table = useTable();
  const { campaign, isKeeper, send, open } = table;
  const { id, text, status, secret, clues_needed, clues_gathered } = question;
  const isOpen = status === "open";
  const path = `/questions/${id}` as const;
  const pursuit = offerOf(table.actions, "pursue_opportunity", id);
  const line = (name: string, words: string | null) =>
    words && (
      <p>
        <strong class="muted">{`${name}: `}</strong>
        {words}
      </p>
    );

  return (
    <article
      class={`card question stack ${status} ${question.hidden ? "secret" : ""}`}
      aria-label={text}
    >
      <div class="row top">
        <p class="complexity" title={t.complexityHint}>
          <span class="unseen">{`${t.complexity} `}</span>
          {question.complexity}
        </p>
        <h3>{text}</h3>
        {isKeeper && (
          <Edit about={text} form={questionForm(table, question.mystery_id, question)} />
        )}
      </div>
      {line(t.theAnswer, question.answer)}
      {line(isOpen ? t.opportunityAhead : t.opportunity, question.opportunity)}
      {line(
        t.complication,
        [...question.twists.map((twist) => t.twists[twist]), question.complication]
          .filter(Boolean)
          .join(" "),
      )}
      {question.effects.length > 0 && (
        <details>
          <summary>
            <Secret />
            {t.whenAnswered}
          </summary>
          <Effects effects={question.effects} />
        </details>
      )}
      {question.big_man && <p class="omen">{t.bigMan}</p>}
      <div class="row foot">
        {question.hidden ? (
          <span class="tag secret-tag">{keeperWords.hiddenUntilRevealed}</span>
        ) : (
          secret && <span class="tag">{keeperWords.shownWithMystery}</span>
        )}
        {!isOpen && <span class="tag">{t.questionStatuses[status]}</span>}
        {isOpen && !secret && (
          <span class="gathered">
            <Pips on={clues_gathered} of={clues_needed} />
            {`${clues_gathered < clues_needed ? t.cluesToGo(clues_needed - clues_gathered) : t.enoughClues} · ${t.complexity} ${question.complexity}`}
          </span>
        )}
        {question.can_reveal && (
          <RevealButton
            id={id}
            about={text}
            class="small last"
            run={() => send("POST", `${path}/reveal`, {})}
          />
        )}
        <OfferButton
          offer={pursuit}
          id={id}
          class="small primary last"
          confirm={{ quote: question.opportunity, text: t.pursueHint }}
        />
        {isOpen && !secret && playable(campaign).length > 0 && (
          <Action
            label={t.buildTheory}
            class={`small last ${question.can_answer ? "primary" : "quiet"}`}
            run={() => open(<Theory questionId={id} />)}
          />
        )}
      </div>
    </article>
  );
}
