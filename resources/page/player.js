// Steps through frames. Each holds its pictures, its sentence, its note and its question.

const STEP_SECONDS = 0.25, BEAT_SECONDS = 2.5;
const LEAST_SCALE = 0.8, MOST_SCALE = 1.8, SWIPE = 40;
const $ = (id) => document.getElementById(id);
const phone = matchMedia("(max-width: 680px)");

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

class Player {
  constructor(data) {
    this.data = data;
    this.pictures = new Pictures(data, () => this.draw());
    this.timer = null;
    this.destination = null;
    this.asking = false;
    data.scenes.forEach((scene, index) => {
      const title = `${index + 1} / ${data.scenes.length} · ${scene.title || data.words.untitled}`;
      $("scenes").append(new Option(title, index));
    });
    $("scenes").hidden = data.scenes.length < 2;
    $("unsupported").hidden = true;
    document.querySelector("main").hidden = document.querySelector("footer").hidden = false;
    this.open(0);
  }

  get frame() {
    return this.scene.frames[this.index];
  }

  // Shows a scene at its first beat, or coming from a later scene at its last.
  open(number, atEnd = false) {
    this.pause();
    const scene = (this.scene = this.data.scenes[number]);
    this.number = $("scenes").value = number;
    this.fitNotes();
    const isSlide = !scene.views.length;
    $("slide").hidden = !isSlide;
    for (const id of ["views", "timeline", "play", "ask", "sentence"]) $(id).hidden = isSlide;
    // The program made this HTML from Markdown, with the author's own HTML escaped.
    $("text").innerHTML = scene.text;
    $("picture").hidden = !scene.picture;
    if (scene.picture) Object.assign($("picture"), { src: scene.picture, alt: scene.title });
    $("panels").replaceChildren(
      ...scene.views.slice(1).map((title) => {
        const room = element("div", { className: "room" }, element("canvas"));
        return element("section", { ariaLabel: title }, element("h2", {}, title), room);
      }),
    );
    $("views").style.setProperty("--side", `${100 * (scene.side || 0.34)}%`);
    $("slider").max = scene.frames.length - 1;
    $("speed").value = scene.frames.length > 40 ? 10 : 2;
    document.querySelector("main").scrollTop = 0;
    const stops = scene.frames.map((frame) => frame.stop);
    this.show(atEnd ? stops.lastIndexOf(true) : stops.indexOf(true));
  }

  // The note keeps the height of its longest part, so that the board stays still.
  fitNotes() {
    const notes = $("notes");
    notes.hidden = !this.scene.notes.some(Boolean);
    notes.style.minHeight = "";
    const heights = [...this.scene.notes, this.note ?? ""].map((note) => {
      notes.innerHTML = note;
      return notes.offsetHeight;
    });
    notes.style.minHeight = `${Math.max(...heights.slice(0, -1))}px`;
  }

  show(index, asking = false) {
    const { frames, notes } = this.scene;
    this.index = Math.max(0, Math.min(index, frames.length - 1));
    this.asking = asking;
    const frame = this.frame;
    const note = asking ? "" : notes[frame.note];
    if (note !== this.note) $("notes").innerHTML = this.note = note;
    $("sentence").textContent = asking ? this.scene.question : frame.sentence;
    delete $("sentence").dataset.gap;
    $("counters").textContent = frame.counters;
    $("place").textContent = $("slider").ariaValueText = frame.place;
    $("slider").value = this.index;
    $("ask").ariaPressed = asking;
    $("ask").ariaDisabled = !frame.question;
    $("back").ariaDisabled = this.nextStop(-1) < 0 && this.number === 0;
    $("forward").ariaDisabled = this.nextStop(1) < 0 && !this.data.scenes[this.number + 1];
    $("panels").hidden = asking || this.scene.views.length < 2;
    $("question").hidden = !asking;
    this.draw();
  }

  draw() {
    const frame = this.frame;
    if (!frame.pictures) return;
    const [board, ...panels] = frame.pictures;
    const [boardRoom, legendRoom] = $("board").children;
    legendRoom.hidden = !frame.legend.pictures.length;
    if (!legendRoom.hidden) this.fill(legendRoom, frame.legend.pictures, true);
    legendRoom.firstChild.ariaLabel = frame.legend.words;
    this.fill(boardRoom, (this.asking && frame.question.board) || board, phone.matches);
    boardRoom.firstChild.ariaLabel = `${this.scene.views[0]}. ${frame.place}. ${frame.counters}`;
    if (this.asking) return;
    $("panels").querySelectorAll(".room").forEach((room, index) => {
      const number = this.fill(room, panels[index], phone.matches, true);
      room.firstChild.textContent = this.pictures.words(number);
    });
  }

  // Draws the wide picture of a view, or the narrow one where the wide one would be hard to read.
  fill(room, numbers, setsHeight, mayScroll = false) {
    const across = (number) => room.clientWidth / this.pictures.size(number).width;
    const down = (number) => room.clientHeight / this.pictures.size(number).height;
    const fitting = (number) => Math.min(across(number), setsHeight ? MOST_SCALE : down(number));
    const [wide, narrow = wide] = numbers;
    const isSmall = fitting(wide) < LEAST_SCALE && fitting(narrow) > fitting(wide);
    const number = isSmall ? narrow : wide;
    let scale = Math.min(fitting(number), room.id === "legend" ? 1.1 : MOST_SCALE);
    if (mayScroll && scale < 0.7) scale = Math.min(1, across(number));
    room.style.setProperty("--height", `${Math.ceil(this.pictures.size(number).height * scale)}px`);
    if (scale > 0) this.pictures.draw(room.firstChild, number, scale);
    return number;
  }

