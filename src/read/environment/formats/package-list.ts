/** One package a line: `pip list` and `freeze`, and the lists and exports of uv, Poetry, conda, mamba and pixi. */
import { isPlausible } from '../names.js';
import type { Scan } from '../scan.js';
import { PACKAGE, VERSION } from '../syntax.js';

const LEAD = String.raw`(?:\x60|\[(?:pip3?|conda)\] |[-*] |[│├└─ ]{1,40})?`;
const BUILD = String.raw`(?:[a-z][\w.]{0,60}_\d{1,4}(?:_\w{1,20})?|py\w{1,30}|\d{1,4})(?=\s|$)`;
/** Columns are followed by a location, a channel or Poetry's description. */
const COLUMNS = String.raw`([ \t]{1,80})v?(${VERSION})(?:[ \t]{1,80}(${BUILD}))?(?=\x60?$|[ \t])`;
const PINNED = String.raw`(===?|=)(${VERSION})(?:=([\w.]{1,80}))?\x60?$`;
const ROW = new RegExp(String.raw`^${LEAD}(${PACKAGE})(?:${COLUMNS}|${PINNED})`, 'gm');
const SHOWN = new RegExp(String.raw`Name: (${PACKAGE})\s{1,9}Version: (${VERSION})`, 'g');
const RESOLVED = new RegExp(String.raw`^(@?[a-z][\w./-]{0,80}): [~^]?[\w.]{1,30} => (${VERSION})`, 'gm');

const WISH_LIST = /requirements|dependencies|environment\.ya?ml|pyproject|setup\.py/i;
const LOOSE_REQUIREMENT = /^(?:- )?[\w.[\]-]{1,80} ?[<>~]=? ?\d/;
const FRAMEWORKS = new Set(['jax', 'jaxlib', 'torch', 'tensorflow']);
const MIN_LOOSE_ROWS = 4;
const PIP_BUILD = 'pypi_0';

interface Row {
  match: RegExpExecArray;
  /** The index of its line. */
  index: number;
  spelling: string;
  written: string;
  build: string | undefined;
  pinned: boolean;
  /** Has one space before its version, as a list's longest name has, but also a line that a person typed. */
  isLoose: boolean;
}

export function readPackageLists(scan: Scan): void {
  let list: Row[] = [];
  for (const match of scan.all.matches(ROW)) {
    const row = toRow(scan, match);
    if (!row) continue;
    if (row.index - 1 !== list.at(-1)?.index) {
      readList(scan, list);
      list = [];
    }
    list.push(row);
  }
  readList(scan, list);
  for (const match of [...scan.all.matches(SHOWN, 'Name: '), ...scan.all.matches(RESOLVED, ' => ')]) {
    scan.take(match, { name: scan.packageName(match[1] ?? ''), written: match[2] ?? '' });
  }
}

function toRow(scan: Scan, match: RegExpExecArray): Row | undefined {
  const [text, spelling = '', gap, listed, listedBuild, operator, pinned, pinnedBuild] = match;
  const index = scan.all.indexAt(match.index);
  const line = scan.all.lineAt(match.index);
  const build = listedBuild ?? pinnedBuild;
  const isLoose = build === undefined && (gap === ' ' || operator === '=');
  if (line.kind === 'title' || scan.isClaimed(match.index + text.length - 1)) return undefined;
  if (isLoose && (operator || line.text !== text || !/^[a-z]/.test(text))) return undefined;
  return { match, index, spelling, written: listed ?? pinned ?? '', build, pinned: pinned !== undefined, isLoose };
}

function readList(scan: Scan, rows: readonly Row[]): void {
  if (rows.length < MIN_LOOSE_ROWS && rows.every(({ isLoose }) => isLoose)) return;
  // A table of measurements has the same shape, but no number with two dots.
  const listsPackages = rows.some(({ written }) => /\.\d+\./.test(written));
  const isWishList = looksLikeRequirements(scan, rows);
  for (const { match, spelling, written, build, pinned } of rows) {
    const known = scan.knownName(spelling);
    if (known ? !isPlausible(known, written) : !listsPackages) continue;
    const name = scan.packageName(spelling);
    const role = pinned && isWishList && build === undefined ? 'requested' : 'installed';
    scan.take(match, { name, written, role, build: build === PIP_BUILD ? undefined : build });
    if (build?.includes('_')) {
      const line = scan.all.lineAt(match.index);
      scan.addTrait(line, 'conda-env', 'true', 'tool');
      if (FRAMEWORKS.has(name)) scan.addTrait(line, 'installer', build === PIP_BUILD ? 'pip' : 'conda', 'tool');
    }
  }
}

/** A requirements file looks like `pip freeze`. Its introduction or a loose bound beside it gives it away. */
function looksLikeRequirements(scan: Scan, rows: readonly Row[]): boolean {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first?.pinned || !last) return false;
  const above = scan.all.lines[first.index - 1]?.text.slice(-200) ?? '';
  const below = scan.all.lines[last.index + 1]?.text ?? '';
  return (
    (WISH_LIST.test(above) && !above.includes('freeze')) ||
    LOOSE_REQUIREMENT.test(above) ||
    LOOSE_REQUIREMENT.test(below)
  );
}
