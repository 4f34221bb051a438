// boardgame.io on PostgreSQL, with a roll like the Day Move on a state of the same size.
const { readFileSync } = require("node:fs");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const [port, databaseUrl, stateFile] = process.argv.slice(2);
const state = readFileSync(stateFile, "utf8");

const game = {
  name: "peer",
  disableUndo: true,
  deltaState: true,
  setup: () => ({ ...JSON.parse(state), roll: null }),
  moves: {
    roll({ G, random }, fear) {
      const dice = random.D6(2);
      const total = dice[0] + dice[1] + 2;
      const tier = total > 11 ? "critical" : total > 9 ? "strong_hit" : total > 6 ? "weak_hit" : "miss";
      G.roll = { fear, dice, total, tier, prompt: tier === "miss" ? "reaction" : "describe" };
    },
  },
};

const db = new PostgresStore(databaseUrl, { logging: false, pool: { max: 10 } });
Server({ games: [game], db, origins: [] }).run(Number(port));
