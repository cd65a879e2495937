import { Awake } from "./awake.js";
import { button, find, part, say } from "./dom.js";
import { MapView } from "./map.js";
import { ROUGHEST_M, SETTLE_MS, Tracker } from "./tracker.js";
import { LEAST_SPACING_M, MOST_POINTS, addPoint, dangersOf, shortfall, summary, undo } from "./walk.js";

/** @typedef {import("./main.js").App} App */
/** @typedef {import("./dom.js").Message} Message */

const DANGERS = /** @type {const} */ (["enemies", "holes"]);
const CLIMB_M = 2;
const SHARP_M = 15;
const REFRESH_MS = 200;

/**
 * What the walker most needs to know.
 * @param {App} app
 * @param {Tracker} tracker
 * @param {Awake} awake
 * @returns {Message}
 */
function advice({ walk, sensors, stored }, { gps, settling, outcome }, awake) {
  const warn = (/** @type {string} */ text) => /** @type {Message} */ ({ text, tone: "warn" });
  const begun = walk.points.length > 0;
  if (walk.points.length >= MOST_POINTS) return warn(`A walk holds ${MOST_POINTS} points. Tap Finish.`);
  if (!stored()) return warn("This browser will not store the walk. Do not close or reload the page.");
  if (Object.values(walk.sources).includes("camera") && sensors.camera.presence !== "yes") {
    return warn("The camera cannot be used. Go back and choose a slider.");
  }
  if (walk.mode === "drawing") {
    return { text: begun ? "Draw on, or tap for a straight road." : "Draw a path, or tap its corners." };
  }
  if (gps.denied) return warn("Allow this page your location and reload it, or go back and draw the path.");
  if (settling) return { text: "Stand still while the GPS settles. Tap again to cancel." };
  if (outcome === "too close") return warn(`That was within ${LEAST_SPACING_M} m of the last. Walk on.`);
  if (outcome === "lost") return warn("The GPS was lost, so nothing was added.");
  if (!gps.fix) return { text: "Looking for GPS. It is quickest under open sky." };
  if (gps.fix.accuracy > ROUGHEST_M) return warn("The GPS is rough here. Go outside, or go back and draw.");
  if (outcome === "added") return { text: `Checkpoint ${walk.points.length} is in. Walk on!`, tone: "good" };
  if (!begun && !walk.recording) return { text: "Stand where the level should start." };
  if (walk.mode === "checkpoints") return { text: "Walk to where the next island should be." };
  if (!walk.recording) return { text: "Paused. Carry on, or finish." };
  if (awake.refused) return warn("Do not let the screen lock: a locked phone records nothing.");
  return { text: "Recording. Eyes on the way, not on the phone!", tone: "good" };
}

/**
 * @param {App} app
 * @param {Tracker} tracker
 */
function showAction({ walk }, tracker) {
  const action = button("act");
  const here = tracker.here();
  const further = here ? shortfall(walk, here) : 0;
  const waited = tracker.settling ? performance.now() - tracker.settling.since : 0;
  let text = further > 0 ? `Walk ${Math.ceil(further)} m more` : "Add checkpoint";
  if (tracker.settling) text = `Hold still… ${Math.max(Math.ceil((SETTLE_MS - waited) / 1000), 1)}`;
  if (walk.mode === "continuous") text = walk.recording ? "Pause" : "Record";
  say(action, { text });
  action.style.setProperty("--settled", `${(100 * waited) / SETTLE_MS}%`);
  action.hidden = walk.mode === "drawing";
  action.disabled = walk.mode === "checkpoints" && !tracker.settling && (!here || further > 0);
}

/** @param {App} app */
function showDangers({ walk, sensors }) {
  const readings = sensors.read(walk);
  const amounts = dangersOf(readings);
  const { light, proximity } = readings;
  const measured = { enemies: `${light?.toFixed(0)} lux`, holes: proximity ? "clear" : "covered" };
  for (const danger of DANGERS) {
    const [source, amount] = [walk.sources[danger], amounts[danger]];
    const slider = find(`#${danger} input`, HTMLInputElement);
    slider.disabled = source !== "slider";
    slider.valueAsNumber = amount ?? 0;
    slider.style.setProperty("--amount", `${100 * (amount ?? 0)}%`);

    let text = source === "none" ? "The game decides" : "No reading";
    if (amount !== null) {
      text = ["None", "A few", "Some", "Many"][Math.ceil(amount * 3 - 0.03)];
      if (source === "sensor") text += ` · ${measured[danger]}`;
      if (source === "camera") text += " · guessed by the camera";
    }
    say(find(`#${danger} output`, HTMLElement), { text });
  }
  button("cover").hidden = walk.sources.holes !== "button";
  button("cover").setAttribute("aria-pressed", String(walk.covered));
}

