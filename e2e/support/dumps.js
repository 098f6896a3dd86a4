import { readFileSync } from "node:fs";
import { inProject } from "./servers.js";

export const FIXTURES = inProject("crates/core/tests/fixtures");

/** The real dump of 1 September 2008: 319 residents and 10 mentors. */
export const DUMP = readFileSync(`${FIXTURES}/same-result/one-line.txt`, "utf8");

/** The same, with OIP's cell in place of `9~0`. */
export const withOip = (cell) => DUMP.replace("9~0", cell);

/** A dump with every slot occupied, and every count different from one `round` to the next. */
export function busyDump(round, lengths = [100, 80, 30]) {
  const cell = (_, slot) => `${1 + ((slot * 7 + round * 3) % 23)}~${(slot + round) % 3}`;
  return lengths.map((length) => Array.from({ length }, cell).join(", ")).join("!");
}

/** A layout whose groups have these lengths. */
export function layoutOf(lengths) {
  const rows = lengths.flatMap((length, group) =>
    Array.from({ length }, (_, slot) => `G${group},${slot + 1},Isle ${group}-${slot + 1},Region ${group}-${slot + 1}`),
  );
  return `group,slot,island,region\n${rows.join("\n")}\n`;
}
