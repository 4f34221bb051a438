import type { CampaignReceipt } from "degoya-api";
import { useRef } from "preact/hooks";
import { deviceName } from "../lib/device-name";
import { language } from "../lib/language";
import { go } from "../lib/route";
import type { SavedSeat } from "../lib/saved-seats";
import { linkTo, saveSeat, seatIn } from "../lib/saved-seats";
import type { Problem } from "../server";
import { connect } from "../server";
import { attempt } from "../ui/attempt";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { askInDialog } from "../ui/Overlays";
import { Warnings } from "../ui/Warnings";
import { GamePicker, OWN_FIELDS } from "./GamePicker";
import { t } from "./words";

/** Starts a new campaign, or a copy of a saved one. */
export function StartCampaign() {
  // A second try, after a refused campaign, uses the same account.
  const token = useRef("");

  const sendsRuleset = useRef(false);

  function fieldOf(path: string) {
    // Until there is an account, a refused name is the person's.
    if (path === "name" && !token.current) return "keeper_name";
    // No control has this name: the picker lists such faults itself.
    if (sendsRuleset.current && !OWN_FIELDS.includes(path)) return "upload";
  }

  async function start(data: FormData) {
    const file = data.get("file");
    const isImport = file instanceof File && file.name !== "";
    const keeper_name = String(data.get("keeper_name")).trim();
    const name = String(data.get("name")).trim();
    const signup_key = String(data.get("signup_key")) || undefined;
    const ruleset = String(data.get("ruleset") ?? "standard");
    const rules = data.get("ruleset_file");
    sendsRuleset.current = rules instanceof File;
    const named = { name: name || t.untitled, locale: language, keeper_name };
    const receipt: (CampaignReceipt & { warnings?: string[] }) | null = await attempt(
      async ({ key }) => {
        token.current ||= (
          await connect().post(
            "/v1/accounts",
            { name: keeper_name, signup_key, device_name: deviceName() },
            { key },
          )
        ).token;
        const api = connect(token.current);
        if (isImport) return api.post("/v1/campaigns/import", file, { key, timeoutMs: 600_000 });
        return rules instanceof File
          ? api.post("/v1/campaigns/from-ruleset", rules, { key, query: named })
          : api.post("/v1/campaigns", { ...named, ruleset }, { key });
      },
    );
    if (!receipt?.result) return false;
    const seat = seatIn(token.current, receipt.result);
    token.current = "";
    saveSeat(seat);
    const warnings = receipt.warnings ?? [];
    if (isImport) await rename(seat, { name, keeper_name }, warnings);
    if (warnings.length) await warn(name || seat.campaignName, warnings);
    // The seats of a copy wait for their players, and Table is where their links are made.
    go(linkTo(seat, isImport && receipt.result.seats.length > 1 ? "table" : undefined));
    return true;
  }

  return (
    <Form class="card stack" draft="start" fieldOf={fieldOf} onSubmit={start}>
      <h2>{t.startCampaign}</h2>
      <Field name="keeper_name" label={t.yourName} required />
      <Field name="name" label={t.campaignName} placeholder={t.untitled} />
      <GamePicker />
      <details>
        <summary>{t.moreWays}</summary>
        <div class="stack">
          <Field name="file" type="file" label={t.importCampaign} hint={t.importCampaignHint} />
          <Field name="signup_key" type="password" label={t.signupKey} hint={t.signupKeyHint} />
        </div>
      </details>
      <button class="primary start">{t.start}</button>
    </Form>
  );
}

/** Gives an imported campaign the names that were typed. One that is refused becomes a warning. */
async function rename(
  seat: SavedSeat,
  { name, keeper_name }: { name: string; keeper_name: string },
  warnings: string[],
) {
  const patch = (path: "" | `/seats/${string}`, name: string) =>
    connect(seat.token, seat.campaignId)
      .request("PATCH", path, { name })
      .catch((problem: Problem) =>
        warnings.push(t.notRenamed(name, problem.errors[0]?.message ?? problem.detail)),
      );
  if (name && name !== seat.campaignName) await patch("", name);
  if (keeper_name !== seat.seatName) await patch(`/seats/${seat.seatId}`, keeper_name);
}

function warn(title: string, warnings: string[]) {
  return askInDialog((reply) => (
    <Dialog title={title} onClose={() => reply(null)}>
      <Warnings warnings={warnings} />
      <div class="actions">
        <button class="primary" onClick={() => reply(null)}>
          {t.sitDown}
        </button>
      </div>
    </Dialog>
  ));
}
