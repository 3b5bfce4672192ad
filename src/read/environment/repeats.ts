import type { Line } from '../text/types.js';

/** A shorter line may be a field or an answer, which means something else under another line. */
const MIN_LENGTH = 40;
/** A command that prints a version may be run twice, with two answers. */
const ASKS_VERSION = /version/i;
/** Of a stack frame, only the folder says anything about the machine. */
const FRAME_FOLDER = /^File "[^"]*[\\/](?=[\w.-]+", line \d+(?:, in [\w<>.]+)?$)/;

/** Leaves out the output that can show no new fact. In a long log that is much of it. */
export function withoutRepeats(lines: readonly Line[]): Line[] {
  const first = new Map<string, Line>();
  return lines.filter((line) => {
    const { text } = line;
    if (text.length < MIN_LENGTH) return true;
    const key = FRAME_FOLDER.exec(text)?.[0] ?? text;
    if (first.get(key)?.kind === 'output') return line.kind !== 'output' || ASKS_VERSION.test(text);
    first.set(key, line);
    return true;
  });
}
