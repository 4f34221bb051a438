import type { Character } from "degoya-api";
import type { ComponentChildren } from "preact";
import { OfferButton } from "../../actions/OfferButton";
import { offerOf } from "../../actions/offers";
import { removedWith } from "../../consequences/consequences";
import { Effects } from "../../effects/Effects";
import { specialMoveForm } from "../../effects/move-form";
import { SpecialMoveLine } from "../../effects/SpecialMoveLine";
import { signed } from "../../lib/language";
import { NotesOn } from "../../notes/Notes";
import { PictureButton } from "../../pictures/PictureButton";
import { PictureOn } from "../../pictures/PictureOn";
import { byId, nameOf, useTable } from "../../table/use-table";
import { plainDiceForm } from "../../talk/plain-dice";
import { Action } from "../../ui/Action";
import { Boxes } from "../../ui/Boxes";
import { Edit } from "../../ui/Edit";
import type { FormSpec } from "../../ui/form-spec";
import { Pips } from "../../ui/Pips";
import { tagsOf } from "../../ui/tags-of";
import { Counters } from "../board/Counters";
import {
  characterForm,
  conditionForm,
  dawnQuestionForm,
  itemForm,
  numbersForm,
  xpForm,
} from "./forms";
import { t } from "./words";

export function Sheet({ character }: { character: Character }) {
  const table = useTable();
  const { campaign, rules, actions, isKeeper, send } = table;
  const { label: name, can_edit, away, xp, xp_track } = character;
  const path = `/characters/${character.id}` as const;

  const taking = offerOf(actions, "take_move", character.id);

  const list = (
    [heading, hint, add = t.add]: string[],
    lines: ComponentChildren[],
    adding?: FormSpec,
    foot?: ComponentChildren,
  ) => (
    <section class="card stack tight">
      <div class="row spread">
        <h3 class="osd">{heading}</h3>
        {can_edit && adding && <Edit label={add} about={heading} class="quiet" form={adding} />}
      </div>
      {hint && <small>{hint}</small>}
      {lines.length > 0 && <ul class="lines">{lines}</ul>}
      {foot}
    </section>
  );

  const keys = character.keys.map((key) => ({
    ...byId(rules.keys, key.id),
    name:
      key.taken_by && !key.turned
        ? `${key.name} · ${t.takenBy(nameOf(campaign, key.taken_by))}`
        : key.name,
    on: key.turned,
  }));
  return (
    <article class="sheet stack" aria-label={name}>
      <header class="stack tight">
        <div class="row">
          <span class="osd">
            {[
              character.playbook_name,
              byId(campaign.seats, character.seat_id)?.label,
              character.pronouns,
            ]
              .filter(Boolean)
              .join(" · ")}
          </span>
          {away && <span class="tag">{t.away}</span>}
          {character.unseen && <span class="tag">{t.unseen}</span>}
          {character.retired && <span class="tag">{t.retired}</span>}
        </div>
        <div class="row">
          <h2>{name}</h2>
          {can_edit && <Edit about={name} form={characterForm(table, { character })} />}
          {can_edit && <PictureButton id={character.id} name={name} />}
        </div>
        <PictureOn id={character.id} name={name} />
        {character.look && <p class="intro">{character.look}</p>}
        <NotesOn id={character.id} />
      </header>
      <ul class="abilities">
        {character.abilities.map((each) => (
          <li class="ability" title={byId(rules.abilities, each.id)?.text}>
            <strong>{signed(each.value)}</strong> <span>{each.name}</span>
          </li>
        ))}
      </ul>
      <p class="gathered">
        <Pips on={xp} of={xp_track} />
        {`${t.xp} ${xp} / ${xp_track}`}
      </p>
      <div class="row">
        {can_edit && !isKeeper && <Edit label={t.plainDice} form={plainDiceForm(table)} />}
        {character.can_award_xp && <Edit label={t.awardXp} form={xpForm(character)} />}
        {isKeeper && <Edit label={t.setNumbers} form={numbersForm(character)} />}
      </div>
      <Counters counters={campaign.counters.filter((each) => each.character_id === character.id)} />
      <div class="columns">
        {list(
          [t.conditions, t.conditionsHint],
          character.conditions.map((condition) => {
            const { id, text, locked, helps } = condition;
            return (
              <li key={id}>
                <p class={helps ? "boon" : "omen"}>
                  {text}
                  {tagsOf(locked && t.locked, helps && t.helps)}
                </p>
                {condition.can_clear && (
                  <Action
                    label={t.clear}
                    about={text}
                    confirm={{ title: t.clear, quote: text, text: t.clearHint(name) }}
                    run={() => send("DELETE", `${path}/conditions/${id}`)}
                  />
                )}
                {isKeeper && (
                  <Edit about={text} form={conditionForm(table, character, condition)} />
                )}
              </li>
            );
          }),
          conditionForm(table, character),
        )}
        {list(
          [t.corner, t.cornerHint],
          character.items.map((item) => (
            <li key={item.id}>
              <div>
                <p>
                  {item.name}
                  {tagsOf(item.marked && t.marked, item.reusable && t.reusable)}
                </p>
                <Effects effects={item.effects} />
              </div>
              {can_edit && <Edit about={item.name} form={itemForm(table, character, item)} />}
            </li>
          )),
          itemForm(table, character),
        )}
        {list(
          [t.takesYouBack, t.takesYouBackHint],
          character.takes_you_back.map((thing) => (
            <li>
              <p>{thing}</p>
            </li>
          )),
          characterForm(table, { character }),
        )}
        {list(
          [t.specialMoves, t.specialMovesHint, t.writeMove],
          character.special_moves.map((move) => (
            <SpecialMoveLine
              key={move.id}
              move={move}
              list={`${path}/special-moves`}
              canEdit={can_edit}
              user={character}
            />
          )),
          specialMoveForm(table, `${path}/special-moves`),
          <OfferButton
            offer={taking}
            label={taking?.barred ? t.giveMove : t.chooseMove}
            about={name}
            class={character.special_moves.length ? "small" : "small primary"}
          />,
        )}
        {character.rewards.length > 0 &&
          list(
            [t.rewards],
            character.rewards.map((text) => (
              <li>
                <p>{text}</p>
              </li>
            )),
          )}
      </div>
      {keys.length > 0 && <p class="muted">{t.keysHint}</p>}
      <div class="columns">
        {[...new Set(keys.map((key) => key.group))].map((group) => {
          const boxes = keys.filter((key) => key.group === group);
          const used = boxes.filter(({ on }) => on).length;
          return (
            <details>
              <summary>{`${group} · ${t.keysUsed(used, boxes.length)}`}</summary>
              <Boxes boxes={boxes} on={t.keyTurned} />
            </details>
          );
        })}
      </div>
      <div class="row">
        <OfferButton
          offer={offerOf(actions, "turn_character_key", character.id)}
          class="small keyed"
        />
      </div>
      <details>
        <summary>{t.dawnQuestions}</summary>
        <small>{t.dawnQuestionsHint}</small>
        <Boxes
          boxes={character.dawn_questions.map((question) => ({
            name: question.text,
            on: question.marked,
            action: isKeeper && question.id === "custom" && (
              <Edit about={question.text} form={dawnQuestionForm(question)} />
            ),
          }))}
          on={t.marked}
        />
        {isKeeper && <Edit label={`+ ${t.dawnQuestion}`} form={dawnQuestionForm()} />}
      </details>
      <details>
        <summary>{t.advancements}</summary>
        <small>{t.advancementsHint}</small>
        <Boxes
          boxes={character.advancements.map(({ text, taken }) => ({ name: text, on: taken }))}
          on={t.taken}
        />
      </details>
      <div class="row">
        {can_edit && (
          <Action
            label={away ? t.comeBack : t.stepAway}
            gloss={away ? undefined : t.stepAwayGloss}
            run={() => send("PATCH", path, { away: !away })}
          />
        )}
        {character.can_remove && (
          <Action
            label={t.removeCharacter}
            about={name}
            class="quiet"
            confirm={{
              title: t.remove,
              quote: name,
              text: t.removeHint,
              list: () => removedWith(table, character.id),
              yes: t.reallyRemove,
              danger: true,
            }}
            run={() => send("DELETE", path)}
          />
        )}
      </div>
    </article>
  );
}
