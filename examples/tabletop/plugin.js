// `tabletop` is the host program: `chat(text)`, `showDice(faces)`, `load(key)` and `save(key, value)`.
export function degoyaPlugin(tabletop, { server, token, campaignId }) {
  async function call(path, body) {
    const response = await fetch(`${server}/v1/campaigns/${campaignId}${path}`, {
      method: body ? "POST" : "GET",
      body: JSON.stringify(body),
      headers: {
        Authorization: `Bearer ${token}`,
        "Content-Type": "application/json",
        // Everyone reads the chat: no secrets, and the campaign's language.
        "Degoya-View": "table",
        "Accept-Language": "*",
      },
    });
    const answer = await response.json();
    if (!response.ok) throw Object.assign(new Error(answer.detail), { status: answer.status });
    return answer;
  }

  async function mirror() {
    let after = tabletop.load(campaignId) ?? (await call("")).version;
    for (;;) {
      tabletop.save(campaignId, after);
      const { entries } = await call(`/log?after=${after}&wait=25`).catch(waitOut);
      for (const entry of entries) {
        for (const event of entry.events) {
          if (event.type === "dice_rolled") tabletop.showDice(event.roll.dice);
          tabletop.chat(event.text);
        }
        after = entry.version;
      }
    }
  }

  // `dice` are the tabletop's own faces. Without them the server rolls.
  const meddle = (ability, dice) => call("/moves/meddling", { ability, dice });

  return { mirror, meddle };
}

async function waitOut(error) {
  if (error.status < 500 && error.status !== 429) throw error;
  await new Promise((resolve) => setTimeout(resolve, 2000));
  return { entries: [] };
}
