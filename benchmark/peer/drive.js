// Plays fresh matches, one mover to each, with a fixed number of moves in flight. The peer answers
// before it writes and rewrites a match's whole log with each move, so both favour it.
const { io } = require("socket.io-client");

const [port, seconds, matchCount, inFlight] = process.argv.slice(2).map(Number);
const url = `http://127.0.0.1:${port}`;

async function post(path, body) {
  const options = { method: "POST", headers: { "Content-Type": "application/json" } };
  return (await fetch(`${url}/games/peer/${path}`, { ...options, body: JSON.stringify(body) })).json();
}

async function openMatch() {
  const { matchID } = await post("create", { numPlayers: 1 });
  const { playerCredentials } = await post(`${matchID}/join`, { playerID: "0", playerName: "Mover" });
  const socket = io(`${url}/peer`, { transports: ["websocket"], forceNew: true });
  socket.emit("sync", matchID, "0", playerCredentials, 1);
  await new Promise((resolve) => socket.once("sync", resolve));
  return { matchID, credentials: playerCredentials, socket, moves: 0 };
}

function roll(match) {
  const { matchID, credentials, socket } = match;
  const payload = { type: "roll", args: ["The night watchman sees my face."], playerID: "0", credentials };
  socket.emit("update", { type: "MAKE_MOVE", payload }, match.moves++, matchID, "0");
  return new Promise((resolve) => socket.once("patch", resolve));
}

async function main() {
  const matches = [];
  while (matches.length < matchCount) matches.push(await openMatch());
  const waiting = [...matches];
  const began = performance.now();
  async function mover() {
    while (performance.now() - began < seconds * 1000) {
      const match = waiting.shift();
      await roll(match);
      waiting.push(match);
    }
  }
  await Promise.all(Array.from({ length: inFlight }, mover));
  const count = matches.reduce((sum, match) => sum + match.moves, 0);
  const ids = matches.map((match) => match.matchID);
  console.log(JSON.stringify({ count, seconds: (performance.now() - began) / 1000, ids }));
  process.exit(0);
}

main();
