/** Judges from two neighbouring rows alone whether the line break between them could be a wrap. */
import { PERSONAL, RECORD_START } from '../line-kind.js';
import type { TextRow } from '../rows.js';

export const MIN_MARGIN = 30;
export const MAX_MARGIN = 320;
export const SHELL_CONTINUATION = ' \\';

const BLOCK_START = /^(?:```|~~~|#{1,6} |<\/?(?:details|summary|pre)|<!--|[-*] \[[ xX]\])/;
const BLOCK_END = /(?:```|-->|----|====|<br>|<\/(?:details|summary|pre)>)$/;
const LISTED_PACKAGE = /^[A-Za-z][\w.-]{0,80}(?: {2,80}|==)\d+\.\d/;
/** An item of a list, or a row of a table. */
const ROW_START =
  /^(?: {2}|[-*+] |\d{1,2}[.)] |\*\*|[|+][-=| ]|[-=_^~]{4}|[A-Za-z][\w.-]*(?: {2,}|==)\d|[A-Za-z][\w.-]* \d+\.\d\S*$)/;
/** A label or a command: mostly a line's start, but messages have them too. */
const FIELD_START =
  /^(?:[A-Za-z][\w.]*(?: [\w()]+){0,4}:(?: {2}| \d| ?$)|(?:import|from|export|pip3?|conda|python3?) \S+(?:$| import | as | [-\w"']*[-=[.]))/;
const MID_SENTENCE_END = /[A-Za-z,>]$/;
const SENTENCE_END = /[.!?:。]["'`)]?$/;
const LOWER_CASE_START = /^[("']?[a-z]/;

export interface LineBreak {
  above: string;
  below: string;
  /** The width of the row above. */
  width: number;
  /** The width that the row above would have had with the next word on it. */
  widthWithWord: number;
  /** The margin of the box or column that both rows are in. */
  margin: number | undefined;
  /** How much the row below looks like the rest of the one above. */
  fit: 'likely' | 'possible' | 'unlikely';
}

export function widthOf(row: TextRow): number {
  return row.prefix.length + row.text.length;
}

/** Undefined where a wrap is out of the question. */
export function lineBreakBetween(above: TextRow | undefined, below: TextRow): LineBreak | undefined {
  if (!above || above.text === '') return undefined;
  // A logger starts each record with a header, unless the records are the rows of a box.
  if (below.header !== '' && (above.margin === undefined || below.header !== above.header)) return undefined;
  const rest = restOf(above, below);
  if (rest === '') return undefined;
  const width = widthOf(above);
  const space = below.text.indexOf(' ');
  const widthWithWord = width + 1 + (space < 0 ? below.text.length : space);
  if (widthWithWord < MIN_MARGIN && !above.text.endsWith(SHELL_CONTINUATION)) return undefined;
  if (LISTED_PACKAGE.test(below.text) && LISTED_PACKAGE.test(above.text)) return undefined;
  const start = below.text.trimStart();
  if (RECORD_START.test(start) || (below.prefix !== '' && RECORD_START.test(rest))) return undefined;
  if (BLOCK_START.test(start) || BLOCK_END.test(above.text.slice(-10))) return undefined;
  return {
    above: above.text,
    below: rest,
    width,
    widthWithWord,
    margin: above.margin === below.margin ? above.margin : undefined,
    fit: above.prefix === '' && below.prefix !== '' ? 'unlikely' : fitOf(above.text, rest.slice(0, MAX_MARGIN)),
  };
}

/** Under a row without a prefix, what looks like one may be the middle of a line. */
export function restOf(above: TextRow, below: TextRow): string {
  return above.prefix === '' ? below.prefix + below.text : below.text;
}

function fitOf(above: string, below: string): LineBreak['fit'] {
  const isSibling = above.startsWith(below.slice(0, 4));
  if (isSibling || ROW_START.test(below)) return 'unlikely';
  if (FIELD_START.test(below)) return MID_SENTENCE_END.test(above.slice(-1)) ? 'possible' : 'unlikely';
  if (SENTENCE_END.test(above.slice(-2)) && !LOWER_CASE_START.test(below)) return 'possible';
  return PERSONAL.test(below) && !PERSONAL.test(above) ? 'possible' : 'likely';
}
