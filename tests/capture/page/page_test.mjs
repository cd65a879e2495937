// The page by itself, in a folder of an ordinary site. Loopback counts as secure, as HTTPS does.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, extname } from "node:path";
import test from "node:test";
import { Chromium } from "./chromium.mjs";
import { Phone, eventually } from "./phone.mjs";

const PAGE = new URL("../../../data/capture/", import.meta.url);
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

let siteIsUp = true;
const site = createServer(async ({ url, socket }, response) => {
  if (!siteIsUp) return socket.destroy();
  const name = url.endsWith("/") ? "index.html" : basename(url);
  const body = await readFile(new URL(name, PAGE)).catch(() => null);
  const headers = { "Content-Type": TYPES[extname(name)] ?? "text/plain", "Cache-Control": "no-store" };
  response.writeHead(body ? 200 : 404, headers).end(body);
});
await once(site.listen(0, "127.0.0.1"), "listening");
const browser = new Chromium();

/** The page's clock, which stands still until `pass(ms)`. */
const HELD_CLOCK = `{
  let now = 0;
  const timers = new Set();
  performance.now = () => now;
  window.setTimeout = (deed, ms) => [...timers.add({ deed, due: now + ms })].pop();
  window.clearTimeout = (timer) => timers.delete(timer);
  window.pass = (ms) => {
    now += ms;
    for (const timer of timers) if (timer.due <= now && timers.delete(timer)) timer.deed();
  };
}`;

function withPhone(name, options, use) {
  return test(name, async () => {
    siteIsUp = true;
    const phone = await Phone.open(browser, `http://127.0.0.1:${site.address().port}/school/trail/`, options);
    await use(phone);
    await phone.close();
  });
}

function assertNear(actual, expected, tolerance) {
  assert.equal(actual.length, expected.length, `${actual}`);
  expected.forEach((value, at) => assert.ok(Math.abs(actual[at] - value) <= tolerance, `${actual}`));
}

async function begin(phone, choices) {
  for (const [name, value] of Object.entries(choices)) await phone.tap(`[name=${name}][value=${value}]`);
  await phone.tap("#start");
}

async function finish(phone) {
  await phone.tap("#finish");
  return phone.savedFile();
}

await withPhone("a checkpoint takes 5 s, and 5 m from the last", { script: HELD_CLOCK }, async (phone) => {
  // Each fix has an accuracy of its own, by which the page shows that it has come.
  const stand = async (east, accuracy) => {
    await phone.standAt(east, 0, accuracy);
    await phone.sees(`±${accuracy} m`);
  };
  await begin(phone, {});
  await stand(0, 4);
  await phone.tap("#act");
  await phone.run("pass(4900)");
  await phone.sees("Hold still… 1");
  await phone.sees("0 points");
  await phone.run("pass(100)");
  await phone.sees("1 point");

  await stand(2.5, 5);
  await phone.sees("Walk 3 m more");
  await stand(6, 6);
  await phone.tap("#act");
  await phone.run("pass(3000)");
  await stand(4, 5);
  await phone.picture("settling");
  await phone.run("pass(2000)");
  await phone.sees("within 5 m of the last");
  await phone.picture("too-close");

  await stand(15, 3);
  await phone.tap("#act");
  await stand(17, 2);
  await phone.run("pass(3000)");
  await stand(20, 4);
  await stand(25, 8);
  await phone.run("pass(2000)");
  // Weighted by the inverse of their variances, four to one. The fixes on the way in do not count.
  assertNear((await finish(phone)).GPS, [0, 0, 0, 21, 0, 0], 0.02);
});

await withPhone("a recording crosses 180°, skips rough fixes and holds no place", {}, async (phone) => {
  const equator = { latitude: 0, longitude: 179.9999, metresNorth: 110_574, metresEast: 111_319 };
  await begin(phone, { mode: "continuous", enemies: "none", holes: "none" });
  await phone.tap("#act");
  const expected = [];
  for (let step = 0; step < 10; ++step) {
    const [east, north] = [8 * step, 20 * Math.sin(step * 0.7)];
    await phone.standAt(east, north, 4, equator);
    await phone.sees(`${step + 1} point`);
    expected.push(east, north, 0);
  }
  await phone.picture("recording");
  await phone.standAt(500, 500, 300, equator);
  await phone.sees("The GPS is rough");
  await phone.picture("rough");
  const file = await finish(phone);
  assertNear(file.GPS, expected, 0.02);
  assert.deepEqual(Object.keys(file), ["version", "name", "GPS", "Time", "Accuracy"]);
  assert.equal(file.Time[0], 0);
});

