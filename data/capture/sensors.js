// Light and proximity, and the camera that stands in for both where a browser gives neither.

import { CLEAR, MOST_LUX } from "./walk.js";

/** @typedef {"yes" | "no" | "refused"} Presence */

/** One of the Generic Sensor API's, which few browsers have. */
class GenericSensor {
  /** @type {Presence} It is "yes" only once it has given a reading. */
  presence = "no";
  /** @type {number | undefined} */
  value;

  /**
   * @param {string} className
   * @param {(sensor: any) => number} read
   * @param {() => void} onChange Of its presence.
   */
  constructor(className, read, onChange) {
    const become = (/** @type {Presence} */ presence) => {
      if (this.presence === presence) return;
      this.presence = presence;
      onChange();
    };
    const Sensor = Reflect.get(window, className);
    if (!Sensor) return;
    try {
      const sensor = new Sensor({ frequency: 4 });
      sensor.onreading = () => {
        this.value = read(sensor);
        become("yes");
      };
      sensor.onerror = (/** @type {ErrorEvent} */ event) => {
        this.value = undefined;
        become(event.error.name === "NotAllowedError" ? "refused" : "no");
      };
      sensor.start();
    } catch {
      this.presence = "refused";
    }
  }
}

/** The front camera, as the one nearest the real sensors. Each frame is boiled down to one number. */
class Camera {
  /** @type {Presence} */
  presence = navigator.mediaDevices ? "yes" : "no";
  #video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  #thumbnail = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
  /** @type {Promise<MediaStream | null> | null} */
  #opening = null;
  #onChange;

  /** @param {() => void} onChange Of its presence. */
  constructor(onChange) {
    this.#onChange = onChange;
    navigator.mediaDevices?.enumerateDevices().then((devices) => {
      if (!devices.some((device) => device.kind === "videoinput")) this.#lose("no");
    });
  }

  /** @param {boolean} on */
  turn(on) {
    if (on) {
      this.#opening ??= this.#open();
    } else {
      this.#opening?.then((stream) => stream?.getTracks().forEach((track) => track.stop()));
      this.#opening = null;
    }
  }

  /** From 0 to 1, or undefined until there is a picture. */
  brightness() {
    const context = this.#thumbnail.getContext("2d", { willReadFrequently: true });
    const live = this.#opening && this.#video.readyState >= this.#video.HAVE_CURRENT_DATA;
    if (!context || !live) return undefined;
    const { width, height } = this.#thumbnail;
    context.drawImage(this.#video, 0, 0, width, height);
    const { data } = context.getImageData(0, 0, width, height);
    let sum = 0;
    for (let at = 0; at < data.length; at += 4) {
      sum += 0.21 * data[at] + 0.72 * data[at + 1] + 0.07 * data[at + 2];
    }
    return sum / (255 * width * height);
  }

  async #open() {
    try {
      const video = { facingMode: "user", width: 160, frameRate: 10 };
      const stream = await navigator.mediaDevices.getUserMedia({ video });
      this.#video.srcObject = stream;
      // Playing is cut short if the camera is turned off meanwhile, which is no fault.
      this.#video.play().catch(() => {});
      return stream;
    } catch (error) {
      this.#lose(error instanceof DOMException && error.name === "NotAllowedError" ? "refused" : "no");
      return null;
    }
  }

  /** @param {Presence} presence */
  #lose(presence) {
    this.presence = presence;
    this.#onChange();
  }
}

/** A finger on the lens leaves a dull glow, under this brightness. */
const COVERED_BRIGHTNESS = 0.12;

export class Sensors {
  /** @param {() => void} onChange Of which there are. */
  constructor(onChange) {
    this.light = new GenericSensor("AmbientLightSensor", (sensor) => sensor.illuminance, onChange);
    this.proximity = new GenericSensor("ProximitySensor", (sensor) => (sensor.near ? 0 : CLEAR), onChange);
    this.camera = new Camera(onChange);
  }

  /**
   * From the sources that the walker chose.
   * @param {import("./walk.js").Walk} walk
   * @returns {import("./walk.js").Readings}
   */
  read({ sources, sliders, covered }) {
    const brightness = this.camera.brightness();
    const seen = brightness !== undefined;
    const enemies = {
      sensor: { light: this.light.value },
      // Automatic exposure hides the true level. Squaring roughly undoes the picture's gamma.
      camera: { light: seen ? Math.round(MOST_LUX * brightness ** 2) : undefined },
      slider: { enemies: sliders.enemies },
      button: {},
      none: {},
    };
    const holes = {
      sensor: { proximity: this.proximity.value },
      camera: { proximity: seen ? (brightness < COVERED_BRIGHTNESS ? 0 : CLEAR) : undefined },
      slider: { holes: sliders.holes },
      button: { proximity: covered ? 0 : CLEAR },
      none: {},
    };
    return { ...enemies[sources.enemies], ...holes[sources.holes] };
  }
}
