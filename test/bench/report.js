export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/**
 * Runs every contender once in each round. The order rotates, so that changes in the machine's
 * speed affect all of them alike. A contender returns an object of figures, and the result has the
 * median of each figure for each contender.
 */
export async function interleave(rounds, contenders) {
  const names = Object.keys(contenders);
  const samples = Object.fromEntries(names.map((name) => [name, []]));
  for (let round = 0; round < Number(process.env.ROUNDS ?? rounds); round++) {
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

/**
 * Prints a table with one row for each contender. If `figure` is given, a last column shows that
 * figure as a ratio to the contender `base`, and the function returns those ratios.
 */
export function report(title, rows, figure, base) {
  const round = (value) => (value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));
  const ratios = figure && mapValues(rows, (row) => row[figure] / rows[base][figure]);
  console.log(`\n${title}`);
  console.table(
    mapValues(rows, (row, name) =>
      mapValues({ ...row, ...(ratios && { [`to ${base}`]: ratios[name] }) }, round),
    ),
  );
  return ratios;
}
