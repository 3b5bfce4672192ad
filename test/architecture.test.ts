import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const LAYERS = [
  'support',
  'read',
  'catalogue',
  'match',
  'rules',
  'memory',
  'decide',
  'advise',
  'diagnosis',
  'triage',
  'github',
  'server',
  'history',
  'web',
  'cli',
];

test.each(LAYERS)('%s imports only from the layers before it', (layer) => {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const files = readdirSync(`src/${layer}`, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.ts'),
  );
  const upward = files.filter((name) =>
    [...readFileSync(`src/${layer}/${name}`, 'utf8').matchAll(/'(?:\.\.\/)+(\w+)\//g)].some(([, folder]) =>
      later.includes(folder),
    ),
  );
  expect(files).not.toEqual([]);
  expect(upward).toEqual([]);
});

test('memory knows nothing of the catalogue', () => {
  const files = readdirSync('src/memory', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.ts'));
  const sources = files.map((name) => readFileSync(`src/memory/${name}`, 'utf8'));
  expect(sources.filter((source) => /'(?:\.\.\/)+(?:catalogue|match|rules)\//.test(source))).toEqual([]);
});