/** @param {import("./gps.js").Gps} gps */
function showGps({ fix, denied }) {
  if (!fix) return say(part("gps"), { text: denied ? "GPS off" : "No GPS yet", tone: "bad" });
  const tone = fix.accuracy <= SHARP_M ? "good" : fix.accuracy <= ROUGHEST_M ? "warn" : "bad";
  say(part("gps"), { text: `GPS ±${Math.round(fix.accuracy)} m`, tone });
}

/**
 * Each stroke is one step of Undo.
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 * @param {MapView} map
 */
function drawByFinger({ walk, sensors, change }, canvas, map) {
  let joined = false;
  /** @param {PointerEvent} event */
  function follow(event) {
    if (walk.mode !== "drawing" || !event.isPrimary || event.buttons === 0) return;
    if (event.type === "pointerdown") joined = false;
    const position = { ...map.spotUnder(event), up: walk.height };
    if (shortfall(walk, position) > 0) return;
    change(() => (joined = addPoint(walk, { ...position, ...sensors.read(walk) }, joined)));
  }
  canvas.onpointerdown = canvas.onpointermove = follow;
}

/**
 * @param {App} app
 * @returns {import("./main.js").Screen}
 */
export function walkScreen(app) {
  const { walk, sensors, change } = app;
  const tracker = new Tracker(app);
  const awake = new Awake();
  const canvas = find("#walk-map", HTMLCanvasElement);
  const map = new MapView(canvas);
  let timer = 0;

  /** @type {(id: string, deed: () => void) => void} */
  const on = (id, deed) => button(id).addEventListener("click", () => change(deed));
  const pause = () => {
    tracker.cancel();
    walk.recording = false;
  };
  const leaveFor = (/** @type {import("./walk.js").ScreenName} */ screen) => {
    pause();
    walk.screen = screen;
  };
  on("act", () => {
    if (walk.mode === "continuous") walk.recording = !walk.recording;
    else if (tracker.settling) tracker.cancel();
    else tracker.settle();
  });
  on("undo", () => {
    pause();
    undo(walk);
  });
  on("up", () => (walk.height += CLIMB_M));
  on("down", () => (walk.height -= CLIMB_M));
  on("cover", () => (walk.covered = !walk.covered));
  on("to-setup", () => leaveFor("setup"));
  on("finish", () => leaveFor("done"));
  for (const danger of DANGERS) {
    const slider = find(`#${danger} input`, HTMLInputElement);
    slider.oninput = () => change(() => (walk.sliders[danger] = slider.valueAsNumber));
  }
  drawByFinger(app, canvas, map);

  function show() {
    const { points, mode, height } = walk;
    say(part("progress"), { text: summary(walk) });
    say(part("height"), { text: `${height > 0 ? "+" : ""}${height} m` });
    say(part("advice"), advice(app, tracker, awake));
    part("gps").hidden = mode === "drawing";
    showGps(tracker.gps);
    showDangers(app);
    showAction(app, tracker);
    button("undo").disabled = points.length === 0;
    button("finish").disabled = points.length < 2;
    button("finish").classList.toggle("leading", mode === "drawing");
    map.draw({ points, walker: tracker.here(), spaced: mode === "checkpoints", pinned: mode === "drawing" });
  }

  return {
    show,
    turn(inUse) {
      awake.hold(inUse);
      sensors.camera.turn(inUse && Object.values(walk.sources).includes("camera"));
      if (inUse && walk.mode !== "drawing") tracker.start();
      else tracker.stop();
      clearInterval(timer);
      if (inUse) timer = window.setInterval(show, REFRESH_MS);
    },
  };
}
