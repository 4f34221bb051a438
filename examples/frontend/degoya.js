export class Refused extends Error {
  constructor(problem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

export async function request({ server, token }, path, { body, ...options } = {}) {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  if (body) {
    headers["Content-Type"] = "application/json";
    Object.assign(options, { method: "POST", body: JSON.stringify(body) });
  }
  const response = await fetch(`${server}/v1${path}`, { headers, ...options });
  if (!response.ok) throw new Refused(await response.json());
  return response;
}

// Each server-sent event as an object of its fields. A heartbeat has no `data`.
async function* messages(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read()).done;) {
    const blocks = (rest + chunk.value).split("\n\n");
    rest = blocks.pop();
    for (const block of blocks) {
      yield Object.fromEntries(block.split("\n").map((line) => line.split(/: ?(.*)/s, 2)));
    }
  }
}

export async function follow(seat, after, onEntry) {
  for (;;) {
    try {
      const path = `/campaigns/${seat.campaign_id}/stream?campaign=true&after=${after}`;
      for await (const { id, event, data } of messages(await request(seat, path))) {
        if (event === "problem") throw new Refused(JSON.parse(data));
        if (!data) continue;
        after = id;
        onEntry(JSON.parse(data));
      }
    } catch (error) {
      if (error.status < 500 && error.status !== 429) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
}
