import type { TextRow } from '../rows.js';
import { takeBoxes } from './boxes.js';
import { takeColumn } from './columns.js';
import { launcherLength } from './launchers.js';
import { takeHeader, takePrefix, takePrefixes } from './prefixes.js';
import { takeSharedPrefixes } from './shared-prefix.js';

/** The row above this is a table's titles, though `works | fails` looks like a line of Compose's. */
const TABLE_RULE = /^:?-{2,80}:? ?\|/;

/**
 * Takes off all that was put around a program's own lines, from the outside in. Within a box or a column, a row that
 * starts like a header may be the middle of a sentence, so those rows keep their prefixes until their wraps are joined.
 */
export function takeLayout(rows: readonly TextRow[]): void {
  rows.forEach((row, index) => {
    const length = launcherLength(row.text);
    if (length > 0 && !TABLE_RULE.test(rows[index + 1]?.text ?? '')) takePrefix(row, length);
  });
  rows.forEach((row, index) => {
    if (row.margin !== undefined || !takeHeader(row)) return;
    takeColumn(rows, index);
    if (row.margin === undefined) takePrefixes(row);
  });
  takeSharedPrefixes(rows);
  takeBoxes(rows);
}
