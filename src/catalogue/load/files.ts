import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { decodeText } from '../../read/text/decode.js';
import type { CatalogueFile } from '../types.js';

/** Reads each file, and the YAML files anywhere below each folder. Throws if one is missing or is not text. */
export function readCatalogueFiles(paths: readonly string[]): CatalogueFile[] {
  return paths.flatMap(yamlFilesAt).map((path) => {
    const text = decodeText(readFileSync(path));
    if (text === undefined) throw new Error(`${path} is not a text file`);
    return { path, text };
  });
}

function yamlFilesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.ya?ml$/i.test(name))
    .sort()
    .map((name) => join(path, name));
}
