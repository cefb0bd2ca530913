// The table of programs and games, the failures under it, and each program's source.

const replay = new Replay();

function showSource(program) {
  byId("source-title").textContent = program.title;
  byId("code").textContent = program.source;
  byId("copy").textContent = "Copy";
  byId("source").showModal();
}

async function copySource() {
  try {
    await navigator.clipboard.writeText(byId("code").textContent);
    byId("copy").textContent = "Copied";
  } catch {
    getSelection().selectAllChildren(byId("code"));
    byId("copy").textContent = "Selected: press Ctrl+C";
  }
}

// A column for each game. Stress may play a case twice, so a repeat gets a column of its own.
function gamesByColumn(program) {
  const seen = new Map();
  return new Map(program.games.map((cell) => {
    const { label } = report.replays[cell.replay];
    seen.set(label, (seen.get(label) ?? 0) + 1);
    return [label + " ".repeat(seen.get(label) - 1), cell];
  }));
}

function gameCell(program, cell) {
  if (!cell) return html("td", { class: "game" });
  const { verdict, label, jumps } = report.replays[cell.replay];
  const title = `${program.title}, ${label}: ${verdict}`;
  const button = { class: verdict, title, "aria-label": title, click: () => replay.open(program, cell) };
  return html("td", { class: "game" }, html("button", button, verdict === "won" ? jumps.length : "✕"));
}

function programRow(program, cells, columns) {
  const slowest = (times) => (times.length ? times.reduce((a, b) => Math.max(a, b)).toFixed(0) : "");
  const source = { class: "source", title: "Show the source", click: () => showSource(program) };
  const figures = [
    program.build_seconds.toFixed(1),
    slowest(program.games.map((cell) => cell.ms[0])),
    slowest(program.games.flatMap((cell) => cell.ms.slice(1))),
  ];
  return html(
    "tr",
    {},
    html("th", { scope: "row" }, html("button", source, program.title)),
    html("td", {}, verdictLabel(program.verdict)),
    ...columns.map((column) => gameCell(program, cells.get(column))),
    html("td", { class: "number gap" }, `${grouped(program.won)}/${grouped(program.played)}`),
    html("td", {}, program.toolchain),
    html("td", {}, program.site_version),
    ...figures.map((figure) => html("td", { class: "number" }, figure)),
  );
}

function showMatrix() {
  const cells = report.programs.map(gamesByColumn);
  const games = cells.flatMap((each) => [...each]);
  // Lost games come first, where they are seen without scrolling.
  const lost = games.filter(([, cell]) => report.replays[cell.replay].verdict !== "won");
  const columns = [...new Set([...lost, ...games].map(([column]) => column))];
  const heading = (text, name = "") => html("th", { scope: "col", class: name }, text);
  const headings = [
    heading("Program"),
    heading("Verdict"),
    ...columns.map((column) => heading(html("span", {}, column), "game upright")),
    heading("Won", "number gap"),
    heading("Version here"),
    heading("On the site"),
    ...["Build, s", "Slowest first turn, ms", "Slowest later turn, ms"].map((text) =>
      heading(html("span", {}, text), "number upright")),
  ];
  const rows = report.programs.map((program, index) => programRow(program, cells[index], columns));
  byId("matrix").append(html("thead", {}, html("tr", {}, ...headings)), html("tbody", {}, ...rows));
}

function showSummary() {
  const { programs } = report;
  byId("heading").textContent = `Shadows of the Knight, Episode ${report.episode}`;
  for (const verdict of new Set(programs.map((program) => program.verdict))) {
    const count = programs.filter((program) => program.verdict === verdict).length;
    byId("tally").append(byId("tally").firstChild ? ", " : "", `${count} `, verdictLabel(verdict));
  }
  const shown = programs.reduce((sum, program) => sum + program.games.length, 0);
  const played = programs.reduce((sum, program) => sum + program.played, 0);
  const sample = shown < played ? ", of which the losses and a sample are shown" : "";
  byId("tally").append(`. Games played: ${grouped(played)}${sample}.`);
  for (const { title, verdict, message } of programs.filter((each) => each.verdict !== "won")) {
    const heading = html("h2", {}, `${title}: `, verdictLabel(verdict));
    byId("failures").append(html("section", {}, heading, html("pre", {}, message)));
  }
}

byId("copy").addEventListener("click", copySource);
showSummary();
showMatrix();
