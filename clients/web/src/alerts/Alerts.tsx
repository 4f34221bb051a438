import type { Webhook } from "degoya-api";
import { useState } from "preact/hooks";
import { useRead } from "../lib/use-read";
import { useTable } from "../table/use-table";
import { Action } from "../ui/Action";
import { confirmFirst } from "../ui/confirm";
import { Copyable } from "../ui/Copyable";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { choiceOf } from "../ui/form-data";
import { optionsOf } from "../ui/form-parts";
import { showDialog } from "../ui/Overlays";
import { Reading } from "../ui/Reading";
import { canNotify, isNotifying, setNotifying, updatePush } from "./notifications";
import { isPushing } from "./push";
import { t } from "./words";

export function NotifySwitch() {
  const [isOn, setOn] = useState(isNotifying);
  const [isBlocked, setBlocked] = useState(false);
  const [isOnlyWhileOpen, setOnlyWhileOpen] = useState(() => isNotifying() && !isPushing());
  if (!canNotify()) return <p class="muted">{t.unsupported}</p>;

  async function change(wanted: boolean) {
    setOn(wanted);
    await setNotifying(wanted);
    setOn(isNotifying());
    setBlocked(wanted && !isNotifying());
    await updatePush();
    setOnlyWhileOpen(isNotifying() && !isPushing());
  }

  return (
    <div class="field">
      <label class="check">
        <input
          type="checkbox"
          checked={isOn}
          onChange={(event) => change(event.currentTarget.checked)}
        />
        <span>{t.inBrowser}</span>
      </label>
      {isBlocked ? (
        <p class="error" role="alert">
          {t.blocked}
        </p>
      ) : (
        <small>{isOnlyWhileOpen ? t.onlyWhileOpen : t.inBrowserHint}</small>
      )}
    </div>
  );
}

export function AlertsButton({ class: look }: { class?: string }) {
  const { open } = useTable();
  return <Action label={t.alerts} class={look} run={() => open(<Alerts />)} />;
}

function Alerts() {
  const { open } = useTable();
  return (
    <Dialog title={t.alerts} onClose={() => open(null)}>
      <NotifySwitch />
      <OwnWebhook />
    </Dialog>
  );
}

function OwnWebhook() {
  const { api, send } = useTable();
  const read = useRead(
    () =>
      api
        .get("/me/webhook")
        .catch((problem) => (problem.status === 404 ? null : Promise.reject(problem))),
    [],
  );
  const webhook = read.value;

  async function set(data: FormData) {
    const replacing = { title: t.replaceWebhook, quote: webhook?.host, text: t.removeWebhookHint };
    if (webhook && !(await confirmFirst(replacing))) return false;
    const made = await send("POST", "/me/webhook", {
      url: String(data.get("url")).trim(),
      format: choiceOf<Webhook["format"]>(data, "format"),
    });
    if (!made) return false;
    await read.reload();
    if (made.secret && made.format === "json")
      await showDialog(
        t.signingSecret,
        <Copyable label={t.signingSecret} text={made.secret} hint={t.signingSecretHint} rows={2} />,
      );
    return true;
  }

  // The form keeps no draft, as a webhook's address is a credential.
  return (
    <details open={Boolean(webhook) || undefined}>
      <summary>{t.webhook}</summary>
      <Form onSubmit={set}>
        <p class="muted">{t.webhookHint}</p>
        <Reading read={read} />
        {webhook && (
          <div class="row spread">
            <p class={webhook.paused ? "error" : ""}>
              {(webhook.paused ? t.paused : t.delivering)(webhook.host)}
            </p>
            <Action
              label={t.remove}
              confirm={{
                title: t.remove,
                quote: webhook.host,
                text: t.removeWebhookHint,
                danger: true,
              }}
              run={async () => (await send("DELETE", "/me/webhook")) && read.reload()}
            />
          </div>
        )}
        <Field name="url" label={t.address} placeholder="https://" required />
        <Field name="format" type="select" label={t.format} options={optionsOf(t.formats)} />
        <div class="actions">
          <button class="primary">{t.setWebhook}</button>
        </div>
      </Form>
    </details>
  );
}
