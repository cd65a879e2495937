// The service worker, which lets the page reload with no connection.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const CACHE = "recess-trail";
const FILES = [
  "./", "index.html", "style.css", "icon.svg", "islands.svg", "trail.phyphox",
  "awake.js", "delivery.js", "dom.js", "done_screen.js", "gps.js", "main.js", "map.js", "sensors.js",
  "setup_screen.js", "shapes.js", "tracker.js", "walk.js", "walk_screen.js",
];
const OPTIONAL_FILES = ["LeagueSpartan-ExtraBold.otf", "Inter-Medium.otf", "Inter-SemiBold.otf"];

/** The files come all together or not at all, so that two versions of the page are never mixed. */
async function refresh() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await Promise.allSettled(OPTIONAL_FILES.map((file) => cache.add(file)));
}

worker.addEventListener("install", (event) => event.waitUntil(refresh().then(() => worker.skipWaiting())));

// The cache answers first, because a weak signal is slower than none. A new version shows at the next visit.
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  const cached = caches.match(request, { cacheName: CACHE, ignoreSearch: true });
  event.respondWith(cached.then((response) => response ?? fetch(request)));
  if (request.mode !== "navigate") return;
  const pageHasLoaded = new Promise((resolve) => setTimeout(resolve, 5000));
  event.waitUntil(pageHasLoaded.then(refresh).catch(() => {}));
});
