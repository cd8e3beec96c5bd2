// A phone's visit to a table, from its hello to its goodbye. docs/protocol.md has the messages.

import { Board } from "./board.js";
import { Connection } from "./connection.js";
import { Door } from "./door.js";
import { memory, remember } from "./memory.js";
import { Page } from "./page.js";
import { byId } from "./parts.js";
import { canSpeak, play, speak } from "./sound.js";
import { followFingers } from "./touches.js";

const SWITCHES = ["whole", "sound", "voice"];
const LOST_MS = 4000; // after this, the page says what to try

export class Visit {
  constructor(words) {
    this.words = words;
    this.code = location.hash.slice(1).match(/^[a-z]{4}$/i)?.[0] ?? null;
    this.isIn = this.hasClosed = false;
    this.connection = new Connection(this);
    this.door = new Door(words, (code) => this.join(code));
    this.page = new Page((id) => this.press(id));
    this.board = new Board(byId("board"));
    followFingers(byId("board"), (touch) => this.send("touch", touch));
    new ResizeObserver(() => this.sendScreen()).observe(byId("stage"));
    byId("saying").onsubmit = (event) => this.say(event);
    addEventListener("hashchange", () => location.reload()); // another table's code has been scanned
    if (memory.token) this.join();
    else this.door.ask();
  }

  join(code) {
    this.code = code ?? this.code;
    this.connection.open();
    this.lost();
  }

  send(type, fields) {
    if (this.isIn) this.connection.send(type, fields);
  }

  sendScreen() {
    const [width, height] = this.page.roomForTheBoard().map((length) => Math.min(4000, Math.max(100, length)));
    const { whole, sound, voice } = memory;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const screen = { width, height, ratio: devicePixelRatio, whole, sound, voice, speaks: canSpeak, still };
    if (JSON.stringify(screen) !== this.screen) this.send("screen", screen);
    this.screen = JSON.stringify(screen);
    this.page.fit();
  }

  press(id) {
    if (SWITCHES.includes(id)) {
      remember({ [id]: !memory[id] });
      this.sendScreen();
    } else if (id === "leave") {
      this.send("leave");
      this.giveUpTheSeat();
    } else {
      if (id === "little" || id === "big") remember({ little: id === "little" });
      this.send("press", { id });
    }
  }

  say(event) {
    event.preventDefault();
    if (byId("line").value.trim()) this.send("say", { text: byId("line").value });
    byId("line").value = "";
    byId("line").blur();
  }

  giveUpTheSeat(why = "") {
    remember({ left: memory.token, token: null, table: null, whole: false });
    this.stop();
    this.page.showMenu(false);
    this.door.ask(why);
  }

  stop() {
    clearTimeout(this.worry);
    this.isIn = this.hasClosed = false;
    this.worry = null;
    this.connection.close();
  }

  // For the connection.

  hello() {
    const { id, face, little, token, table, left } = memory;
    const name = memory.name || this.words.faces[face]; // for a child who cannot write
    const person = { id, face, colour: "blue", helps: little ? ["little"] : [] };
    const way = token ? { token, table } : { code: this.code, left };
    return { protocol: 1, phone: true, name, person, ...way };
  }

  lost() {
    this.isIn = false;
    if (this.hasClosed || this.worry) return;
    this.door.wait(this.words.looking, { soon: true });
    this.worry = setTimeout(() => this.door.wait(this.words.lost), LOST_MS);
  }

  hear(message) {
    switch (message.type) {
      case "welcome":
        return this.comeIn(message);
      case "knocked":
        this.stopWorrying();
        return this.door.wait(this.words.knocked, { picture: "knock", takesACode: true });
      case "goodbye":
        return this.goodbye(message);
      case "picture":
        this.board.addPicture(message.data);
        return this.inTurn(() => {});
      case "frame":
        return this.inTurn(() => this.board.change(message));
      case "page":
        return this.inTurn(() => {
          this.page.show(message);
          this.sendScreen();
        });
      case "sound":
        return memory.sound && play(message.name);
      case "speak":
        return speak(message.text, () => this.send("spoken", { number: message.number }));
    }
  }

  stopWorrying() {
    clearTimeout(this.worry);
    this.worry = null;
  }

  comeIn({ token, table }) {
    remember({ token, table, left: null });
    this.stopWorrying();
    this.isIn = true;
    this.hasClosed = false;
    this.screen = null;
    this.queue = { work: Promise.resolve(), heard: 0, done: 0 };
    this.board.forgetEverything();
    this.door.letIn();
    this.sendScreen();
  }

  /** The host sends more only as it hears how much has been shown. */
  inTurn(job) {
    const queue = this.queue;
    queue.heard += 1;
    queue.work = queue.work
      .then(() => queue === this.queue && job())
      .then(() => {
        queue.done += 1;
        if (queue.done === queue.heard && queue === this.queue) this.send("got", { count: queue.done });
      })
      .catch(() => this.connection.dial()); // a picture that would not open: all is sent afresh
  }

  goodbye({ reason, text }) {
    if (reason === "flood" || reason === "bad-message") return; // it dials again
    if (reason === "closed") {
      this.hasClosed = true; // but it keeps dialling, for the host may open the saved game again
      return this.door.wait(text, { picture: "closed" });
    }
    const hadACode = this.code !== null;
    if (reason === "token" || reason === "removed") return this.giveUpTheSeat(reason === "removed" ? text : "");
    this.stop();
    if (reason === "replaced") {
      this.door.wait(text, { picture: "phone", wayOn: [this.words.here, () => this.join()] });
    } else if (reason === "code") {
      this.code = null;
      const knock = hadACode ? [this.words.knock, () => this.join()] : null;
      this.door.wait(text, { picture: "knock", takesACode: true, wayOn: knock });
      byId("code").value = "";
    } else {
      this.door.ask(text);
    }
  }
}
