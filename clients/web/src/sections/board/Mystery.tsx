import type { Mystery as Case } from "degoya-api";
import { Effects } from "../../effects/Effects";
import { specialMoveForm } from "../../effects/move-form";
import { SpecialMoveLine } from "../../effects/SpecialMoveLine";
import { useSaved } from "../../lib/use-saved";
import { NotesOn } from "../../notes/Notes";
import { isMine, playable, useTable } from "../../table/use-table";
import { Edit } from "../../ui/Edit";
import { Secret } from "../../ui/Secret";
import { Clues } from "./Clues";
import { Counters } from "./Counters";
import { Dossier } from "./Dossier";
import { clueForm, counterForm, elementForm, rewardForm } from "./forms";
import { t } from "./keeper-words";
import { mysteryForm, questionForm, resolveForm } from "./mystery-forms";
import { Question } from "./Question";
import { RevealButton } from "./RevealButton";
import type { Sieve } from "./sift";
import { sift } from "./sift";

interface MysteryProps {
  mystery: Case;
  sieve?: Sieve;
  startsOpen?: boolean;
}

/** A mystery's file. It stays as it was folded, and a search opens it. */
export function Mystery({ mystery, sieve, startsOpen = false }: MysteryProps) {
  const table = useTable();
  const { campaign, isKeeper, send, show } = table;
  const { id, title } = mystery;
  const [unfolded, setUnfolded] = useSaved<boolean | null>(`fold.${id}`, null);
  const isOpen = Boolean(sieve) || (unfolded ?? startsOpen);
  const { intro, questions, clues, moves, counters, ...dossier } = sift(campaign, mystery, sieve);
  const found = clues.filter(({ status }) => status !== "prepared");
  const prepared = clues.filter(({ status }) => status === "prepared");
  const present = async () => (await send("POST", `/mysteries/${id}/present`, {})) && show("board");
  const movesPath = `/mysteries/${id}/moves` as const;
  const opening = mystery.opening_question && (
    <p class="quote">{`${t.openingQuestion}: ${mystery.opening_question}`}</p>
  );
  const story = intro.length > 0 && (
    <>
      <p class="intro">{intro[0]}</p>
      {opening}
    </>
  );
  const counts = t.mysteryCounts(questions.length, (mystery.secret ? clues : found).length);

  const heading = (
    <h2>
      <button
        class="fold"
        aria-expanded={isOpen}
        disabled={Boolean(sieve)}
        onClick={() => setUnfolded(() => !isOpen)}
      >
        <span class="name">{title}</span>
        <span class="osd">
          {[
            t.mysteryStatuses[mystery.status],
            mystery.campaign_arc && t.campaignArc,
            !sieve && counts,
          ]
            .filter(Boolean)
            .join(" · ")}
        </span>
      </button>
    </h2>
  );
  return (
    <article class={`mystery stack ${mystery.status}`} aria-label={title}>
      <div class="row top">
        {heading}
        {mystery.secret && <Secret />}
        {isKeeper && <Edit about={title} form={mysteryForm(table, mystery)} />}
      </div>
      {isOpen && (
        <>
          {mystery.status === "prepared" && !sieve && (
            <div class="row">
              <RevealButton
                label={t.present}
                id={id}
                about={title}
                hint={t.presentHint}
                class={questions.length ? "small primary" : "small"}
                can={mystery.can_present}
                run={present}
              />
              {mystery.layer && <span class="muted">{t.layerOpens(mystery.layer)}</span>}
            </div>
          )}
          {/* Once the search is under way, the Questions and Clues matter more. */}
          {(intro[0] || opening) &&
            (found.length > 0 && !sieve ? (
              <details>
                <summary>{t.intro}</summary>
                {story}
              </details>
            ) : (
              story
            ))}
          <div class="questions">
            {questions.map((question) => (
              <Question key={question.id} question={question} />
            ))}
          </div>
          {found.length > 0 ? (
            <Clues clues={found} whole={Boolean(sieve)} />
          ) : (
            !mystery.secret && !sieve && <p class="muted">{t.noClues}</p>
          )}
          {prepared.length > 0 && (
            <details open={Boolean(sieve)}>
              <summary>
                <Secret />
                {`${t.preparedClues} (${prepared.length})`}
              </summary>
              <Clues clues={prepared} whole />
            </details>
          )}
          {mystery.effects.length > 0 && !sieve && (
            <details>
              <summary>
                <Secret />
                {t.whenResolved}
              </summary>
              <Effects effects={mystery.effects} />
            </details>
          )}
          {counters.length > 0 && <Counters counters={counters} />}
          {moves.length > 0 && (
            <section class="stack tight">
              <h3 class="osd">{t.mysteryMoves}</h3>
              <ul class="lines">
                {moves.map((move) => (
                  <SpecialMoveLine
                    key={move.id}
                    move={move}
                    list={movesPath}
                    canEdit={isKeeper}
                    user={playable(campaign).find(
                      (each) => isMine(campaign, each) && move.character_ids.includes(each.id),
                    )}
                  />
                ))}
              </ul>
            </section>
          )}
          {!sieve && <NotesOn id={id} />}
          <Dossier mystery={mystery} {...dossier} isSifted={Boolean(sieve)} />
          {isKeeper && !sieve && (
            <>
              <div class="row">
                <Edit label={`+ ${t.clue}`} form={clueForm(campaign, { mystery_id: id })} />
                <Edit
                  label={`+ ${t.question}`}
                  class={questions.length || !mystery.secret ? "small" : "small primary"}
                  form={questionForm(table, id)}
                />
                <Edit label={`+ ${t.personOrPlace}`} form={elementForm(id)} />
                {mystery.can_resolve && (
                  <Edit label={t.resolve} class="small last" form={resolveForm(mystery)} />
                )}
              </div>
              <details>
                <summary>{t.addMore}</summary>
                <div class="row">
                  <Edit label={`+ ${t.reward}`} form={rewardForm(table, id)} />
                  <Edit label={`+ ${t.move}`} form={specialMoveForm(table, movesPath)} />
                  <Edit label={`+ ${t.counter}`} form={counterForm(table, { mystery_id: id })} />
                </div>
              </details>
            </>
          )}
        </>
      )}
    </article>
  );
}
