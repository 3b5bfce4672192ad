// Writes cells into a table's file, and leaves its comments, its other tables and its other cells as they are.

import { isMap, parseDocument, Scalar, stringify, YAMLMap } from 'yaml';
import { compareVersions } from '../../../src/read/environment/compare.js';
import type { Rows } from './source.js';

export function withRows(text: string, table: string, wanted: Rows): { text: string; changes: string[] } {
  const rows = parseDocument(text).getIn(['tables', table, 'rows']);
  if (!isMap<Scalar<string>>(rows) || !rows.range) throw new Error(`there is no table ${table}`);

  const changes: string[] = [];
  for (const [release, cells] of Object.entries(wanted)) {
    if (!rows.has(release)) rows.add({ key: scalar(release), value: Object.assign(new YAMLMap(), { flow: true }) });
    for (const [column, cell] of Object.entries(cells)) {
      const before = rows.getIn([release, column]) as string | undefined;
      if (before === cell) continue;
      rows.setIn([release, column], scalar(cell));
      changes.push(`${table} ${release} ${column}: ${before ?? 'none'} → ${cell}`);
    }
  }
  rows.items.sort((a, b) => compareVersions(a.key.value, b.key.value));

  const [start, end] = rows.range;
  const indent = text.slice(text.lastIndexOf('\n', start) + 1, start);
  const written = stringify(rows, { lineWidth: 0 }).replace(/\n(?=.)/g, `\n${indent}`);
  return { text: text.slice(0, start) + written + text.slice(end), changes };
}

/** Without its quotes, 3.10 would be the number 3.1. */
function scalar(value: string): Scalar<string> {
  return Object.assign(new Scalar(value), { type: /^cu\d+$/.test(value) ? Scalar.PLAIN : Scalar.QUOTE_DOUBLE });
}
