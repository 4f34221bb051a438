import type { Access, AccessKind, Permission } from "degoya-api";
import { useEffect, useRef } from "preact/hooks";
import { dateAndTime } from "../../lib/language";
import { useRead } from "../../lib/use-read";
import { overlayLink } from "../../server";
import { byId, lastErasure, useTable } from "../../table/use-table";
import { Action } from "../../ui/Action";
import { Ago } from "../../ui/Ago";
import { attempt } from "../../ui/attempt";
import { confirmFirst } from "../../ui/confirm";
import { Copyable } from "../../ui/Copyable";
import { Dialog } from "../../ui/Dialog";
import { showDialog } from "../../ui/Overlays";
import { Reading } from "../../ui/Reading";
import { accessName } from "./access-names";
import { t } from "./access-words";
import { OtherSeats } from "./OtherSeats";
import { SignOut } from "./SignOut";

const LINKS: AccessKind[] = ["recovery_code", "device_link", "invite"];
const PLUGINS: AccessKind[] = ["plugin", "approval", "webhook"];
/** Another account's items of these kinds end only with that account. */
const CREDENTIALS: AccessKind[] = ["device", "plugin", "recovery_code"];

/** Opens the list of access, either at its top or at its plugins. */
export function AccessButton({ atPlugins = false }) {
  const { open } = useTable();
  return (
    <Action
      label={atPlugins ? t.plugins : t.access}
      run={() => open(<AccessList atPlugins={atPlugins} />)}
    />
  );
}

/** All that can act as the viewer and, for a Keeper, all that reaches the other seats. */
function AccessList({ atPlugins }: { atPlugins: boolean }) {
  const { api, campaign, entries, isKeeper, recovery, open } = useTable();
  const list = useRead(() => api.get("/v1/me/access"), [lastErasure(entries)]);
  const scopes = useRead(() => api.get("/v1/scopes"), []);
  const items = list.value;
  const pluginsHeading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (atPlugins) pluginsHeading.current?.scrollIntoView({ block: "center" });
  }, [!items]);

  async function revoke(item: Access) {
    const request = (preview: boolean) =>
      attempt(() => api.post("/v1/me/access/revoke", { id: item.id, preview }));
    const ending = await request(true);
    if (ending) {
      const others = ending.filter(({ id }) => id !== item.id);
      const isSure = await confirmFirst({
        title: t.revoke,
        quote: accessName(campaign, item),
        text: `${t.effects[item.kind]} ${others.length ? t.alsoStops : ""}`,
        list: others.map((each) => accessName(campaign, each)),
        danger: true,
      });
      if (isSure) await request(false);
    }
    await Promise.all([list.reload(), recovery.reload()]);
  }

  async function makeOverlayLink() {
    const body = { name: t.overlay, scopes: ["read" as const], campaign_id: campaign.id };
    const made = await attempt(({ key }) => api.post("/v1/me/tokens", body, { key }));
    if (!made) return;
    await showDialog(
      t.overlay,
      <Copyable label={t.link} text={overlayLink(made.token)} hint={t.overlayHint} rows={3} />,
    );
    await list.reload();
  }

  function group(kinds: AccessKind[], ifEmpty: string) {
    const shown = (items ?? []).filter(({ kind }) => kinds.includes(kind));
    if (!shown.length) return <p class="muted">{ifEmpty}</p>;
    return (
      <ul class="lines">
        {shown.map((item) => (
          <Line
            key={item.id}
            item={item}
            owner={byId(items ?? [], item.ends_with)}
            scopes={scopes.value ?? []}
            revoke={() => revoke(item)}
          />
        ))}
      </ul>
    );
  }

  return (
    <Dialog title={t.access} onClose={() => open(null)}>
      <p class="muted">{t.accessHint}</p>
      <Reading read={list} />
      {items && (
        <>
          <h3 class="osd">{t.groups.devices}</h3>
          {group(["device", "member"], t.none)}
          <div class="row">
            <Action label={t.signOut} run={() => open(<SignOut />)} />
          </div>
          <h3 class="osd">{t.groups.links}</h3>
          {group(LINKS, t.none)}
          <h3 class="osd" ref={pluginsHeading}>
            {t.groups.plugins}
          </h3>
          {group(PLUGINS, t.nothingLetIn)}
          <div class="row spread">
            <Action label={t.overlayLink} run={makeOverlayLink} />
            <a href="#approve">{t.enterCode}</a>
          </div>
          {isKeeper && <OtherSeats listed={items} />}
        </>
      )}
    </Dialog>
  );
}

interface LineProps {
  item: Access;
  /** The item that this one ends with. */
  owner?: Access;
  scopes: Permission[];
  revoke: () => unknown;
}

function Line({ item, owner, scopes, revoke }: LineProps) {
  const { campaign } = useTable();
  const name = accessName(campaign, item);
  const tag =
    (item.current && t.thisDevice) ||
    (item.kind === "member" && t.separate) ||
    (item.kind === "approval" && t.notCollected) ||
    (item.client_id && t.unverified);
  const facts = [
    owner?.kind === "member" && t.belongsTo(owner.name),
    !["invite", "device_link"].includes(item.kind) &&
      item.created_at &&
      t.since(dateAndTime(item.created_at)),
    item.expires_at && t.until(dateAndTime(item.expires_at)),
  ];
  const allowed = item.scopes?.map((id) => scopes.find(({ scope }) => scope === id)?.text ?? id);
  return (
    <li aria-label={name}>
      <div>
        <p>
          <strong>{name}</strong> {tag && <span class="tag">{tag}</span>}
          <small>{facts.filter(Boolean).join(" · ")}</small>
          {item.last_used_at && !item.current && (
            <small>
              {t.used} <Ago instant={item.last_used_at} />
            </small>
          )}
        </p>
        {(item.kind === "plugin" || item.kind === "approval") && (
          <ul class="permissions">
            {(allowed ?? [t.everything]).map((text) => (
              <li>{text}</li>
            ))}
          </ul>
        )}
      </div>
      {!item.current && !(owner && CREDENTIALS.includes(item.kind)) && (
        <Action label={t.revoke} about={name} run={revoke} />
      )}
    </li>
  );
}
