import { send, token } from "./delivery.js";
import { button, find, part, say } from "./dom.js";
import { Gps } from "./gps.js";
import { clear } from "./walk.js";

/** @typedef {import("./walk.js").Mode} Mode */
/** @typedef {import("./walk.js").Source} Source */

const MODE_NOTES = {
  checkpoints: "Walk, and stop wherever you want an island.",
  continuous: "Just walk. The page follows you, as long as the screen stays on.",
  drawing: "For indoors: draw the path with a finger.",
};
/** @type {Record<"enemies" | "holes", Partial<Record<Source, string>>>} */
const SOURCE_NOTES = {
  enemies: {
    sensor: "The brighter the place, the more enemies.",
    camera: "The brighter the front camera's picture, the more enemies.",
    slider: "You set them as you go.",
    none: "The game puts more where you were quick.",
  },
  holes: {
    sensor: "Cover the top of the phone to make holes.",
    camera: "Cover the front camera to make holes.",
    button: "Turn on Cover to make holes.",
    slider: "You set them as you go.",
    none: "The game puts more where the way is steep or winding.",
  },
};
const PRESENCE_WORDS = { yes: "Yes", no: "No", refused: "Refused" };

/** @param {string} group */
const radios = (group) => [...document.querySelectorAll("input")].filter((input) => input.name === group);

/**
 * @param {string} group
 * @param {string} chosen
 * @param {Record<string, boolean>} available Those that it leaves out are.
 */
function showChoices(group, chosen, available) {
  for (const radio of radios(group)) {
    radio.checked = radio.value === chosen;
    radio.disabled = available[radio.value] === false;
    const label = /** @type {HTMLElement} */ (radio.parentElement);
    label.classList.toggle("chosen", radio.checked);
    label.classList.toggle("unavailable", radio.disabled);
    label.hidden = radio.disabled && radio.value === "sensor";
  }
}

/**
 * @param {import("./main.js").App} app
 * @returns {import("./main.js").Screen}
 */
export function setupScreen({ walk, sensors, change }) {
  /** @param {Mode} mode */
  function chooseMode(mode) {
    const redrawn = walk.points.length > 0 && (mode === "drawing") !== (walk.mode === "drawing");
    if (redrawn && !walk.safe && !confirm("A drawing and a walk cannot be joined. Start again?")) return;
    if (redrawn) clear(walk);
    walk.mode = mode;
  }

  for (const radio of radios("mode")) {
    radio.onchange = () => change(() => chooseMode(/** @type {Mode} */ (radio.value)));
  }
  for (const danger of /** @type {const} */ (["enemies", "holes"])) {
    for (const radio of radios(danger)) {
      radio.onchange = () => change(() => (walk.sources[danger] = /** @type {Source} */ (radio.value)));
    }
  }
  button("start").onclick = () => change(() => (walk.screen = "walk"));

  const picker = find("#send-file", HTMLInputElement);
  picker.onchange = async () => {
    const file = picker.files?.[0];
    if (!file) return;
    say(part("file-status"), { text: "Sending…" });
    const { outcome, text } = await send(file);
    say(part("file-status"), { text, tone: outcome === "sent" ? "good" : "warn" });
    picker.value = "";
  };

  /**
   * @param {"enemies" | "holes"} danger
   * @param {"light" | "proximity"} sensor
   */
  function showSources(danger, sensor) {
    const source = walk.sources[danger];
    const real = sensors[sensor].presence === "yes";
    showChoices(danger, source, { sensor: real, camera: sensors.camera.presence === "yes" });
    const excuse = real ? "" : `This browser gives no ${sensor} sensor, so these stand in. `;
    say(part(`${danger}-note`), { text: excuse + SOURCE_NOTES[danger][source] });
  }

  return {
    show() {
      showChoices("mode", walk.mode, { checkpoints: Gps.offered, continuous: Gps.offered });
      say(part("mode-note"), { text: MODE_NOTES[walk.mode] });
      showSources("enemies", "light");
      showSources("holes", "proximity");
      const gps = { presence: /** @type {"yes" | "no"} */ (Gps.offered ? "yes" : "no") };
      for (const [name, { presence }] of Object.entries({ gps, ...sensors })) {
        part(`has-${name}`).classList.toggle("present", presence === "yes");
        say(find(`#has-${name} b`, HTMLElement), { text: PRESENCE_WORDS[presence] });
      }
      part("send-file-button").hidden = !token();
      const start = walk.mode === "drawing" ? "Start drawing" : "Start walking";
      say(button("start"), { text: walk.points.length > 0 ? "Carry on" : start });
    },
  };
}
