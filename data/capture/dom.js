/**
 * The element that the page is known to have.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function find(selector, kind) {
  const element = document.querySelector(selector);
  if (!(element instanceof kind)) throw new Error(`The page has no ${selector}`);
  return element;
}

/** @param {string} id */
export const part = (id) => find(`#${id}`, HTMLElement);
/** @param {string} id */
export const button = (id) => find(`#${id}`, HTMLButtonElement);

/** @typedef {{text: string, tone?: "good" | "warn" | "bad"}} Message */

/**
 * Leaves text that is already there alone, or a screen reader would say it again.
 * @param {HTMLElement} element
 * @param {Message} message
 */
export function say(element, { text, tone }) {
  if (element.textContent !== text) element.textContent = text;
  element.dataset.tone = tone ?? "";
}
