// Forms for the table itself: safety, seats, settings and the clock.

import type { Boundary, Campaign, Seat } from "degoya-api";
import { LANGUAGES } from "../../lib/language";
import type { Body } from "../../routes";
import type { TableState } from "../../table/use-table";
import { only, optionsOf, rarely } from "../../ui/form-parts";
import { commandForm, partForm } from "../../ui/form-spec";
import { t } from "./words";

export const boundaryForm = (boundary?: Boundary) =>
  partForm("/safety/boundaries", boundary, {
    title: t.boundaries,
    note: t.boundariesHint,
    fields: [
      { name: "text", label: t.text, required: true },
      { name: "kind", type: "select", label: t.kind, options: optionsOf(t.boundaryKinds) },
    ],
  });

export const seatForm = ({ isKeeper }: TableState, seat: Seat) =>
  commandForm("PATCH", `/seats/${seat.id}`, {
    title: seat.label,
    values: seat,
    fields: [
      { name: "name", label: t.name, required: true },
      ...only(isKeeper, {
        name: "role",
        type: "select",
        label: t.role,
        hint: seat.role === "keeper" ? t.roleHint : undefined,
        options: optionsOf(t.roles),
      }),
    ],
  });

type SettingsValues = Pick<Body<"PATCH", "">, "name" | "locale" | "day" | "session"> &
  Partial<Campaign["settings"]>;

export const settingsForm = ({ name, locale, clock, settings }: Campaign) =>
  commandForm("PATCH", "", {
    title: t.settings,
    more: t.moreSettings,
    values: { name, locale, day: clock.day, session: clock.session, ...settings },
    fields: [
      { name: "name", label: t.campaignName, required: true },
      {
        name: "pace",
        type: "select",
        label: t.pace,
        hint: t.paceHint,
        options: optionsOf(t.paces),
      },
      {
        name: "entered_dice",
        type: "select",
        label: t.whoEntersDice,
        hint: t.entersDiceHint,
        options: optionsOf(t.enterers),
      },
      ...rarely(
        ...only(clock.has_phases, {
          name: "enforce_phases",
          type: "check",
          label: t.enforcePhases,
          hint: t.enforcePhasesHint,
        }),
        { name: "spend_clues", type: "check", label: t.spendClues, hint: t.spendCluesHint },
        {
          name: "group_nostalgia",
          type: "check",
          label: t.groupNostalgia,
          hint: t.groupNostalgiaHint,
        },
        { name: "odyssey_clues", type: "check", label: t.odysseyClues },
        {
          name: "keys_per_roll",
          type: "number",
          label: t.keysPerRoll,
          hint: t.keysPerRollHint,
          placeholder: t.noLimit,
          nullable: true,
        },
        {
          name: "nostalgic_per_phase",
          type: "number",
          label: t.nostalgicPerPhase,
          placeholder: t.noLimit,
          nullable: true,
        },
        { name: "open_join", type: "check", label: t.openJoin, hint: t.openJoinHint },
        {
          name: "locale",
          type: "select",
          label: t.tableLanguage,
          hint: t.tableLanguageHint,
          options: LANGUAGES,
        },
        ...only(clock.has_phases, {
          name: "day",
          type: "number",
          label: t.dayNumber,
          hint: t.numberingHint,
          required: true,
        }),
        {
          name: "session",
          type: "number",
          label: t.sessionNumber,
          hint: t.numberingHint,
          required: true,
        },
      ),
    ],
    shape: ({ name, locale, day, session, ...settings }: SettingsValues) => ({
      name,
      locale,
      day,
      session,
      settings: Object.keys(settings).length ? settings : undefined,
    }),
  });

export const jumpForm = (table: TableState) =>
  commandForm("POST", "/phase/advance", {
    title: t.jump,
    note: t.forceHint,
    fields: [
      {
        name: "to",
        type: "select",
        label: t.step,
        value: table.campaign.clock.step,
        options: table.rules.phases.flatMap((phase) =>
          phase.steps.map(({ id, name }) => [id, `${phase.name}: ${name}`] as [string, string]),
        ),
      },
    ],
    shape: (given) => ({ ...given, force: true }),
    submit: t.force,
  });

export const deleteForm = ({ name }: Campaign) =>
  commandForm("DELETE", "", {
    title: `${t.deleteCampaign}: ${name}`,
    note: t.deleteHint,
    fields: [],
    submit: t.deleteCampaign,
  });
