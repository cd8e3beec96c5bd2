// All that stands round the board, as the host describes it.

import { byId, fitText, make, picture, words } from "./parts.js";

const DOUBLE_TAP_MS = 400;

export class Page {
  /** `press` is given a button's id. */
  constructor(press) {
    this.press = press;
    this.shown = new Map();
    this.isMine = false;
    byId("prompt").onclick = () => press("say-again");
    byId("open-menu").onclick = () => this.showMenu(true);
    byId("close-menu").onclick = () => this.showMenu(false);
    addEventListener("popstate", () => this.showMenu(false));
    addEventListener("click", ({ target }) => target.closest("#table button, #menu button") && this.rest(), true);
  }

  /** The second half of a double tap must not land on whatever the first has brought up. */
  rest() {
    document.body.classList.add("resting");
    setTimeout(() => document.body.classList.remove("resting"), DOUBLE_TAP_MS);
  }

  showMenu(isOpen) {
    byId("menu").hidden = !isOpen;
    byId("table").inert = isOpen;
  }

  show(page) {
    const header = document.querySelector("header");
    document.documentElement.style.setProperty("--seat", page.colour);
    header.classList.toggle("mine", page.is_mine);
    byId("aside").classList.toggle("urgent", page.is_urgent);
    byId("board").hidden = !page.has_board;
    byId("saying").hidden = !page.signals.length;
    if (page.is_mine && !this.isMine) this.callThePlayer();
    this.isMine = page.is_mine;

    this.fill("prompt", page.prompt, words);
    this.fill("aside", page.aside, words);
    this.fill("switch", page.switch, (button) => (button ? [this.button(button, "bare")] : []));
    this.fill("tools", page.tools, (tools) => tools.map((tool) => this.button(tool)));
    this.fill("signals", page.signals, (signals) => signals.map((signal) => this.button(signal, "bare")));
    this.fill("chat", page.chat, (lines) => lines.map((line) => make("p", "", ...words(line))));
    byId("sign").hidden = !page.sign;
    byId("sign").className = page.sign?.kind ?? "";
    this.fill("sign", [page.sign, page.votes], () => (page.sign ? this.sign(page) : []));
    this.fit();
  }

  /** An upright board makes way for a sign at its foot. A sideways one is too low for that. */
  roomForTheBoard() {
    const { clientWidth, clientHeight } = byId("stage");
    const makesWay = byId("sign").matches(".ending, .foot") && clientHeight > clientWidth;
    const height = clientHeight - (makesWay ? byId("sign").offsetHeight : 0);
    byId("board").style.height = `${height}px`;
    return [clientWidth, height];
  }

  callThePlayer() {
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    if (byId("menu").hidden || document.activeElement === byId("line")) return;
    this.showMenu(false);
    this.rest();
  }

  fit() {
    fitText(byId("prompt"));
    if (byId("aside").matches(".urgent")) fitText(byId("aside"));
  }

  /** A button must not be replaced while it is being pressed, so only what has changed is made afresh. */
  fill(id, content, build) {
    const text = JSON.stringify(content);
    if (this.shown.get(id) !== text) byId(id).replaceChildren(...build(content));
    this.shown.set(id, text);
  }

  sign({ sign, votes, about_votes: aboutVotes }) {
    const row = (name, parts) => parts.length > 0 && make("div", `row ${name}`, ...parts);
    const ballot = sign.kind === "over" ? [] : votes;
    return [
      sign.picture && picture(sign.picture),
      sign.text && make("h2", "", sign.text),
      row("players", sign.players.map((player) => make("div", "player", ...words(player)))),
      ballot.length > 0 && make("p", "", aboutVotes),
      row("votes", ballot.map((vote) => this.button(vote, "bare"))),
      row("buttons", sign.buttons.map((button) => this.button(button, "main"))),
    ].filter(Boolean);
  }

  /** One that is "bare" shows only its picture. */
  button({ id, label, picture: name, on, faces, enabled }, look = "") {
    const voters = faces.length > 0 && make("span", "voters", ...faces.map(picture));
    const button = make("button", look, ...words({ picture: name, text: look === "bare" ? "" : label }), voters);
    button.type = "button";
    button.disabled = !enabled;
    button.setAttribute("aria-label", label);
    if (on !== null) button.setAttribute("aria-pressed", on);
    button.onclick = () => {
      if (on === null) this.showMenu(false);
      this.press(id);
    };
    return button;
  }
}
