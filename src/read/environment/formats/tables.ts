/** Markdown tables, in which a version gets its name from its row or its column, and its role from the other. */
import type { Line } from '../../text/types.js';
import type { Survey } from '../survey.js';
import { PACKAGE, VERSION } from '../syntax.js';
import type { Role } from '../types.js';

const MAX_ROW_LENGTH = 160;
const HAS_VERSION = /\d\.\d/;
const CELL = new RegExp(String.raw`^\x60?(?:(${PACKAGE})(?: |==|@))?v?(${VERSION})`);

const FAILS = /\b(?:fail|broken|breaks|bad\b|crash|errors?\b|not\b|after\b|new\b|now\b|current)|n't\b|[❌✗✘]/i;
const WORKS = /\b(?:work(?:s|ed|ing)?|good|ok|fine|pass(?:es|ed)?|before|old|previous)\b|[✅✓✔]/i;

export function readTables(survey: Survey): void {
  let titles: string[] | undefined;
  let isFirstRow = false;
  survey.all.lines.forEach((line, index) => {
    if (line.text.length > MAX_ROW_LENGTH || !line.text.includes('|')) {
      titles = undefined;
    } else if (HAS_VERSION.test(line.text)) {
      if (titles) readRow(survey, line, survey.all.startOf(index), titles, isFirstRow);
      isFirstRow = false;
    } else if (!titles?.some(roleIn)) {
      [titles, isFirstRow] = [cellsOf(line), true];
    }
  });
}

/** Without a verdict, only the first row can describe one machine. More rows are a table of what fits what. */
function readRow(survey: Survey, line: Line, start: number, titles: readonly string[], isFirstRow: boolean): void {
  const cells = cellsOf(line);
  const labels = cells.filter((cell) => !HAS_VERSION.test(cell));
  const rowName = labels.map((label) => nameIn(survey, label)).find(Boolean);
  const rowRole = labels.map(roleIn).find(Boolean);
  let offset = 0;
  cells.forEach((cell, column) => {
    offset = line.text.indexOf(cell, offset) + cell.length;
    const [, spelling, written] = CELL.exec(cell) ?? [];
    if (!written) return;
    const title = titles[column] ?? '';
    const columnName = nameIn(survey, title);
    const name = spelling ? survey.knownName(spelling) : (columnName ?? rowName);
    const role = roleIn(title) ?? rowRole ?? (isFirstRow && name === columnName ? 'installed' : undefined);
    if (!name || !role || !survey.isPlausible(name, written)) return;
    survey.claim(start + offset - cell.length, cell.length);
    survey.addVersion(line, { name, written, role, source: 'prose' });
  });
}

function cellsOf({ text }: Line): string[] {
  return text
    .replace(/^\|/, '')
    .split('|')
    .map((cell) => cell.trim());
}

function nameIn(survey: Survey, cell: string): string | undefined {
  return survey.knownName(cell.replace(/version|`/gi, ''));
}

function roleIn(cell: string): Role | undefined {
  if (FAILS.test(cell)) return 'installed';
  return WORKS.test(cell) ? 'previously-working' : undefined;
}
