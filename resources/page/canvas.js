// Replays the pictures that the program drew. It knows nothing of boards or searches.
"use strict";

const MOST_STRETCH = 1.18;

class Pictures {
  // `loaded` is called when an image that a picture needs has been decoded.
  constructor(data, loaded) {
    this.data = data;
    this.loaded = loaded;
  }

  size(number) {
    const [width, height] = this.data.pictures[number];
    return { width, height };
  }

  // Calls `visit(style, group)`. After its style, a group has a shape, an x and a y for each mark.
  eachGroup(number, visit) {
    for (const index of this.data.pictures[number].slice(2)) {
      const group = this.data.groups[index];
      visit(this.data.styles[group[0]], group);
    }
  }

  // The picture's text, row by row, for a screen reader.
  words(number) {
    const rows = new Map();
    this.eachGroup(number, (style, group) => {
      const [left, top] = style.matrix?.slice(4) ?? [0, 0];
      for (let i = 1; i < group.length; i += 3) {
        const { text } = this.data.shapes[group[i]];
        const y = Math.round((top + group[i + 2]) / 4);
        if (text) rows.set(y, [...(rows.get(y) ?? []), [left + group[i + 1], text]]);
      }
    });
    const inOrder = (pairs) => [...pairs].sort((a, b) => a[0] - b[0]).map((pair) => pair[1]);
    return inOrder(rows).map((row) => inOrder(row).join(" ")).join(";\n");
  }

  // Begins to decode the picture's images, and says whether all of them are ready.
  isReady(number) {
    let ready = true;
    this.eachGroup(number, (_, group) => {
      for (let i = 1; i < group.length; i += 3) {
        const shape = this.data.shapes[group[i]];
        if (!shape.image) continue;
        shape.element ??= Object.assign(new Image(), { onload: this.loaded, src: shape.image });
        ready &&= shape.element.complete;
      }
    });
    return ready;
  }

  draw(canvas, number, scale) {
    if (!this.isReady(number)) return; // The last picture stays, so that playing does not flicker.
    const { width, height } = this.size(number);
    const density = Math.min(4, devicePixelRatio * (window.visualViewport?.scale ?? 1));
    const [across, down] = [width, height].map((side) => Math.round(side * scale * density));
    if (canvas.width !== across || canvas.height !== down) {
      canvas.width = across;
      canvas.height = down;
    }
    canvas.style.width = `${width * scale}px`;
    canvas.style.height = `${height * scale}px`;
    const context = canvas.getContext("2d");
    context.reset();
    context.textAlign = "center";
    const page = new DOMMatrix([across / width, 0, 0, down / height, 0, 0]);
    let clip;
    context.save();
    this.eachGroup(number, (style, group) => {
      if (style.clip !== clip) {
        clip = style.clip;
        context.restore();
        context.save();
        context.setTransform(page);
        if (clip) context.clip(new Path2D(clip), "evenodd");
        this.font = "";
      }
      this.drawGroup(context, page, style, group);
    });
    this.font = "";
  }

  drawGroup(context, page, style, group) {
    const { a, b, c, d, e, f } = style.matrix ? page.multiply(new DOMMatrix(style.matrix)) : page;
    context.strokeStyle = style.stroke ?? "transparent";
    context.lineWidth = style.width ?? 1;
    context.lineCap = style.cap ?? "butt";
    context.lineJoin = style.join ?? "miter";
    context.setLineDash(style.dashes ?? []);
    let colour;
    for (let i = 1; i < group.length; i += 3) {
      const [shape, x, y] = [this.data.shapes[group[i]], group[i + 1], group[i + 2]];
      const fill = (shape.text ? style.stroke : style.fill) ?? "transparent";
      if (fill !== colour) context.fillStyle = colour = fill;
      context.setTransform(a, b, c, d, a * x + c * y + e, b * x + d * y + f);
      if (shape.text) this.drawText(context, shape);
      else if (shape.image) context.drawImage(shape.element, 0, 0, shape.width, shape.height);
      else if (shape.path) this.drawPath(context, page, style, shape);
    }
  }

  // The reader's font is another, so a text is fitted to the room that the program gave it.
  drawText(context, shape) {
    if (!shape.width) return;
    if (shape.font !== this.font) context.font = this.font = shape.font;
    shape.stretch ??= Math.min(MOST_STRETCH, shape.width / context.measureText(shape.text).width);
    context.transform(shape.stretch, 0, 0, 1, shape.width / 2, 0);
    context.fillText(shape.text, 0, 0);
  }

  drawPath(context, page, style, shape) {
    shape.outline ??= new Path2D(shape.path);
    if (style.fill && !shape.open) context.fill(shape.outline, shape.rule ?? "nonzero");
    if (!style.stroke) return;
    let outline = shape.outline;
    if (shape.hairline && style.matrix) {
      // Its width is in pixels, whatever the scale of its points.
      outline = new Path2D();
      outline.addPath(shape.outline, page.inverse().multiply(context.getTransform()));
      context.setTransform(page);
    }
    context.stroke(outline);
  }
}

