// What this phone remembers from one visit to the next: who it is, its ticket, and its switches.

const KEY = "boardgames";

function read() {
  try {
    return JSON.parse(localStorage.getItem(KEY));
  } catch {
    return null; // some private tabs keep nothing
  }
}

function freshId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const memory = { id: freshId(), name: "", face: "", sound: true, voice: true, whole: false, ...read() };

export function remember(changes) {
  Object.assign(memory, changes);
  try {
    localStorage.setItem(KEY, JSON.stringify(memory));
  } catch {
    // Then it lasts for as long as the page does.
  }
}
