// The page by which a phone is a seat. The host runs the game and draws it: see docs/phones.md.

import { wakeAtATouch } from "./sound.js";
import { holdThePageStill } from "./touches.js";
import { Visit } from "./visit.js";

const NEEDED = ["WebSocket", "PointerEvent", "ResizeObserver", "AudioContext"];
const RETRY_MS = 1000;

async function fetchWords() {
  for (;;) {
    try {
      return await (await fetch("/words.json")).json();
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

async function start() {
  document.getElementById("too-old").remove();
  const words = await fetchWords();
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-text]")) element.textContent = words[element.dataset.text];
  for (const element of document.querySelectorAll("[data-label]")) {
    element.setAttribute("aria-label", words[element.dataset.label]);
    if (element.matches("input")) element.placeholder = words[element.dataset.label];
  }
  holdThePageStill();
  wakeAtATouch();
  new Visit(words);
}

if (NEEDED.every((name) => name in window) && "replaceChildren" in Element.prototype) start();
