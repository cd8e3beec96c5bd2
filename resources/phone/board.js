// Draws the host's stack of pictures. It knows no game.

export class Board {
  constructor(canvas) {
    this.canvas = canvas;
    this.context = canvas.getContext("2d", { alpha: false });
    this.pictures = new Map(); // by number, each a promise until a frame has waited for it
    this.layers = new Map();
    this.isDue = false;
  }

  /** For a new connection. The last drawing stays up until there is another. */
  forgetEverything() {
    this.pictures = new Map();
    this.layers = new Map();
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
    layers.forEach(([number, , matrix, opacity, clip], index) => {
      this.layers.set(number, { image: images[index], matrix, opacity, clip });
    });
    if (order) {
      this.layers = new Map(order.map((number) => [number, this.layers.get(number)]));
    }
    for (const number of forget) pictures.delete(number);
    this.size = size;
    if (!this.isDue) requestAnimationFrame(() => this.draw());
    this.isDue = true;
  }

  draw() {
    const { canvas, context } = this;
    const [width, height] = this.size;
    this.isDue = false;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    for (const { image, matrix, opacity, clip } of this.layers.values()) {
      context.save();
      if (clip) {
        context.beginPath();
        context.rect(...clip);
        context.clip();
      }
      context.globalAlpha = opacity;
      context.setTransform(...matrix);
      context.drawImage(image, 0, 0);
      context.restore();
    }
    canvas.dispatchEvent(new Event("drawn"));
  }
}
