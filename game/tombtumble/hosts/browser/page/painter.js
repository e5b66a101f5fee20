// Paints what ../encoder.py makes of a drawing. drawing/shapes.py defines the shapes.

import { art, useFont } from "./art.js";

const DOTS = 16; // to a pixel; a path is a flat list of their x and y

const pictures = new Map();

/** Makes the pictures of sprites and layers. `PageEasel` in ../encoder.py calls it. */
export const easel = {
  make_sprite(number, name, width, height) {
    const image = art.get(name);
    if (!image) return false;
    const alpha = !name.endsWith(".jpg"); // a picture without it is quicker to paint
    const context = new OffscreenCanvas(width, height).getContext("2d", { alpha });
    context.imageSmoothingQuality = "medium";
    context.drawImage(image, 0, 0, width, height);
    pictures.set(number, context.canvas.transferToImageBitmap());
    return true;
  },

  make_layer(number, shapes, width, height, scale, opaque) {
    const painter = new Painter(new OffscreenCanvas(width, height), { alpha: !opaque });
    painter.paintShapes(JSON.parse(shapes), scale);
    pictures.set(number, painter.canvas.transferToImageBitmap());
  },

  discard(number) {
    pictures.get(number)?.close();
    pictures.delete(number);
  },
};

export class Painter {
  #context;
  #scale = 1;

  constructor(canvas, { alpha = false } = {}) {
    this.canvas = canvas;
    this.#context = canvas.getContext("2d", { alpha });
  }

  /** Outside the patches, the canvas keeps the frame before. */
  paint({ scale, patches }) {
    const context = this.#context;
    for (const [[left, top, right, bottom], shapes] of patches) {
      context.save();
      context.beginPath();
      context.rect(left, top, right - left, bottom - top);
      context.clip();
      this.paintShapes(shapes, scale);
      context.restore();
    }
  }

  paintShapes(shapes, scale) {
    this.#scale = scale;
    this.#context.lineCap = this.#context.lineJoin = "round";
    for (const [kind, ...fields] of shapes) this[kind](this.#context, ...fields);
  }

  polygon(context, points, colour) {
    if (points.length < 6) return;
    this.#trace(context, points);
    context.closePath();
    context.fillStyle = css(colour);
    context.fill("evenodd");
    if (colour[3] === 255) stroke(context, colour, 1);
  }

  line(context, points, colour, width) {
    if (points.length === 0) return;
    this.#trace(context, points);
    stroke(context, colour, Math.max(1, width * this.#scale));
  }

  box(context, rect, colour, radius, outline) {
    const [x, y] = [this.#pixels(rect[0]), this.#pixels(rect[1])];
    const width = this.#pixels(rect[0] + rect[2]) - x;
    const height = this.#pixels(rect[1] + rect[3]) - y;
    const shorter = Math.min(width, height);
    if (shorter <= 0) return;
    context.fillStyle = css(colour);
    if (!radius && !outline) return context.fillRect(x, y, width, height);
    const corner = Math.max(0, Math.min(this.#pixels(radius), shorter / 2));
    const edge = Math.max(1, this.#pixels(outline));
    context.beginPath();
    if (outline && 2 * edge < shorter) {
      const inner = Math.max(0, corner - edge);
      context.roundRect(x + edge, y + edge, width - 2 * edge, height - 2 * edge, inner);
    }
    context.roundRect(x, y, width, height, corner);
    context.fill("evenodd");
  }

  text(context, text, [x, y], size, colour, font, anchor) {
    useFont(context, font, Math.max(1, this.#pixels(size)));
    const shift = anchor && anchor * context.measureText(text).width;
    context.fillStyle = css(colour);
    context.fillText(text, Math.round(x * this.#scale - shift), this.#pixels(y));
  }

  picture(context, number, x, y, alpha, mirrored, angle, zoom = 1) {
    const picture = pictures.get(number);
    context.globalAlpha = Math.min(1, Math.max(0, alpha));
    if (mirrored || angle) {
      context.translate(x + picture.width / 2, y + picture.height / 2);
      context.rotate((angle * Math.PI) / 180);
      context.scale(mirrored ? -1 : 1, 1);
      context.drawImage(picture, -picture.width / 2, -picture.height / 2);
      context.resetTransform();
    } else {
      context.drawImage(picture, x, y, picture.width * zoom, picture.height * zoom);
    }
    context.globalAlpha = 1;
  }

  #pixels(points) {
    return Math.round(points * this.#scale);
  }

  #trace(context, points) {
    context.beginPath();
    // A path of no length is not stroked, and a line of one point should be a dot.
    if (points.length === 2) context.moveTo(points[0] / DOTS - 0.01, points[1] / DOTS);
    for (let at = 0; at < points.length; at += 2) {
      context.lineTo(points[at] / DOTS, points[at + 1] / DOTS);
    }
  }
}

function stroke(context, colour, width) {
  context.strokeStyle = css(colour);
  context.lineWidth = width;
  context.stroke();
}

function css([red, green, blue, alpha]) {
  return `rgba(${red},${green},${blue},${alpha / 255})`;
}
