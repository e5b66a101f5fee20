// Keeps one history entry for each screen above the title, so that Back goes back a screen.
// One entry, pushed again after each Back, would not do: Chrome skips an entry that was pushed
// with no gesture since the last Back.

// Going back in the history cancels a reload or a departure that is under way, so it waits.
const AFTER_CLOSING = 300; // milliseconds after a screen closes
const AFTER_LEAVING = 10_000; // after the page starts to unload, in case it stays after all

const ownsHistory = window === top; // a frame shares its history with the page around it
let entry; // the depth of the current entry; undefined until the history is followed
let travelling = false; // on a journey of our own, which the game need not hear of
let stayUntil = 0;

/** Opens the link in the fragment, or else what the page opens on, and starts to listen. */
export function followHistory(bridge) {
  const { app } = bridge;
  const isReload = history.state !== null;
  entry = history.state?.depth ?? 0; // a reload keeps the entries
  const view = history.state?.view ?? "";
  if (!openLink(app)) bridge.begin(view, isReload);

  addEventListener("popstate", ({ state }) => {
    const before = entry;
    entry = state?.depth ?? before + 1; // a link followed within the page adds a bare entry
    if (!openLink(app) && !travelling) {
      for (let depth = before; depth > entry; depth--) app.back();
    }
    travelling = false;
  });
  addEventListener("beforeunload", () => stayFor(AFTER_LEAVING));
}

/** Call it each frame with the number of screens above the title. */
export function keepHistoryLevel(depth) {
  if (!ownsHistory || travelling || entry === undefined) return;
  try {
    for (; entry < depth; entry++) history.pushState({ depth: entry + 1 }, "");
  } catch {
    // Safari allows only so many in a few seconds. A later frame tries again.
  }
  if (entry === depth) stayFor(AFTER_CLOSING);
  else if (entry > depth && performance.now() > stayUntil) {
    travelling = true;
    history.go(depth - entry);
  }
}

/** Call it each frame with the game's address, if any, that a reload should come back to. */
export function keepView(view) {
  if (travelling || entry === undefined || view === (history.state?.view ?? "")) return;
  try {
    history.replaceState({ depth: entry, view }, "");
  } catch {
    // As above.
  }
}

function stayFor(milliseconds) {
  stayUntil = Math.max(stayUntil, performance.now() + milliseconds);
}

function openLink(app) {
  const link = location.hash && location.href;
  // Without the fragment, a reload carries on instead of starting the level again.
  history.replaceState({ depth: entry }, "", location.pathname + location.search);
  if (link) app.open_link(link);
  return Boolean(link);
}
