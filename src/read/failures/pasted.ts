// An error that nothing marks as one but the words above it: a template's heading, or "I get this error:".

import type { Line } from '../text/types.js';
import { frameAbove, frameBelow } from './frames.js';
import { failureAt, type Traces } from './traces.js';
import type { Failure } from './types.js';

const ERROR_HEADING =
  /^(?:the |full |actual )?(?:error|exception)(?: (?:message|output|text|details?)s?)?(?: ?\(.{0,30}\))?:?$/i;
const LEAD_IN = /\b(?:error|exception|(?:fails?|failed|crashe[sd]) with)\b[^.?!]{0,40}:$/i;
/** A command, the start of a traceback, or a line that a logger wrote on the way to the error. */
const NOT_A_MESSAGE = /^(?:[$>#{<]|\S+@\S+|Traceback|\[?\d|[IW]\d* |INFO|DEBUG|(?:import|from|python\S*|pip\S*) )/;
const MIN_WORDS = 3;

export function pastedFailures(lines: readonly Line[], { failures, source }: Traces): Failure[] {
  const stated = new Set(failures.flatMap((failure) => failure.lines));
  // Where the post shows a failure that speaks for itself, "this error:" is followed by the log that leads up to it.
  const trustsLeadIns = !failures.some(
    ({ severity, wrapper, line }) => severity === 'fatal' && !wrapper && line.line > 0,
  );

  return lines.flatMap((line, index) => {
    const above = lines[index - 1];
    if (above?.post !== line.post || above.kind === 'title' || line.kind === 'heading') return [];
    const isAnnounced =
      (above.kind === 'heading' && ERROR_HEADING.test(above.text)) ||
      (trustsLeadIns && above.text.endsWith(':') && LEAD_IN.test(above.text.slice(-100)));
    if (!isAnnounced || line.level === 'info' || stated.has(line) || source.has(line) || !isMessage(line.text))
      return [];
    return failureAt(line, { kind: 'pasted', severity: 'fatal', text: line.text.replace(/^`+|`+$/g, '') });
  });
}

function isMessage(text: string): boolean {
  return (
    text.split(' ', MIN_WORDS).length === MIN_WORDS &&
    !NOT_A_MESSAGE.test(text) &&
    !frameAbove(text) &&
    !frameBelow(text)
  );
}
