// Before the table: saying who one is, knocking, and waiting.

import { memory, remember } from "./memory.js";
import { byId, make, picture } from "./parts.js";

export class Door {
  /** `join` is called by the button, and again with a code if one is typed. */
  constructor(words, join) {
    const faces = Object.keys(words.faces);
    if (!faces.includes(memory.face)) remember({ face: faces[Math.floor(Math.random() * faces.length)] });
    byId("faces").append(...faces.map((face) => this.face(face, words.faces[face])));
    byId("name").value = memory.name;
    byId("name").onkeydown = (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault(); // the keyboard was hiding the faces
      event.target.blur();
    };
    byId("joining").onsubmit = (event) => {
      event.preventDefault();
      remember({ name: byId("name").value.trim() });
      join();
    };
    byId("code").oninput = ({ target }) => /^[a-z]{4}$/i.test(target.value) && join(target.value);
  }

  face(face, title) {
    const button = make("button", "", picture(`faces/${face}`));
    button.type = "button";
    button.setAttribute("role", "radio");
    button.setAttribute("aria-label", title);
    button.setAttribute("aria-checked", face === memory.face);
    button.onclick = () => {
      remember({ face });
      for (const other of byId("faces").children) other.setAttribute("aria-checked", other === button);
    };
    return button;
  }

  ask(trouble = "") {
    byId("trouble").textContent = trouble;
    byId("joining").hidden = false;
    byId("table").hidden = byId("menu").hidden = byId("waiting").hidden = true;
  }

  /** `soon` holds it back for a moment, in case all is well by then. `wayOn` is a title and what it does. */
  wait(text, { picture: name = "network", soon = false, takesACode = false, wayOn = null } = {}) {
    byId("waiting-text").textContent = text;
    byId("waiting-picture").src = `/common/art/${name}.svg`;
    byId("code").hidden = !takesACode;
    byId("way-on").hidden = !wayOn;
    [byId("way-on").textContent, byId("way-on").onclick] = wayOn ?? ["", null];
    byId("waiting").className = soon ? "soon" : "";
    byId("waiting").hidden = false;
    byId("joining").hidden = true;
  }

  letIn() {
    byId("joining").hidden = byId("waiting").hidden = true;
    byId("table").hidden = false;
    byId("code").value = "";
  }
}
