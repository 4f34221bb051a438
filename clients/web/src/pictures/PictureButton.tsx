import { useState } from "preact/hooks";
import { useTable } from "../table/use-table";
import { Action } from "../ui/Action";
import { attempt } from "../ui/attempt";
import { confirmFirst } from "../ui/confirm";
import { Dialog } from "../ui/Dialog";
import { Field } from "../ui/Field";
import { Form } from "../ui/Form";
import { scaledDown } from "./scale-down";
import { usePictureOn } from "./use-pictures";
import { t } from "./words";

/** Sets, replaces or removes a thing's picture. */
export function PictureButton({ id, name }: { id: string; name: string }) {
  const { open } = useTable();
  return (
    <button
      type="button"
      class="quiet tool"
      aria-label={`${t.setPicture}: ${name}`}
      title={t.setPicture}
      onClick={() => open(<PictureDialog id={id} name={name} />)}
    >
      {t.picture}
    </button>
  );
}

function PictureDialog({ id, name }: { id: string; name: string }) {
  const { api, pictures, send, open } = useTable();
  const picture = usePictureOn(id);
  const [isMissing, setMissing] = useState(false);

  async function finish() {
    await pictures.reload();
    open(null);
  }

  async function upload(data: FormData) {
    const file = data.get("file");
    const isChosen = file instanceof File && file.name !== "";
    setMissing(!isChosen);
    if (!isChosen) return;
    const replacing = {
      title: t.replacePicture,
      quote: `${t.picture}: ${name}`,
      text: t.replaces,
      danger: true,
    };
    if (picture && !(await confirmFirst(replacing))) return;
    const query = { about_id: id };
    const sent = await scaledDown(file);
    if (await attempt(({ key }) => api.post("/pictures", sent, { key, query, timeoutMs: 120_000 })))
      await finish();
  }

  return (
    <Dialog title={t.picture} onClose={() => open(null)}>
      <Form fieldOf={() => "file"} onSubmit={upload}>
        <p class="quote excerpt">{name}</p>
        <p class="muted">{t.whoSees}</p>
        <Field
          name="file"
          type="file"
          label={t.file}
          hint={t.fileHint}
          accept="image/jpeg,image/png,image/webp,image/gif"
        />
        {isMissing && <p class="error" role="alert">{`${t.file}: ${t.required}`}</p>}
        <div class="row spread actions">
          <button class="primary">{t.save}</button>
          {picture?.can_remove && (
            <Action
              label={t.remove}
              class="danger"
              confirm={{
                title: t.remove,
                quote: `${t.picture}: ${name}`,
                text: t.removePictureHint,
                yes: t.reallyRemove,
                danger: true,
              }}
              run={async () => (await send("DELETE", `/pictures/${picture.id}`)) && finish()}
            />
          )}
        </div>
      </Form>
    </Dialog>
  );
}
