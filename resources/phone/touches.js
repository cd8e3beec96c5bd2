// Fingers on the board go to the host. Nothing that a finger does moves the page itself.

import { make } from "./parts.js";

const RIPPLE_MS = 200;
const MOST_FINGERS = 5;
const MOVE_EVERY_MS = 20; // for all fingers together, which keeps a whole hand within the host's limits
const EDGE = 24; // from which a swipe would go back

export function followFingers(canvas, send) {
  const fingers = []; // the pointer that each one is
  const moves = new Map(); // the newest of each that has not been sent
  let timer = null;

  function touch(finger, stage, event) {
    const box = canvas.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top].map((at) => Math.round(at * 10) / 10);
    send({ finger, stage, x, y, at_ms: Math.round(event.timeStamp) });
  }

  function sendAMove() {
    const [next] = moves;
    timer = next ? setTimeout(sendAMove, MOVE_EVERY_MS) : null;
    if (!next) return;
    moves.delete(next[0]);
    touch(next[0], "move", next[1]);
  }

  canvas.addEventListener("pointerdown", (event) => {
    const finger = [...Array(MOST_FINGERS).keys()].find((each) => fingers[each] === undefined);
    if (finger === undefined) return;
    fingers[finger] = event.pointerId;
    canvas.setPointerCapture(event.pointerId);
    touch(finger, "down", event);
    ripple(event);
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.includes(event.pointerId)) return;
    moves.set(fingers.indexOf(event.pointerId), event);
    if (timer === null) sendAMove();
  });
  for (const stage of ["up", "cancel"]) {
    canvas.addEventListener(`pointer${stage}`, (event) => {
      const finger = fingers.indexOf(event.pointerId);
      if (finger < 0) return;
      fingers[finger] = undefined;
      moves.delete(finger);
      touch(finger, stage, event);
    });
  }
}

/** At once, so that a child does not tap again while the answer is on its way. */
function ripple({ clientX, clientY }) {
  const ring = document.body.appendChild(make("div", "ripple"));
  Object.assign(ring.style, { left: `${clientX}px`, top: `${clientY}px` });
  setTimeout(() => ring.remove(), RIPPLE_MS);
}

export function holdThePageStill() {
  const stop = (event) => event.target.matches?.("input") || event.preventDefault();
  for (const name of ["contextmenu", "selectstart", "dragstart", "gesturestart", "dblclick", "touchmove"]) {
    document.addEventListener(name, stop, { passive: false });
  }
  // An iPhone goes back, or shows its magnifier, unless the touch itself is claimed.
  document.addEventListener("touchstart", (event) => {
    const { clientX } = event.changedTouches[0];
    const isAtAnEdge = Math.min(clientX, innerWidth - clientX) < EDGE;
    if (event.target.matches("canvas") || (isAtAnEdge && !event.target.closest("button"))) stop(event);
  }, { passive: false });
  // Going back only uses up this entry. A browser honours one only if a touch has made it.
  document.addEventListener("pointerup", () => history.state || history.pushState("playing", ""));
  addEventListener("popstate", () => history.pushState("playing", ""));
}
