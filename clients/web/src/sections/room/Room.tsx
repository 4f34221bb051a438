import type { Event } from "degoya-api";
import { OfferButton } from "../../actions/OfferButton";
import { offerOf } from "../../actions/offers";
import { AlertsButton } from "../../alerts/Alerts";
import { KeepsakeButton } from "../../keepsake/Keepsake";
import { download } from "../../lib/files";
import { useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { attempt } from "../../ui/attempt";
import { Edit } from "../../ui/Edit";
import { Language } from "../../ui/Language";
import { AccessButton } from "./Access";
import { boundaryForm, deleteForm, jumpForm, settingsForm } from "./forms";
import { LeavingButton } from "./Leaving";
import { Recap } from "./Recap";
import { RecoveryButton, RecoveryOffer } from "./Recovery";
import { Rewording } from "./Rewording";
import { RulesHelp } from "./RulesHelp";
import { Seats } from "./Seats";
import { t } from "./words";

export const isRoomNews = (event: Event) =>
  event.type.startsWith("seat_") || ("part" in event && event.part === "boundary");

/** Everything about the table that is not play. */
export function Room() {
  const table = useTable();
  const { api, campaign, actions, isKeeper, open } = table;

  async function exportAll() {
    const file = await attempt(() =>
      api.request("GET", "/export", undefined, {
        as: "text",
        timeoutMs: 600_000,
      }),
    );
    if (file) download(`${campaign.name}.degoya.json`, file, "application/json");
  }

  return (
    <div class="stack wide">
      <RecoveryOffer />
      <section class="card stack">
        <h2>{t.campaign}</h2>
        <div class="row">
          {isKeeper && <OfferButton offer={offerOf(actions, "end_session")} />}
          <Action label={t.recap} run={() => open(<Recap />)} />
          <KeepsakeButton />
          <Action label={t.rules} run={() => open(<RulesHelp />)} />
          {isKeeper && <Edit label={t.settings} form={settingsForm(campaign)} />}
        </div>
        {isKeeper && (
          <details>
            <summary>{t.moreOfCampaign}</summary>
            <div class="row">
              <Action
                label={t.exportAll}
                confirm={{ title: t.exportAll, text: t.exportHint }}
                run={exportAll}
              />
              <Action label={t.ownWording} run={() => open(<Rewording />)} />
              {campaign.clock.has_phases && offerOf(actions, "end_session") && (
                <Edit label={t.jump} form={jumpForm(table)} />
              )}
              {actions
                .filter(({ kind, command }) => kind === "end" && command !== "end_session")
                .map((offer) => (
                  <OfferButton key={offer.id} offer={offer} />
                ))}
              <Edit label={t.deleteCampaign} class="small danger" form={deleteForm(campaign)} />
            </div>
          </details>
        )}
      </section>
      <Seats />
      <section class="card stack">
        <h2>{t.boundaries}</h2>
        <p class="muted">{t.boundariesHint}</p>
        <ul class="lines">
          {campaign.boundaries.map((boundary) => (
            <li key={boundary.id}>
              <p>
                <span class="tag">{t.boundaryKinds[boundary.kind]}</span> {boundary.text}
              </p>
              {isKeeper && <Edit about={boundary.text} form={boundaryForm(boundary)} />}
            </li>
          ))}
        </ul>
        <div class="row">
          <Edit label={t.addBoundary} form={boundaryForm()} />
        </div>
      </section>
      <section class="card stack">
        <h2>{t.yourSeat}</h2>
        <div class="row">
          <AlertsButton />
          <AccessButton atPlugins />
          <RecoveryButton />
          <LeavingButton />
        </div>
        <Language />
      </section>
    </div>
  );
}
