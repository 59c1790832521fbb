// A service worker that keeps the page for when its host is out of reach. The host is always asked first.
const PAGE = new URL("./", location.href).href;
const CACHE = "m100";

async function fetchAndKeep(request) {
  const response = await fetch(request);
  const copy = response.clone();
  // A full cache must not stand in the page's way.
  if (response.ok)
    await caches
      .open(CACHE)
      .then((cache) => cache.put(PAGE, copy))
      .catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(fetchAndKeep(PAGE).then(() => skipWaiting())));

addEventListener("fetch", (event) => {
  const address = event.request.url.replace(/[?#].*/s, "");
  if (address !== PAGE && address !== `${PAGE}index.html`) return;
  event.respondWith(fetchAndKeep(event.request).catch(async () => (await caches.match(PAGE)) ?? Response.error()));
});
