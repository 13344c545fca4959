export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs each contender once a round, in an order that turns, so that the machine's drift hits all
 * alike. Each gives an object of figures; the result has the medians, by contender.
 */
export async function interleave(rounds, contenders) {
  const names = Object.keys(contenders);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < rounds; round++) {
    for (const index of names.keys()) {
      const name = names[(index + round) % names.length];
      samples[name].push(await contenders[name]());
    }
  }
  const medians = (runs) =>
    mapValues(runs[0], (_, figure) => median(runs.map((run) => run[figure])));
  return mapValues(samples, medians);
}

export const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Prints figures by contender, with `figure` also as a ratio to that of `base`. */
export function report(title, rows, figure, base) {
  const round = (value) => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));
  console.log(`\n${title}`);
  console.table(
    mapValues(rows, (row) =>
      mapValues(
        { ...row, ...(figure && { [`to ${base}`]: row[figure] / rows[base][figure] }) },
        round,
      ),
    ),
  );
}
