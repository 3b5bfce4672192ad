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

const SOURCES = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((name) => name.endsWith('.ts'))
  .map((name) => name.replaceAll('\\', '/'));

test('only the readers of versions and the advice name a framework or a GPU library in code', () => {
  const codeOf = (name) => readFileSync(`src/${name}`, 'utf8').replace(/\/\*[^]*?\*\/|^\s*\/\/.*/gm, '');
  const naming = SOURCES.filter((name) => !/^(?:read\/environment|advise)\//.test(name)).filter((name) =>
    /jax|torch|tensorflow|keras|cuda|cudnn|cublas|nccl|nvidia|rocm/i.test(codeOf(name)),
  );
  expect(naming).toEqual([]);
});
