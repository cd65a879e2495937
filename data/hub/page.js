// Whatever a player or a server wrote reaches the page only as a text node.

/**
 * @typedef {{name: string, game: string, mode: string, map: string, region: string, address: string,
 *   players: number, seats: number, password: boolean}} Server
 * @typedef {{name: string, title: string, mode: string}} Playlist
 * @typedef {{position: number, name: string, rank: string, points: number, matches: number,
 *   wins: number}} Rung
 * @typedef {{name: string, game: string, title: string, measure: "points" | "time_ms",
 *   daily: boolean}} Board
 * @typedef {{rank: number, name: string, score: number, entry: number}} Score
 * @typedef {{rows: HTMLElement[][], status: string}} Table
 */

const REFRESH_MS = 10_000;

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} id */
const chooser = (id) => /** @type {HTMLSelectElement} */ (find(`#${id}`));
/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} route @param {Record<string, string>} [query] */
async function ask(route, query = {}) {
  const response = await fetch(`v1/${route}?${new URLSearchParams(query)}`);
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.error);
  return reply;
}

/** @param {string} tag @param {string} className @param {(Node | string)[]} content */
function make(tag, className, ...content) {
  const element = Object.assign(document.createElement(tag), { className });
  element.append(...content);
  return element;
}

/** @param {Node | string | number} content */
const cell = (content, kind = "") => make("td", kind, typeof content === "number" ? `${content}` : content);
/** @param {number} place */
const placeCell = (place) => cell(place, `place place-${place}`);

/**
 * As the game shows it: rounded down to hundredths.
 * @param {number} ms
 */
function clock(ms) {
  const seconds = (Math.floor((ms % 60_000) / 10) / 100).toFixed(2);
  return `${Math.floor(ms / 60_000)}:${seconds.padStart(5, "0")}`;
}

/** @returns {Promise<Table>} */
async function serverTable() {
  /** @type {{servers: Server[], total: number}} */
  const { servers, total } = await ask("servers");
  const rows = servers.map((server) => [
    cell(server.name, "name"),
    cell([server.game.replace(/^./, (first) => first.toUpperCase()), server.mode, server.map]
      .filter(Boolean).join(" · ")),
    cell(server.region, "quiet"),
    cell(server.address + (server.password ? " (password)" : ""), "quiet"),
    cell(`${server.players} / ${server.seats}`, "number"),
  ]);
  const some = total > rows.length ? `The busiest ${rows.length} of ` : "";
  return { rows, status: total ? some + counted(total, "server") : "No server is listed just now." };
}

/** @returns {Promise<Table>} */
async function ladderTable() {
  /** @type {{entries: Rung[]}} */
  const { entries } = await ask("ladder", { playlist: chooser("playlist").value });
  const rows = entries.map((rung) => [
    placeCell(rung.position),
    cell(rung.name, "name"),
    cell(rung.rank, rung.rank),
    cell(`${rung.wins} of ${rung.matches}`, "number quiet"),
    cell(rung.points, "number"),
  ]);
  return { rows, status: rows.length ? "" : "Nobody has played a ranked match here yet." };
}

/** @param {Board} board @returns {Promise<Table>} */
async function scoreTable(board) {
  const period = chooser("period").value;
  /** @type {{scores: Score[], players: number}} */
  const { scores, players } = await ask("boards/scores", { board: board.name, period });
  const rows = scores.map(({ rank, name, score, entry }) => {
    const link = { href: `v1/boards/replay?id=${entry}`, download: `${board.name}-${entry}.replay` };
    return [
      placeCell(rank),
      cell(name, "name"),
      cell(board.measure === "time_ms" ? clock(score) : score, "number"),
      cell(Object.assign(make("a", "", `#${entry}`), link), "number"),
    ];
  });
  return { rows, status: players ? counted(players, "player") : "No score yet. Yours could be the first." };
}

/**
 * Fills a section now, every so often, and whenever one of its choices changes.
 * @param {string} id
 * @param {() => Promise<Table>} fetchTable
 */
function keepFilled(id, fetchTable) {
  let latest = 0;
  const fill = async () => {
    const turn = ++latest;
    const table = await fetchTable().catch(() => null);
    if (turn !== latest) return;
    find(`#${id} [role=status]`).textContent = table ? table.status : "The hub is not answering.";
    if (table) find(`#${id} tbody`).replaceChildren(...table.rows.map((cells) => make("tr", "", ...cells)));
  };
  find(`#${id}`).addEventListener("change", fill);
  setInterval(() => document.hidden || fill(), REFRESH_MS);
  fill();
}

async function start() {
  /** @type {[{name: string}, {playlists: Playlist[]}, {boards: Board[]}]} */
  const [hub, { playlists }, { boards }] = await Promise.all([ask("hub"), ask("playlists"), ask("boards")]);
  document.title = find("#name").textContent = hub.name;
  chooser("playlist").append(...playlists.map((one) => new Option(`${one.title} ${one.mode}`, one.name)));
  boards.sort((a, b) => Number(a.daily) - Number(b.daily));
  chooser("board").append(...boards.map((one) => new Option(`${one.game}: ${one.title}`, one.name)));
  keepFilled("servers", serverTable);
  keepFilled("ladder", ladderTable);
  keepFilled("scores", () => scoreTable(boards[chooser("board").selectedIndex]));
}

function keepTrying() {
  start().catch(() => {
    find("#servers [role=status]").textContent = "The hub is not answering.";
    setTimeout(keepTrying, REFRESH_MS);
  });
}

find("#address").textContent = new URL(".", location.href).href.replace(/\/$/, "");
keepTrying();