  nextStop(by) {
    const frames = this.scene.frames;
    let index = this.index + by;
    while (frames[index] && !frames[index].stop) index += by;
    return frames[index] ? index : -1;
  }

  // The clicker: one step of a search, or one beat of a lesson. A second press finishes a beat.
  press(by) {
    if (this.asking) return this.step(by > 0 ? 1 : 0);
    const heading = this.destination;
    this.pause();
    if (heading !== null && (heading - this.index) * by > 0) return this.show(heading);
    const stop = this.nextStop(by);
    const distance = Math.abs(stop - this.index);
    if (stop < 0) {
      if (this.data.scenes[this.number + by]) this.open(this.number + by, by < 0);
    } else if (distance === 1) {
      this.step(by);
    } else if (matchMedia("(prefers-reduced-motion)").matches) {
      this.show(stop);
    } else {
      this.playTo(stop, Math.max(1 / STEP_SECONDS, distance / BEAT_SECONDS));
      this.destination = stop;
    }
  }

  step(by) {
    const { gap } = this.frame;
    this.seek(this.index + by);
    // Otherwise a reader would take the next picture for the next step.
    if (gap && by > 0) $("sentence").dataset.gap = gap;
  }

  seek(index) {
    this.pause();
    this.show(index);
  }

  playTo(end, perSecond) {
    this.pause();
    const [start, began] = [this.index, performance.now()];
    const tick = () => {
      const due = 1 + Math.floor(((performance.now() - began) / 1000) * perSecond);
      const index = start + Math.sign(end - start) * Math.min(due, Math.abs(end - start));
      if (index === end) this.pause();
      else this.timer = requestAnimationFrame(tick);
      if (index !== this.index) this.show(index);
    };
    $("play").ariaPressed = true;
    $("sentence").ariaLive = "off";
    tick();
  }

  pause() {
    cancelAnimationFrame(this.timer);
    this.timer = this.destination = null;
    $("play").ariaPressed = false;
    $("sentence").ariaLive = "polite";
  }

  toggle() {
    if (this.timer !== null) return this.pause();
    const last = this.scene.frames.length - 1;
    if (this.index === last) this.show(0);
    this.playTo(last, Number($("speed").value));
  }

  // Puts the question. Asked again, it shows the answer.
  ask() {
    if (this.asking) return this.step(1);
    this.pause();
    if (this.frame.gap) $("sentence").dataset.gap = this.frame.gap;
    if (!this.frame.question) return;
    $("verdict").textContent = "";
    $("choices").replaceChildren(...(this.frame.question.choices ?? []).map((c) => this.choice(c)));
    this.show(this.index, true);
    $("question").scrollIntoView({ block: "nearest" });
  }

  choice({ name, facts, picture, right }) {
    let face = element("b", {}, name);
    if (picture !== null) {
      face = element("canvas", { role: "img", ariaLabel: name });
      this.pictures.draw(face, picture, 1);
    }
    const button = element("button", {}, face, ...facts.map((fact) => element("span", {}, fact)));
    button.onclick = () => {
      if (right) {
        this.step(1);
        $("sentence").prepend(element("b", {}, this.data.words.right), " ");
        $("ask").focus();
      } else {
        button.className = "wrong";
        $("verdict").textContent = this.data.words.wrong;
      }
    };
    return button;
  }
}

function listen(player) {
  $("back").onclick = () => player.press(-1);
  $("forward").onclick = () => player.press(1);
  $("play").onclick = () => player.toggle();
  $("ask").onclick = $("answer").onclick = () => player.ask();
  $("slider").oninput = () => player.seek(Number($("slider").value));
  $("scenes").onchange = () => player.open(Number($("scenes").value));
  $("speed").onchange = () => {
    if (player.timer !== null) player.playTo(Number($("slider").max), Number($("speed").value));
  };
  window.onresize = () => {
    player.fitNotes();
    player.draw();
  };
  window.visualViewport?.addEventListener("resize", window.onresize);

  const move = (by) => (event) => (event.shiftKey ? player.step(by) : player.press(by));
  const keys = {
    ArrowRight: move(1),
    ArrowLeft: move(-1),
    PageDown: move(1),
    PageUp: move(-1),
    Home: () => player.seek(0),
    End: () => player.seek(Infinity),
    Escape: () => player.step(0),
    " ": () => player.toggle(),
    n: () => player.ask(),
    N: () => player.ask(),
  };
  document.onkeydown = (event) => {
    // A clicker's keys work wherever the focus is. Other keys are first for the control that has it.
    const { key, target } = event;
    const owner = { " ": "button, select", ArrowLeft: "input", ArrowRight: "input" }[key];
    if (!keys[key] || event.ctrlKey || event.metaKey || event.altKey) return;
    if (owner && target.matches?.(owner)) return;
    event.preventDefault();
    keys[key](event);
  };

  let touched = null;
  const main = document.querySelector("main");
  main.addEventListener("touchstart", ({ touches }) => {
    touched = touches.length === 1 && (window.visualViewport?.scale ?? 1) < 1.05 ? touches[0] : null;
  }, { passive: true });
  main.addEventListener("touchend", ({ changedTouches: [touch] }) => {
    if (!touched) return;
    const [across, down] = [touch.clientX - touched.clientX, touch.clientY - touched.clientY];
    if (Math.abs(across) > Math.max(SWIPE, 2 * Math.abs(down))) player.press(across < 0 ? 1 : -1);
  });
}

async function start() {
  const bytes = Uint8Array.from(atob($("data").textContent), (letter) => letter.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  window.player = new Player(await new Response(text).json());
  listen(window.player);
}

window.started = start();
