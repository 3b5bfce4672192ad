// Checks a parsed YAML document against the limits before it is turned into values, where aliases multiply the work.

import { type Alias, isAlias, isCollection, isMap, isNode, isPair, isScalar, type Node, type YAMLMap } from 'yaml';
import { formatCount } from '../../support/numbers.js';
import { MAX_ALIASES, MAX_FILE_SIZE, MAX_NAME_LENGTH, MAX_NESTING } from '../limits.js';

export const TOO_DEEP = `maps and lists are nested more than ${MAX_NESTING} deep`;
export const TOO_LARGE = `the file is larger than ${formatCount(MAX_FILE_SIZE)} characters`;

/** Each key, value, list or map costs about as much to load as this many characters. */
const SIZE_OF_A_NODE = 10;

export class RefusedNode extends Error {
  constructor(
    readonly node: Node,
    message: string,
  ) {
    super(message);
  }
}

/** The document's size in characters, with its aliases written out. Throws a RefusedNode if it is past a limit. */
export function weigh(root: unknown): number {
  const anchors = new Map<string, Node>();
  const targets = new Map<Alias, Node | undefined>();
  const ancestors: Node[] = [];
  let size = 0;
  let aliases = 0;

  function follow(alias: Alias): void {
    if (!targets.has(alias)) targets.set(alias, anchors.get(alias.source));
    const target = targets.get(alias);
    if (++aliases > MAX_ALIASES) throw new RefusedNode(alias, `aliases are used more than ${MAX_ALIASES} times`);
    if (target && ancestors.includes(target)) {
      throw new RefusedNode(alias, `the alias *${alias.source} is inside the value that it stands for`);
    }
    add(target, true);
  }

  function add(node: unknown, isRepeat: boolean): void {
    if (!isNode(node)) return;
    if (isAlias(node)) return follow(node);
    if (node.anchor && !isRepeat) anchors.set(node.anchor, node);
    size += SIZE_OF_A_NODE + (isScalar(node) ? String(node.value).length : 0);
    if (size > MAX_FILE_SIZE) throw new RefusedNode(node, `${TOO_LARGE} once its aliases are written out`);
    if (!isCollection(node)) return;

    if (ancestors.push(node) > MAX_NESTING) throw new RefusedNode(node, TOO_DEEP);
    if (isMap(node)) checkKeys(node);
    for (const item of node.items) {
      for (const child of isPair(item) ? [item.key, item.value] : [item]) add(child, isRepeat);
    }
    ancestors.pop();
  }

  add(root, false);
  return size;
}

/** The parser's own search for a repeated key takes quadratic time. */
function checkKeys(map: YAMLMap): void {
  const seen = new Set<unknown>();
  for (const { key } of map.items) {
    if (!isScalar(key)) continue;
    const name = String(key.value);
    if (name.length > MAX_NAME_LENGTH) throw new RefusedNode(key, `a key is longer than ${MAX_NAME_LENGTH} characters`);
    if (seen.has(key.value)) throw new RefusedNode(key, `invalid YAML: the key "${name}" is there twice`);
    seen.add(key.value);
  }
}
