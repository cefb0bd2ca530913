// The dialog that steps through one game.

const TURN_MS = 900;
const KEY_FRAMES = { b: "building", j: "jump", p: "region" };

class Replay {
  constructor() {
    this.camera = new Camera(() => this.redraw());
    this.zoomButtons = [...byId("zoom").querySelectorAll("[data-frame]")];
    const onClick = (id, action) => byId(id).addEventListener("click", action);
    onClick("back", () => this.seek(this.turn - 1));
    onClick("forward", () => this.seek(this.turn + 1));
    onClick("play", () => this.togglePlay());
    onClick("zoom-in", () => this.camera.zoom(2));
    onClick("zoom-out", () => this.camera.zoom(0.5));
    for (const button of this.zoomButtons) {
      button.addEventListener("click", () => this.frame(button.dataset.frame));
    }
    byId("scrub").addEventListener("input", (event) => this.seek(event.target.value - 1));
    byId("replay").addEventListener("keydown", (event) => this.press(event));
    byId("replay").addEventListener("close", () => this.pause());
    addEventListener("resize", () => byId("replay").open && this.showTurn(this.turn));
  }

  open(program, cell) {
    const game = report.replays[cell.replay];
    Object.assign(this, { game, cell });
    const { width, height, jumps, x, y } = game.building;
    byId("replay-title").textContent = `${program.title}: ${game.label}`;
    byId("replay-facts").textContent =
      `${width}×${height} windows, ${jumps} jumps allowed, start ${x} ${y}, bomb ${game.bomb.join(" ")}`;
    const ending = game.verdict === "won" ? ` on jump ${game.jumps.length}` : `: ${game.message}`;
    byId("outcome").replaceChildren(
      html("p", {}, verdictLabel(game.verdict), ending),
      ...game.diagnosis.map((sentence) => html("p", {}, sentence)),
    );
    byId("turns").tBodies[0].replaceChildren(...game.hints.map((_, turn) => this.row(turn)));
    byId("scrub").max = game.hints.length;
    byId("replay").showModal();
    this.camera.reset(game.building);
    this.seek(game.verdict === "won" ? 0 : this.blamedTurn());
  }

  blamedTurn() {
    return (this.game.losing_jump ?? this.game.hints.length) - 1;
  }

  row(turn) {
    const { hints, turns, jumps, verdict } = this.game;
    const jump = jumps[turn]?.join(" ") ?? "none";
    const cells = [turn + 1, hints[turn], grouped(turns[turn].size), jump, this.cell.ms[turn].toFixed(1)];
    const blamed = verdict !== "won" && turn === this.blamedTurn();
    return html(
      "tr",
      { class: blamed ? "blamed" : "", click: () => this.seek(turn) },
      ...cells.map((text) => html("td", {}, text)),
    );
  }

  seek(turn) {
    this.pause();
    this.showTurn(Math.max(0, Math.min(this.game.hints.length - 1, turn)));
  }

  showTurn(turn) {
    this.turn = turn;
    const { size, bounds } = this.game.turns[turn];
    byId("scrub").value = turn + 1;
    byId("position").textContent = `${turn + 1} / ${this.game.hints.length}`;
    byId("possible").textContent = `Still possible: ${grouped(size)} in ${boxText(bounds)}`;
    byId("stderr").textContent = this.cell.stderr[turn] ?? "";
    byId("stderr-box").hidden = !this.cell.stderr[turn];
    const rows = [...byId("turns").tBodies[0].rows];
    rows.forEach((row, index) => row.setAttribute("aria-current", index === turn));
    const list = byId("turns-scroller");
    list.scrollTop = rows[turn].offsetTop - list.clientHeight / 2;
    this.camera.follow(knownAt(this.game, turn));
  }

  redraw() {
    drawScene(this.game, this.turn, this.camera.view);
    for (const button of this.zoomButtons) {
      button.setAttribute("aria-pressed", button.dataset.frame === this.camera.frame);
    }
  }

  frame(name) {
    this.camera.frame = name;
    this.showTurn(this.turn);
  }

  togglePlay() {
    if (this.timer) return this.pause();
    const last = this.game.hints.length - 1;
    if (this.turn === last) this.showTurn(0);
    byId("play").textContent = "Pause";
    this.timer = setInterval(() => {
      this.showTurn(Math.min(last, this.turn + 1));
      if (this.turn === last) this.pause();
    }, TURN_MS);
  }

  pause() {
    clearInterval(this.timer);
    this.timer = null;
    byId("play").textContent = "Play";
  }

  press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const frame = KEY_FRAMES[event.key.toLowerCase()];
    const action = frame ? () => this.frame(frame) : {
      ArrowLeft: () => this.seek(this.turn - 1),
      ArrowRight: () => this.seek(this.turn + 1),
      Home: () => this.seek(0),
      End: () => this.seek(Infinity),
      " ": () => this.togglePlay(),
      "+": () => this.camera.zoom(2),
      "=": () => this.camera.zoom(2),
      "-": () => this.camera.zoom(0.5),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }
}