await withPhone("with no GPS, a drawing is undone by the stroke", { permissions: [] }, async (phone) => {
  await begin(phone, {});
  await phone.sees("Allow this page your location");
  await phone.picture("denied");
  await phone.tap("#to-setup");
  await begin(phone, { mode: "drawing" });
  await phone.picture("blank");
  await phone.stroke("#walk-map", [[0.2, 0.3], [0.21, 0.3], [0.7, 0.3]]);
  await phone.sees("2 points");
  await phone.stroke("#walk-map", [[0.7, 0.5], [0.5, 0.7], [0.3, 0.5]]);
  await phone.sees("5 points");
  await phone.picture("drawing");
  await phone.tap("#undo");
  await phone.sees("2 points");
  await phone.tap("#down");
  await phone.tap("#holes input", 0.01);
  await phone.stroke("#walk-map", [[0.2, 0.3]]);
  const file = await finish(phone);
  await phone.picture("saved");
  assertNear(file.GPS, [0, 0, 0, 45, 0, 0, 0, 0, -2], 0.3);
  assert.deepEqual(file.Holes, [0.3, 0.3, 0]);
});

await withPhone("it reloads with its site out of reach", { size: [360, 640] }, async (phone) => {
  await phone.picture("small-setup");
  await begin(phone, { mode: "continuous" });
  await phone.tap("#act");
  await phone.standAt(0, 0);
  await phone.sees("1 point");
  await phone.run("navigator.serviceWorker.ready.then(() => {})");
  siteIsUp = false;
  await phone.reload();
  await phone.standAt(0, 40);
  await phone.sees("2 points · 40 m");
  await phone.picture("small");
  await phone.resize(740, 360);
  await phone.picture("sideways");
});

const WATCHED_WAKE_LOCK = `
  window.locks = 0;
  navigator.wakeLock.request = async () => (++window.locks, { release: () => --window.locks });`;

await withPhone("the screen is kept awake while walking", { script: WATCHED_WAKE_LOCK }, async (phone) => {
  const holds = (count) => eventually(() => phone.run(`locks === ${count}`), () => `${count} locks`);
  const hide = (hidden) => phone.run(`
    Object.defineProperty(document, "hidden", { value: ${hidden}, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"))`);
  await begin(phone, {});
  await holds(1);
  await hide(true);
  await holds(0);
  await hide(false);
  await holds(1);
  await phone.tap("#to-setup");
  await holds(0);
});

await withPhone("the camera stands in, and it says so", { permissions: ["videoCapture"] }, async (phone) => {
  await phone.sees("gives no light sensor");
  await phone.tap("summary");
  await phone.reach("[download]");
  await phone.picture("phyphox");
  await begin(phone, { mode: "drawing", enemies: "camera", holes: "camera" });
  await phone.sees("guessed by the camera");
  await phone.stroke("#walk-map", [[0.2, 0.4], [0.7, 0.6]]);
  await phone.picture("camera");
  const { Light, Proximity } = await finish(phone);
  assert.ok(Light.every((lux) => lux > 100 && lux < 5000), `${Light}`);
  assert.deepEqual(Proximity, [5, 5]);
});

const LIGHT_SENSOR = `window.AmbientLightSensor = class {
  illuminance = 1250;
  start() { setTimeout(() => this.onreading()); }
}`;

await withPhone("a real light sensor is chosen first", { script: LIGHT_SENSOR }, async (phone) => {
  await phone.sees("The brighter the place");
  await phone.picture("light-sensor");
  await begin(phone, { mode: "drawing" });
  await phone.sees("A few · 1250 lux");
  await phone.stroke("#walk-map", [[0.2, 0.4], [0.7, 0.6]]);
  assert.deepEqual((await finish(phone)).Light, [1250, 1250]);
});

const FULL_STORAGE = "Storage.prototype.setItem = () => { throw new Error('full'); }";

await withPhone("a walk is not lost without a warning", { script: FULL_STORAGE }, async (phone) => {
  await begin(phone, { mode: "drawing" });
  await phone.sees("will not store the walk");
  await phone.picture("no-storage");
  await phone.stroke("#walk-map", [[0.2, 0.4], [0.7, 0.4]]);
  await phone.tap("#finish");
  await phone.run("window.confirm = (question) => void (window.asked = question)");
  await phone.tap("#again");
  assert.match(await phone.run("asked"), /not been sent or saved/);
  assert.equal((await phone.savedFile()).GPS.length, 6);
  await phone.tap("#again");
  await phone.sees("Start drawing");
});

await browser.close();
site.close();
site.closeAllConnections();
