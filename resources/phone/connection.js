// One socket to the table at a time. It comes back by itself after a lock, another app or another network.

const PING_MS = 400;
const PATIENCE_MS = 1200; // for a silent socket. It doubles each time, so that a slow network gets through.
const MOST_PATIENCE_MS = 10000;
const RETRY_MS = 400;

export class Connection {
  /** `listener` has `hello()`, `hear(message)` and `lost()`. */
  constructor(listener) {
    this.listener = listener;
    this.socket = null;
    this.isWanted = false;
    this.patience = PATIENCE_MS;
    setInterval(() => this.beat(), PING_MS);
    // After a lock, a socket can look open and be dead.
    document.addEventListener("visibilitychange", () => this.startAfresh());
    for (const event of ["online", "pageshow"]) addEventListener(event, () => this.startAfresh());
    addEventListener("pagehide", () => this.hangUp());
  }

  open() {
    this.isWanted = true;
    this.startAfresh();
  }

  close() {
    this.isWanted = false;
    this.hangUp();
  }

  send(type, fields) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify({ type, ...fields }));
  }

  startAfresh() {
    this.patience = PATIENCE_MS;
    this.dial();
  }

  dial() {
    this.hangUp();
    if (!this.isWanted || document.hidden) return;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/`));
    this.heardAt = this.dialledAt = this.beatAt = performance.now();
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.send("hello", this.listener.hello());
    socket.onmessage = ({ data }) => {
      this.heardAt = performance.now();
      this.listener.hear(typeof data === "string" ? JSON.parse(data) : { type: "picture", data });
    };
    socket.onclose = () => {
      this.hangUp();
      this.retry = setTimeout(() => this.dial(), RETRY_MS);
    };
  }

  hangUp() {
    const socket = this.socket;
    clearTimeout(this.retry);
    if (!socket) return;
    this.socket = socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    if (this.isWanted) this.listener.lost();
  }

  beat() {
    const now = performance.now();
    const wasHeldUp = now - this.beatAt > 2 * PING_MS; // so what has come may only be unread
    this.beatAt = now;
    if (!this.socket) return;
    if (now - this.heardAt > this.patience && !wasHeldUp) {
      // A socket that never opened says nothing of how slow the network is.
      if (this.socket.readyState === WebSocket.OPEN) this.patience = Math.min(2 * this.patience, MOST_PATIENCE_MS);
      this.dial();
    } else {
      if (now - this.dialledAt > 3 * MOST_PATIENCE_MS) this.patience = PATIENCE_MS;
      this.send("ping", { sent: Math.round(now) });
    }
  }
}
