// The small pieces of the page. Text only ever goes in as text.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

/** "common/logo" is a file of the host's, and "one+other" is the other over the one. */
export function picture(name) {
  const layers = name.split("+").map((part) => {
    const image = new Image();
    image.alt = "";
    image.src = `/${part.replace("/", "/art/")}.svg`;
    return image;
  });
  return make("span", "picture", ...layers);
}

export function words({ picture: name, text }) {
  return [name && picture(name), text && make("span", "text", text)].filter(Boolean);
}

/** Makes the text of a box smaller until all of it shows. */
export function fitText(box) {
  const text = box.querySelector(".text");
  if (!text) return;
  const spills = () => box.scrollHeight > box.clientHeight + 1 || text.offsetHeight > box.clientHeight;
  for (let percent = 100; percent >= 64; percent -= 6) {
    text.style.fontSize = `${percent}%`;
    if (!spills()) return;
  }
}
