/** One package a line: `pip list` and `freeze`, and the lists and exports of uv, Poetry, conda, mamba and pixi. */
import type { Survey } from '../survey.js';
import { PACKAGE, VERSION } from '../syntax.js';
import type { Source } from '../types.js';

const LEAD = String.raw`(?:\x60|\[(?:pip3?|conda)\] |[-*] |[│├└─ ]{1,40})?`;
const BUILD = String.raw`(?:[a-z][\w.]{0,60}_\d{1,4}(?:_\w{1,20})?|py\w{1,30}|\d{1,4})(?=\s|$)`;
/** Columns are followed by a location, a channel or Poetry's description. Poetry marks a locked version that it doesn't find. */
const COLUMNS = String.raw`([ \t]{1,80})(\(!\) {1,40})?v?(${VERSION})(?:[ \t]{1,80}(${BUILD}))?(?=\x60?$|[ \t])`;
const PINNED = String.raw`(===?|=)(${VERSION})(?:=([\w.]{1,80}))?\x60?$`;
const ROW = new RegExp(String.raw`^${LEAD}(${PACKAGE})(?:${COLUMNS}|${PINNED})`, 'my');
const SHOWN = new RegExp(String.raw`Name: (${PACKAGE})\s{1,9}Version: (${VERSION})`, 'g');
/** `pip list --format=json`, on one line or indented. */
const IN_JSON = new RegExp(String.raw`\{\s{0,9}"name": ?"(${PACKAGE})",\s{0,9}"version": ?"(${VERSION})"`, 'g');
const RESOLVED = new RegExp(String.raw`^(@?[a-z][\w./-]{0,80}): [~^]?[\w.]{1,30} => (${VERSION})`, 'my');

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
  /** What is only in a lock file is outranked by what a tool found. */
  source: Source;
  /** Only one space precedes its version. That fits the longest name in a list, but also a line that a person typed. */
  isLoose: boolean;
}

export function readPackageLists(survey: Survey): void {
  let list: Row[] = [];
  for (const match of survey.all.rows(ROW)) {
    const row = toRow(survey, match);
    if (!row) continue;
    if (row.index - 1 !== list.at(-1)?.index) {
      readList(survey, list);
      list = [];
    }
    list.push(row);
  }
  readList(survey, list);
  for (const match of [...survey.all.matches(SHOWN), ...survey.all.matches(IN_JSON), ...survey.all.rows(RESOLVED)]) {
    survey.take(match, { name: survey.packageName(match[1] ?? ''), written: match[2] ?? '' });
  }
}

function toRow(survey: Survey, match: RegExpExecArray): Row | undefined {
  const [text, spelling = '', gap, mark, listed, listedBuild, operator, pinned, pinnedBuild] = match;
  const index = survey.all.indexAt(match.index);
  const line = survey.all.lineAt(match.index);
  const build = listedBuild ?? pinnedBuild;
  const isLoose = build === undefined && mark === undefined && (gap === ' ' || operator === '=');
  if (line.line === 0 || survey.isClaimed(match.index + text.length - 1)) return undefined;
  if (isLoose && (operator || line.text !== text || !/^[a-z]/.test(text))) return undefined;
  return {
    match,
    index,
    spelling,
    written: listed ?? pinned ?? '',
    build,
    pinned: pinned !== undefined,
    source: mark ? 'prose' : 'tool',
    isLoose,
  };
}

function readList(survey: Survey, rows: readonly Row[]): void {
  if (rows.length < MIN_LOOSE_ROWS && rows.every(({ isLoose }) => isLoose)) return;
  // A table of measurements has the same shape, but no number with two dots.
  const listsPackages = rows.some(({ written }) => /\.\d+\./.test(written));
  const isWishList = looksLikeRequirements(survey, rows);
  for (const { match, spelling, written, build, pinned, source } of rows) {
    const known = survey.knownName(spelling);
    if (known ? !survey.isPlausible(known, written) : !listsPackages) continue;
    const name = survey.packageName(spelling);
    const role = pinned && isWishList && build === undefined ? 'requested' : 'installed';
    survey.take(match, { name, written, role, source, build: build === PIP_BUILD ? undefined : build });
    if (build?.includes('_')) {
      const line = survey.all.lineAt(match.index);
      survey.addTrait(line, 'conda-env', 'true', 'tool');
      if (FRAMEWORKS.has(name)) survey.addTrait(line, 'installer', build === PIP_BUILD ? 'pip' : 'conda', 'tool');
    }
  }
}

/** A requirements file looks like `pip freeze`. Its introduction or a loose bound beside it gives it away. */
function looksLikeRequirements(survey: Survey, rows: readonly Row[]): boolean {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!first?.pinned || !last) return false;
  const above = survey.all.lines[first.index - 1]?.text.slice(-200) ?? '';
  const below = survey.all.lines[last.index + 1]?.text ?? '';
  return (
    (WISH_LIST.test(above) && !above.includes('freeze')) ||
    LOOSE_REQUIREMENT.test(above) ||
    LOOSE_REQUIREMENT.test(below)
  );
}
