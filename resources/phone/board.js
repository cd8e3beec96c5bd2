// Draws the host's stack of pictures. It knows no game.

export class Board {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
    this.stale = null; // the part that is to be drawn afresh
    this.forgetEverything();
  }

  /** For a new connection. The last drawing stays up until there is another. */
  forgetEverything() {
    this.pictures = new Map(); // by number, each the promise of an image
    this.layers = new Map(); // from the bottom up
  }

  /** Its number, and then its file. */
  addPicture(data) {
    const image = new Image();
    image.src = URL.createObjectURL(new Blob([data.slice(4)]));
    const decoded = image.decode().finally(() => URL.revokeObjectURL(image.src));
    this.pictures.set(new DataView(data).getUint32(0), decoded.then(() => image));
  }

  async change({ size, layers, order, forget }) {
    const pictures = this.pictures;
    const images = await Promise.all(layers.map(([, picture]) => pictures.get(picture)));
    if (pictures !== this.pictures) return;
    this.size = size;
    layers.forEach(([number, , matrix, opacity, clip], index) => {
      const layer = { image: images[index], matrix, opacity, clip, box: boxOf(images[index], matrix) };
      for (const each of [this.layers.get(number), layer]) if (each) this.spoil(each.box);
      this.layers.set(number, layer);
    });
    if (order) {
      this.layers = new Map(order.map((number) => [number, this.layers.get(number)]));
      this.spoil([0, 0, ...size]);
    }
    for (const number of forget) pictures.delete(number);
  }

  spoil(box) {
    if (!this.stale) requestAnimationFrame(() => this.draw());
    this.stale = box.map((edge, index) => (index < 2 ? Math.min : Math.max)(edge, (this.stale ?? box)[index]));
  }

  draw() {
    const { canvas, context } = this;
    const [width, height] = this.size;
    const [left, top, right, bottom] = this.stale;
    this.stale = null;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    context.save();
    clipTo(context, [left, top, right - left, bottom - top]);
    for (const { image, matrix, opacity, clip, box } of this.layers.values()) {
      if (box[0] > right || box[1] > bottom || box[2] < left || box[3] < top) continue;
      context.save();
      if (clip) clipTo(context, clip);
      context.globalAlpha = opacity;
      context.setTransform(...matrix);
      context.drawImage(image, 0, 0);
      context.restore();
    }
    context.restore();
    canvas.dispatchEvent(new Event("drawn"));
  }
}

/** Its left, top, right and bottom on the board, in whole pixels. */
function boxOf({ naturalWidth: width, naturalHeight: height }, [a, b, c, d, x, y]) {
  const across = [0, a * width, c * height, a * width + c * height];
  const down = [0, b * width, d * height, b * width + d * height];
  return [
    Math.floor(x + Math.min(...across)) - 1,
    Math.floor(y + Math.min(...down)) - 1,
    Math.ceil(x + Math.max(...across)) + 1,
    Math.ceil(y + Math.max(...down)) + 1,
  ];
}

function clipTo(context, rectangle) {
  context.beginPath();
  context.rect(...rectangle);
  context.clip();
}
