// The two ways off the phone: to the game that served this page, or into a file.

const MOST_UPLOAD_BYTES = 4e6;
const PATIENCE_MS = 30000;

/** A page on an ordinary site has none, and no game behind it. */
export const token = () => location.hash.match(/^#([0-9A-F]+)$/)?.[1];

/** @typedef {{outcome: "sent" | "refused" | "unreachable", text: string}} Answer */

/** @param {string} text */
const sentence = (text) => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/**
 * The game keeps a walk once however often it comes, so it is safe to try again.
 * @param {Blob | File} file
 * @returns {Promise<Answer>}
 */
export async function send(file) {
  if (file.size > MOST_UPLOAD_BYTES) {
    return { outcome: "refused", text: "The game takes up to 4 MB this way. Copy the file across instead." };
  }
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const query = file instanceof File ? `?file=${encodeURIComponent(file.name)}` : "";
    const response = await fetch(`walks${query}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token()}`, "Content-Type": "application/octet-stream" },
      body: file,
      signal: abort.signal,
    });
    const text = await response.text();
    if (response.ok) return { outcome: "sent", text: `“${text}” is in the game's gallery. Go and play it!` };
    const fromGame = response.headers.get("Content-Type")?.startsWith("text/plain") && text;
    return { outcome: "refused", text: fromGame ? sentence(text) : "No game is behind this page." };
  } catch {
    return {
      outcome: "unreachable",
      text: "The game is out of reach. Join its Wi-Fi, or scan its code again. Your walk is safe here.",
    };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Returns the file's name.
 * @param {Blob} file
 * @param {string} title
 */
export function save(file, title) {
  const download = `${title.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "walk"}.json`;
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download }).click();
  setTimeout(() => URL.revokeObjectURL(href), PATIENCE_MS);
  return download;
}
