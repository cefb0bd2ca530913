// Windows are whole points. A plane [a, b, c] holds those with a * x + b * y <= c.

const greatestDivisor = (a, b) => (b ? greatestDivisor(b, a % b) : Math.abs(a));

function boxAround(points) {
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  return [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
}

function clipped(polygon, [a, b, c]) {
  // The edge runs halfway between the last windows inside and the first outside.
  const unit = greatestDivisor(a, b);
  if (!unit) return polygon;
  const beyond = ([x, y]) => (a * x + b * y) / unit - Math.floor(c / unit) - 0.5;
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const share = beyond(from) / (beyond(from) - beyond(to));
    const crossing = from.map((start, axis) => start + share * (to[axis] - start));
    return [...(beyond(from) <= 0 ? [from] : []), ...(share > 0 && share < 1 ? [crossing] : [])];
  });
}

// What is known on hearing the hint of a turn, counted from 0.
function knownAt(game, turn) {
  const { x, y } = game.building;
  const visited = [[x, y], ...game.jumps.slice(0, turn)];
  const planes = game.turns.slice(0, turn + 1).flatMap((each) => each.planes);
  const { bounds } = game.turns[turn];
  const [left, top, right, bottom] = bounds.map((edge, side) => edge + (side < 2 ? -0.5 : 0.5));
  const corners = [[left, top], [right, top], [right, bottom], [left, bottom]];
  return {
    visited,
    bounds,
    here: visited.at(-1),
    jump: game.jumps[turn],
    polygon: planes.reduce(clipped, corners),
    isPossible: (column, row) =>
      planes.every(([a, b, c]) => a * column + b * row <= c) &&
      !visited.some((point) => point[0] === column && point[1] === row),
  };
}
