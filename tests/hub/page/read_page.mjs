// Usage: node read_page.mjs URL
// Prints the hub's page as Chromium shows it. With PICTURES set to a folder, it saves what it sees there.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { Chromium } from "../../capture/page/chromium.mjs";
import { Phone, eventually } from "../../capture/page/phone.mjs";

const browser = new Chromium();
try {
  const page = await Phone.open(browser, process.argv[2], { size: [1200, 900] });
  const has = (selector) => page.run(`!!document.querySelector(${JSON.stringify(selector)})`);
  const shown = (selector) => eventually(() => has(selector), () => page.text());
  for (const section of ["servers", "ladder", "scores"]) await shown(`#${section} td`);
  console.log(await page.text());

  await page.run(`{
    const board = document.querySelector("#board");
    board.value = "trail.meadow";
    board.dispatchEvent(new Event("change", { bubbles: true }));
  }`);
  await shown("a[download^='trail.meadow']");
  console.log(await page.text());
  assert.ok(!(await has("main img, main script, main b")), "a name became markup");

  for (const size of process.env.PICTURES ? [[1200, 900], [390, 844]] : []) {
    await page.resize(...size);
    const { data } = await page.call("Page.captureScreenshot");
    writeFileSync(`${process.env.PICTURES}/hub-${size[0]}.png`, data, "base64");
  }
  await page.close();
} finally {
  await browser.close();
}
