// A phone in Chromium, worked by touch. With PICTURES set to a folder, it saves what it sees there.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/** The patience is for a loaded machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 240_000);

/** The lengths of a degree at 52° north, from the published table for WGS84. */
const HOME = { latitude: 52, longitude: 4, metresNorth: 111_267, metresEast: 68_678 };

export async function eventually(look, describe) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(40)) {
    if (await look()) return;
  }
  assert.fail(`Gave up waiting for ${await describe()}`);
}

export class Phone {
  /** Exceptions that the page did not catch. */
  faults = [];

  /** Each has its own storage. `script` runs before the page's own. */
  static async open(browser, url, { permissions = ["geolocation"], size = [390, 844], script = "" } = {}) {
    const { browserContextId } = await browser.call("Target.createBrowserContext");
    await browser.call("Browser.grantPermissions", {
      browserContextId,
      permissions: [...permissions, "wakeLockScreen"],
    });
    const { targetId } = await browser.call("Target.createTarget", { browserContextId, url: "about:blank" });
    const { sessionId } = await browser.call("Target.attachToTarget", { targetId, flatten: true });
    const phone = Object.assign(new Phone(), { browser, browserContextId, sessionId });
    browser.listeners.add((event) => {
      if (event.sessionId !== sessionId || event.method !== "Runtime.exceptionThrown") return;
      phone.faults.push(event.params.exceptionDetails);
    });

    for (const domain of ["Page", "Runtime", "Network"]) await phone.call(`${domain}.enable`);
    // As the walker does at the warning.
    await phone.call("Security.setIgnoreCertificateErrors", { ignore: true });
    await phone.call("Emulation.setTouchEmulationEnabled", { enabled: true });
    await phone.call("Emulation.setGeolocationOverride");
    await phone.call("Page.addScriptToEvaluateOnNewDocument", { source: script });
    await phone.resize(...size);
    await phone.call("Page.navigate", { url });
    await phone.loaded();
    return phone;
  }

  async close() {
    await this.browser.call("Target.disposeBrowserContext", { browserContextId: this.browserContextId });
    assert.deepEqual(this.faults, []);
  }

  call(method, params) {
    return this.browser.call(method, params, this.sessionId);
  }

  async run(expression) {
    const wishes = { awaitPromise: true, returnByValue: true };
    const answer = await this.call("Runtime.evaluate", { expression, ...wishes });
    assert.equal(answer.exceptionDetails, undefined);
    return answer.result.value;
  }

  text() {
    // There is no page to ask in the middle of a navigation.
    return this.run("document.body?.innerText ?? ''").catch(() => "");
  }

  sees(words) {
    const look = async () => (await this.text()).includes(words);
    return eventually(look, async () => `"${words}" in:\n${await this.text()}`);
  }

  async loaded() {
    const shown = "!window.stale && !!document.querySelector('main:not([hidden])')";
    await eventually(() => this.run(shown).catch(() => false), () => this.text());
    await this.run("document.fonts.ready.then(() => {})");
  }

  async reload() {
    await this.run("window.stale = true");
    await this.call("Page.reload");
    await this.loaded();
  }

  resize(width, height) {
    const screen = { width, height, deviceScaleFactor: 2, mobile: true };
    return this.call("Emulation.setDeviceMetricsOverride", screen);
  }

  setOffline(offline) {
    const speed = { latency: 0, downloadThroughput: -1, uploadThroughput: -1 };
    return this.call("Network.emulateNetworkConditions", { offline, ...speed });
  }

  /** In metres from home. */
  standAt(east, north, accuracy = 4, home = HOME) {
    const latitude = home.latitude + north / home.metresNorth;
    const longitude = ((home.longitude + east / home.metresEast + 180) % 360) - 180;
    return this.call("Emulation.setGeolocationOverride", { latitude, longitude, accuracy });
  }

  /** Scrolls to an element, and returns where it is. */
  async reach(selector) {
    const box = await this.run(`{
      const element = document.querySelector(${JSON.stringify(selector)});
      element.scrollIntoView({ block: "center" });
      element.getBoundingClientRect().toJSON();
    }`);
    assert.ok(box.width > 0, `${selector} is hidden`);
    return box;
  }

  /** Through places on an element, as shares of its width and height. */
  async stroke(selector, places) {
    const box = await this.reach(selector);
    for (const [step, [across, down]] of places.entries()) {
      const touchPoints = [{ x: box.x + across * box.width, y: box.y + down * box.height }];
      await this.call("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
    }
    await this.call("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  /** By a click, because a touch that a busy machine drags out becomes a long press. */
  async tap(selector, across = 0.5) {
    // A button can have its words before it is ready, as "Add checkpoint" does before the first fix.
    const ready = () => this.run(`!document.querySelector(${JSON.stringify(selector)}).disabled`);
    await eventually(ready, () => `${selector} to be enabled`);
    const box = await this.reach(selector);
    const place = { x: box.x + across * box.width, y: box.y + box.height / 2 };
    for (const type of ["mousePressed", "mouseReleased"]) {
      await this.call("Input.dispatchMouseEvent", { type, ...place, button: "left", clickCount: 1 });
    }
  }

  async type(selector, text) {
    await this.tap(selector);
    await this.call("Input.insertText", { text });
  }

  /** Taps "Save as a file", and returns what is in it. */
  async savedFile() {
    const downloadPath = mkdtempSync(join(this.browser.folder, "downloads-"));
    const rule = { behavior: "allow", browserContextId: this.browserContextId, downloadPath };
    await this.browser.call("Browser.setDownloadBehavior", rule);
    await this.tap("#save");
    const file = () => readdirSync(downloadPath).find((name) => name.endsWith(".json"));
    await eventually(file, () => "a download");
    return JSON.parse(readFileSync(join(downloadPath, file()), "utf8"));
  }

  async picture(name) {
    const folder = process.env.PICTURES;
    if (!folder) return;
    await sleep(250);
    const { data } = await this.call("Page.captureScreenshot");
    writeFileSync(join(folder, `${name}.png`), data, "base64");
  }
}
