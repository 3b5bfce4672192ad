// Reads a YAML file through a schema, and says where each problem is.

import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { runAtOnce, type Steps } from '../../support/turns.js';
import { MAX_FILE_SIZE, MAX_PROBLEMS_IN_A_FILE } from '../limits.js';
import type { CatalogueFile, Problem } from '../types.js';
import { firstProblems, type Path, type UnplacedProblem } from './problems.js';
import { RefusedNode, TOO_DEEP, TOO_LARGE, weigh } from './weigh.js';

export interface Parsed<T> {
  value?: T;
  problems: Problem[];
  /** In characters, with aliases written out. */
  size: number;
}

export function formatProblem({ path, line, message }: Problem): string {
  return `${path}:${line}: ${message}`;
}

type Schema<T> = z.ZodType<T> | ((content: unknown) => z.ZodType<T>);

/** An empty file is an empty map. A number with a point stays as it was written: `3.10` is a version, not 3.1. */
export function parseYaml<T>(file: CatalogueFile, schema: Schema<T>): Parsed<T> {
  return runAtOnce(parsingYaml(file, schema));
}

export function* parsingYaml<T>(file: CatalogueFile, schema: Schema<T>): Steps<Parsed<T>> {
  let size = file.text.length;
  const refuse = (line: number, message: string): Parsed<T> => ({
    problems: [{ path: file.path, line, message }],
    size,
  });
  if (size > MAX_FILE_SIZE) return refuse(1, TOO_LARGE);

  const { document, lineAt } = open(file);
  // Later syntax errors mostly follow from the first.
  const [error] = document.errors;
  if (error && file.text.trimStart().startsWith('```')) {
    return refuse(1, 'invalid YAML: remove the ``` lines that were copied with it');
  }
  if (error?.message.startsWith('Block scalar header')) {
    return refuse(lineAt(error.pos[0]), 'invalid YAML: put a value that starts with > or | in quotes, as in ">=2.4"');
  }
  if (error) {
    return refuse(
      lineAt(error.pos[0]),
      error.code === 'RESOURCE_EXHAUSTION' ? TOO_DEEP : `invalid YAML: ${error.message}`,
    );
  }

  yield;
  let content: unknown;
  try {
    size = Math.max(size, weigh(document.contents));
    keepVersions(document);
    content = document.toJS() ?? {};
  } catch (cause) {
    if (cause instanceof RefusedNode) return refuse(lineAt(cause.node.range?.[0] ?? 0), cause.message);
    return refuse(1, `invalid YAML: ${(cause as Error).message}`);
  }

  yield;
  const result = (typeof schema === 'function' ? schema(content) : schema).safeParse(content, { reportInput: true });
  if (result.success) return { value: result.data, problems: [], size };
  yield;
  const found = firstProblems(explainAll(result.error.issues, []));
  return {
    problems: found.map(({ at, message }) => ({ path: file.path, line: lineAt(offsetOf(document, at)), message })),
    size,
  };
}

/** Returns a function that gives the first line with a key or value, or the line that a path leads to; failing that, 1. */
export function lineFinder(file: CatalogueFile): (at: UnplacedProblem['at']) => number {
  const { document, lineAt } = open(file);
  const offsets = new Map<string, number>();
  visit(document, {
    Scalar(_, node) {
      for (const text of [String(node.value), node.source ?? '']) {
        if (!offsets.has(text)) offsets.set(text, node.range?.[0] ?? 0);
      }
    },
  });
  return (at) => lineAt(typeof at === 'string' ? (offsets.get(at) ?? 0) : offsetOf(document, at));
}

interface Explained {
  at: Path;
  message: string;
}

interface Opened {
  document: Document;
  lineAt: (offset: number) => number;
}

function open(file: CatalogueFile): Opened {
  const lineCounter = new LineCounter();
  // The parser would take a file with bare carriage returns for one comment, and a web page's spaces for letters.
  const text = file.text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const options = { lineCounter, prettyErrors: false, logLevel: 'error', uniqueKeys: false } as const;
  const document = withoutStackTraces(() => parseDocument(text, options));
  return { document, lineAt: (offset) => Math.max(1, lineCounter.linePos(offset).line) };
}

/** The parser makes an Error for each mistake, and a file can have tens of thousands. Their traces take most of the time. */
function withoutStackTraces<T>(run: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return run();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function keepVersions(document: Document): void {
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'number' && node.source?.includes('.')) node.value = node.source;
    },
  });
}

function explainAll(issues: readonly z.core.$ZodIssue[], outer: Path): Explained[] {
  return issues.slice(0, MAX_PROBLEMS_IN_A_FILE + 1).flatMap((issue) => explain(issue, outer));
}

function explain(issue: z.core.$ZodIssue, outer: Path): Explained[] {
  const path = [...outer, ...issue.path];
  const where = path.length > 0 ? `${path.map(String).join('.')}: ` : '';
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => ({ at: [...path, key], message: `${where}unknown key "${key}"` }));
  }
  if (issue.code === 'invalid_key') return explainAll(issue.issues, path);
  if (issue.code === 'invalid_union') {
    // Of the forms that a value may take, the author meant one of the same type, and most likely the nearest.
    const [meant] = issue.errors.filter((issues) => !issues.some(isWrongType)).sort((a, b) => a.length - b.length);
    const isOtherMap = meant?.some(
      (inner) =>
        inner.code === 'unrecognized_keys' &&
        inner.path.length === 0 &&
        inner.keys.length === Object.keys(issue.input ?? {}).length,
    );
    if (meant && !isOtherMap) return explainAll(meant, path);
  }
  if (issue.code !== 'invalid_type' && issue.code !== 'invalid_union')
    return [{ at: path, message: where + issue.message }];
  if (issue.input === undefined) return [{ at: path, message: `${where}is missing` }];
  const expected = issue.code === 'invalid_type' ? `; expected ${nameOf(issue.expected)}` : '';
  const found = issue.input === null ? 'nothing' : nameOf(Array.isArray(issue.input) ? 'array' : typeof issue.input);
  const advice = found === 'a map' ? ' (text with ": " in it, or "{" at its start, needs quotes)' : '';
  return [{ at: path, message: `${where}found ${found}${expected}${advice}` }];
}

function isWrongType(issue: z.core.$ZodIssue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code === 'invalid_union') return issue.errors.every((issues) => issues.some(isWrongType));
  return issue.code === 'invalid_type';
}

function nameOf(type: string): string {
  const names: Record<string, string> = {
    string: 'text',
    array: 'a list',
    object: 'a map',
    record: 'a map',
    boolean: 'true or false',
  };
  return names[type] ?? `a ${type}`;
}

/** Where the deepest part of the path that exists begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
  for (const step of path) {
    const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && String(key.value) === step) : undefined;
    const start: unknown = isSeq(node) ? node.items[Number(step)] : pair?.key;
    if (!isNode(start)) break;
    offset = start.range?.[0] ?? offset;
    node = pair ? pair.value : start;
  }
  return offset;
}
