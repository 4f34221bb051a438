// Forms for the table itself: safety, seats, settings and the clock.

/** @import {Boundary, Campaign, Entry, Seat, Wording} from "degoya-api" */
/** @import {Form} from "../components/Editor.js" */
/** @import {Spec} from "../components/Field.js" */
/** @import {Table} from "../use-table.js" */
import { LANGUAGES, t } from "../words.js";
import { only, optionsOf, partForm } from "./parts.js";

/** @returns {Form} */
export const xCardForm = () => ({
  title: t.xCard,
  note: t.xCardHint,
  path: "/safety/x-card",
  fields: [{ name: "text", label: t.xCardWords }],
  submit: t.playXCard,
});

/** @param {Boundary} [boundary] */
export const boundaryForm = (boundary) =>
  partForm("/safety/boundaries", boundary, {
    title: t.boundaries,
    note: t.boundariesHint,
    fields: [
      { name: "text", label: t.text, required: true },
      { name: "kind", type: "select", label: t.kind, options: optionsOf(t.boundaryKinds) },
    ],
  });

/** @param {Table} table @param {Seat} seat */
export const seatForm = ({ isKeeper }, seat) =>
  partForm("/seats", seat, {
    title: seat.name,
    note: t.seatHint,
    fields: [
      { name: "name", label: t.name, required: true },
      ...only(
        isKeeper,
        /** @type {Spec} */ ({
          name: "role",
          type: "select",
          label: t.role,
          options: optionsOf(t.roles),
        }),
      ),
    ],
  });

/** @param {Campaign} campaign @returns {Form} */
export const settingsForm = ({ name, locale, clock, settings }) => ({
  title: t.settings,
  method: "PATCH",
  path: "",
  values: { name, locale, day: clock.day, session: clock.session, ...settings },
  fields: [
    { name: "name", label: t.campaignName, required: true },
    { name: "pace", type: "select", label: t.pace, options: optionsOf(t.paces) },
    {
      name: "entered_dice",
      type: "select",
      label: t.whoEntersDice,
      options: optionsOf(t.enterers),
    },
    { name: "locale", type: "select", label: t.tableLanguage, options: LANGUAGES },
    { name: "enforce_phases", type: "check", label: t.enforcePhases },
    { name: "spend_clues", type: "check", label: t.spendClues },
    { name: "open_join", type: "check", label: t.openJoin },
    {
      name: "keys_per_roll",
      type: "number",
      label: t.keysPerRoll,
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
    { name: "day", type: "number", label: t.dayNumber, required: true },
    { name: "session", type: "number", label: t.sessionNumber, required: true },
  ],
  shape: ({ name, locale, day, session, ...settings }) => ({
    name,
    locale,
    day,
    session,
    settings: Object.keys(settings).length ? settings : undefined,
  }),
});

/** @param {Campaign} campaign @returns {Form} */
export const notesForm = (campaign) => ({
  title: t.notes,
  method: "PATCH",
  path: "",
  values: campaign,
  fields: [{ name: "keeper_notes", type: "area", rows: 10, label: t.text, hint: t.secretHint }],
});

/** @param {Wording} wording @returns {Form} */
export const wordingForm = (wording) => ({
  title: t.ownWording,
  method: "PATCH",
  path: "/rules",
  values: wording,
  fields: [
    { name: "text", type: "area", rows: 5, label: t.text, hint: t.ownWordingHint, nullable: true },
  ],
  shape: ({ text }) => ({ wording: [{ id: wording.id, text }] }),
});

/** @returns {Form} */
export const endSessionForm = () => ({
  title: t.endSession,
  path: "/sessions/end",
  fields: [{ name: "notes", type: "area", rows: 4, label: t.sessionNotes }],
  submit: t.endSession,
});

/** @param {Table} table @returns {Form} */
export const jumpForm = ({ campaign, rules }) => ({
  title: t.jump,
  note: t.forceHint,
  path: "/phase/advance",
  fields: [
    {
      name: "to",
      type: "select",
      label: t.step,
      value: campaign.clock.step,
      options: rules.phases.flatMap((phase) =>
        phase.steps.map(
          ({ id, name }) => /** @type {[string, string]} */ ([id, `${phase.name}: ${name}`]),
        ),
      ),
    },
  ],
  shape: (given) => ({ ...given, force: true }),
  submit: t.force,
});

/** @param {Entry} entry @returns {Form} */
export const rewindForm = ({ version, events }) => ({
  title: t.rewind,
  note: t.rewindHint(events[0]?.text ?? ""),
  path: "/undo",
  fields: [],
  shape: () => ({ to_version: version - 1 }),
  submit: t.rewind,
});

/** @returns {Form} */
export const deleteForm = () => ({
  title: t.deleteCampaign,
  note: t.deleteHint,
  method: "DELETE",
  path: "",
  fields: [],
  submit: t.deleteCampaign,
});
