// Brings the release tables into line with upstream, and prints each cell that it changes.
// Usage: npm run upstream:tables -- CLONES

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BUILT_IN_FOLDER } from '../../src/catalogue/built-in.js';
import { clonesOf } from './clones.js';
import { JAX } from './releases/jax.js';
import { NUMPY, SCIPY } from './releases/scientific.js';
import { rowsFrom } from './releases/source.js';
import { withRows } from './releases/table-file.js';
import { TENSORFLOW } from './releases/tensorflow.js';
import { TORCH_BUILDS, TORCH_COMPANIONS } from './releases/torch.js';

const SOURCES = [JAX, TORCH_COMPANIONS, TORCH_BUILDS, TENSORFLOW, NUMPY, SCIPY];

for (const source of clonesOf(SOURCES)) {
  const { repository, table, file, checkout } = source;
  const rows = rowsFrom(source, checkout);
  const path = join(BUILT_IN_FOLDER, 'tables', file);
  const { text, changes } = withRows(readFileSync(path, 'utf8'), table, rows);
  writeFileSync(path, text);
  console.log(`${repository}: read ${Object.keys(rows).length} rows of ${table}, and changed ${changes.length} cells.`);
  for (const change of changes) console.log(`- ${change}`);
}
