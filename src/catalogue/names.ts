// The names that conditions and placeholders use, and how they are written. `docs/entries.md` lists them.

/** `{name}`, `{name:2}` or `{table[name].column}`. `${NAME}` is the shell's, and `{{` is a brace. */
export const PLACEHOLDER = /\{\{|\}\}|(?<!\$)\{([a-z][\w.[\]@/-]*)(?::(\d))?\}/gi;

export const OTHER_ERROR = 'other-error';
export const ROLE_SUFFIXES = ['requested', 'required', 'built-against', 'previously-working'] as const;

export interface TableCell {
  table: string;
  key: string;
  column: string;
}

export function parseTableCell(name: string): TableCell | undefined {
  const [, table, key, column] = /^([\w-]+)\[(.+)\]\.([\w.-]+)$/.exec(name) ?? [];
  return table && key && column ? { table, key, column } : undefined;
}

/** Splits `myapp.requested` at its last point. */
export function splitSuffix(name: string): [stem: string, suffix: string] {
  const point = name.lastIndexOf('.');
  return point < 0 ? [name, ''] : [name.slice(0, point), name.slice(point + 1)];
}

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].flatMap((match) => match[1] ?? []);
}

/** Whether a test is meant as a version range, as against a word. */
export function looksLikeRange(test: string): boolean {
  return /^(?:[<>=~!^]|\d[\d.]*(?:[\s*x]|$))/.test(test);
}
