// The build's last step: see built-in.ts.

import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { BUILT_IN_FOLDER, type Snapshot, SNAPSHOT_FILE } from './built-in.js';
import { emptyCatalogue } from './catalogue.js';
import { extendCatalogue } from './load/extend.js';
import { readCatalogueFiles } from './load/files.js';
import { formatProblem } from './load/yaml.js';

const { catalogue, problems } = extendCatalogue(emptyCatalogue(), readCatalogueFiles([BUILT_IN_FOLDER]));

const snapshot: Snapshot = { data: catalogue.data, outline: catalogue.outline };
const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

// Renamed into place, so that a running process never reads half of it.
const draft = `${SNAPSHOT_FILE}.${process.pid}`;
mkdirSync(dirname(draft), { recursive: true });
writeFileSync(draft, JSON.stringify(snapshot).replace(/[\u0080-\uffff]/g, escape));
renameSync(draft, SNAPSHOT_FILE);

// A broken entry doesn't fail the build, which would keep its author from running `dejabug catalogue check`.
for (const problem of problems) console.error(formatProblem(problem));
