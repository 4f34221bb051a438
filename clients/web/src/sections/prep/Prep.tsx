import type { ComponentChildren } from "preact";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Edit } from "../../ui/Edit";
import { Secret } from "../../ui/Secret";
import { Clues } from "../board/Clues";
import { Counters } from "../board/Counters";
import { clueForm, counterForm, loreForm, tapeForm } from "../board/forms";
import { LoreList } from "../board/LoreList";
import { Mystery } from "../board/Mystery";
import { mysteryForm } from "../board/mystery-forms";
import { Tapes } from "../board/Tapes";
import { notesForm } from "./forms";
import { PackDownload } from "./PackDownload";
import type { UploadPath, UploadSpec } from "./Upload";
import { Upload } from "./Upload";
import { mysteryUpload, packUpload, tapesUpload, wordingUpload } from "./uploads";
import { t } from "./words";

/** What the Keeper has not shown yet. */
export function Prep() {
  const table = useTable();
  const { campaign, rules, open } = table;
  const hasTapes = rules.frames.length > 0;
  const prepared = <T extends { status: string }>(things: T[]) =>
    things.filter(({ status }) => status === "prepared");
  const mysteries = prepared(campaign.mysteries);
  // What can be presented next comes first, newest on top, and the arc's mysteries after it.
  const ready = mysteries.filter(({ layer, campaign_arc }) => !layer && !campaign_arc).reverse();
  const ofTheArc = mysteries.filter((mystery) => !ready.includes(mystery));
  const loose = prepared(campaign.clues).filter((clue) => !clue.mystery_id);
  const tapes = prepared(campaign.tapes);
  const lore = prepared(campaign.lore);
  const counters = campaign.counters.filter(({ secret, mystery_id }) => secret && !mystery_id);
  const upload = <Path extends UploadPath>(spec: UploadSpec<Path>, look?: string) => (
    <Action
      label={spec.title}
      class={look}
      run={() => open(<Upload key={spec.path} {...spec} />)}
    />
  );
  const shelf = (heading: string, things: unknown[], list: ComponentChildren) =>
    things.length > 0 && (
      <section class="stack">
        <h2 class="osd">{heading}</h2>
        {list}
      </section>
    );
  return (
    <div class="stack wide">
      <div class="card secret stack">
        <div class="row">
          <h2>{t.behindScreen}</h2>
          <Secret />
        </div>
        <p class="muted">{t.prepHint}</p>
        <div class="row">
          {upload(mysteryUpload(), ready.length ? "small" : "small primary")}
          <Edit label={t.writeMystery} form={mysteryForm(table)} />
          {hasTapes && <Edit label={`+ ${t.tape}`} form={tapeForm(rules)} />}
        </div>
        <details>
          <summary>{t.moreToPrepare}</summary>
          <div class="row">
            <Edit label={t.notes} form={notesForm(campaign)} />
            <Edit label={`+ ${t.clue}`} form={clueForm(campaign, {})} />
            <Edit label={`+ ${t.oneLore}`} form={loreForm({ status: "prepared" })} />
            <Edit label={`+ ${t.counter}`} about={t.wholeCampaign} form={counterForm(table, {})} />
            {campaign.can_take_arc && (
              <Action
                label={t.takeArc}
                confirm={{ title: t.takeArc, text: t.takeArcHint }}
                run={() => table.send("POST", "/arc", {})}
              />
            )}
          </div>
          <h3 class="osd">{t.booksAndPacks}</h3>
          <div class="row">
            {hasTapes && upload(tapesUpload())}
            {upload(wordingUpload())}
            {upload(packUpload())}
            <Action label={t.downloadPack} run={() => open(<PackDownload />)} />
          </div>
        </details>
        {campaign.keeper_notes && <p class="quote">{campaign.keeper_notes}</p>}
      </div>
      {ready.map((mystery, at) => (
        <Mystery key={mystery.id} mystery={mystery} startsOpen={at === 0} />
      ))}
      {shelf(
        t.forLater,
        ofTheArc,
        ofTheArc.map((mystery) => <Mystery key={mystery.id} mystery={mystery} />),
      )}
      {shelf(t.counters, counters, <Counters counters={counters} />)}
      {shelf(t.tapes, tapes, <Tapes tapes={tapes} />)}
      {shelf(t.looseClues, loose, <Clues clues={loose} />)}
      {shelf(t.lore, lore, <LoreList lore={lore} />)}
    </div>
  );
}
