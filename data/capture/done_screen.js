import { save, send, token } from "./delivery.js";
import { button, find, part, say } from "./dom.js";
import { MapView } from "./map.js";
import { clear, summary, toFile } from "./walk.js";

/**
 * @param {import("./main.js").App} app
 * @returns {import("./main.js").Screen}
 */
export function doneScreen({ walk, change }) {
  const map = new MapView(find("#done-map", HTMLCanvasElement));
  const name = find("#name", HTMLInputElement);
  /** @type {{outcome: "sending" | "saved", text: string} | import("./delivery.js").Answer | null} */
  let latest = null;

  const file = () => new Blob([toFile(walk)], { type: "application/json" });

  async function deliver() {
    const sent = toFile(walk);
    change(() => (latest = { outcome: "sending", text: "Sending…" }));
    const answer = await send(file());
    // The walker may have gone back and changed it meanwhile.
    if (walk.screen !== "done" || toFile(walk) !== sent) return;
    change(() => {
      latest = answer;
      walk.safe ||= answer.outcome === "sent";
    });
  }

  /** @param {import("./walk.js").ScreenName} screen */
  function leaveFor(screen) {
    latest = null;
    walk.screen = screen;
  }

  name.oninput = () => change(() => {
    walk.name = name.value;
    latest = null;
  });
  name.onkeydown = (event) => event.key === "Enter" ? name.blur() : undefined;
  button("send").onclick = deliver;
  window.addEventListener("online", () => latest?.outcome === "unreachable" && deliver());
  button("save").onclick = () => change(() => {
    latest = { outcome: "saved", text: `Saved as ${save(file(), walk.name)}. Drop it on the game's window.` };
    walk.safe = true;
  });
  button("to-walk").onclick = () => change(() => leaveFor("walk"));
  button("again").onclick = () => change(() => {
    if (!walk.safe && !confirm("This walk has not been sent or saved. Throw it away?")) return;
    clear(walk);
    leaveFor("setup");
  });

  return {
    show() {
      const outcome = latest?.outcome;
      const failed = outcome === "refused" || outcome === "unreachable";
      const hint = token() ? "Name it, to know it in the gallery." : "Save it, and give the game the file.";
      const tone = failed ? "warn" : latest ? "good" : undefined;
      say(part("summary"), { text: summary(walk) });
      say(part("done-title"), { text: outcome === "sent" ? "SENT!" : "NICE TRAIL!" });
      say(part("delivery"), { text: latest?.text ?? hint, tone });
      if (name.value !== walk.name) name.value = walk.name;
      say(button("send"), { text: failed ? "Try again" : "Send to the game" });
      button("send").hidden = !token() || outcome === "sent";
      button("send").disabled = outcome === "sending";
      button("save").classList.toggle("leading", !token());
      button("again").classList.toggle("leading", outcome === "sent");
      map.draw({ points: walk.points, finished: true });
    },
  };
}
