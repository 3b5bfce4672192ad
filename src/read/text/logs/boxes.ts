/** Takes text out of boxes. A box's right side shows the width at which its text was wrapped. */
import type { TextRow } from '../rows.js';
import { takePrefix, takePrefixes } from './prefixes.js';

const BOX_START = /^ {0,40}[+│┃║╭┌┏╔╰└┗╚]/;

/** Installers draw only the left side. Rich also draws guides for the indentation of source code. */
const DRAWN_SIDE = /^(?: {0,40}[│┃║] ?){1,12}/;
const DRAWN_BORDER = /^ {0,40}[╭┌┏╔╰└┗╚][─━═]{1,400}(?: (.{1,200}?) [─━═]{1,400})?[╮┐┓╗╯┘┛╝] *$/;
const TYPED_SIDE = /^ {0,40}\|(?![-=]{3}) ?/;
const TYPED_BORDER = /^ {0,40}\+[-=]{1,400}(?: (.{1,200}?) [-=]{1,400})?\+ *$/;
const RIGHT_SIDE = /[│┃║|]/;

/** Of a border, only its title stays. */
export function takeBoxes(rows: readonly TextRow[]): void {
  rows.forEach((row, index) => {
    if (!BOX_START.test(row.text)) return;
    if (DRAWN_SIDE.test(row.text)) takeSides(row, DRAWN_SIDE);
    else if (TYPED_BORDER.test(row.text)) takeTypedBox(rows, index);
    else row.text = row.text.replace(DRAWN_BORDER, '$1');
  });
}

/** A table may have the same top border, but it has a rule between its rows. Its readers need the bars. */
function takeTypedBox(rows: readonly TextRow[], top: number): void {
  let end = top + 1;
  while (TYPED_SIDE.test(rows[end]?.text ?? '')) end++;
  const bottom = rows[end]?.text.trimStart() ?? '';
  if (/^[|+]/.test(bottom) && !TYPED_BORDER.test(bottom)) return;
  rows.slice(top, end).forEach((row, index) => {
    if (index === 0) row.text = row.text.replace(TYPED_BORDER, '$1');
    else takeSides(row, TYPED_SIDE);
  });
}

function takeSides(row: TextRow, left: RegExp): void {
  takePrefix(row, left.exec(row.text)?.[0].length ?? 0);
  const text = row.text.trimEnd();
  if (RIGHT_SIDE.test(text.slice(-1))) {
    row.margin = row.prefix.length + text.length - ' |'.length;
    row.text = text.slice(0, -1).trimEnd();
  } else {
    takePrefixes(row);
  }
}
