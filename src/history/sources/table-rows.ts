// Reads CSV and TSV into rows with the REST API's field names.
import { pipeline } from 'node:stream';
import { CsvError, parse } from 'csv-parse';
import type { Row } from '../types.js';

export interface TableHeader {
  /** From 1. */
  line: number;
  /** The offset of the line after it. */
  end: number;
  delimiter: string;
  /** The field that each column holds, if we know it. */
  fields: (string | undefined)[];
}

const DELIMITERS = [',', ';', '\t'];
const MAX_HEADER_LINE = 20;
/** JSON, Markdown and HTML have the words "title" and "body" too, but with these beside them. */
const MARKUP = /[{<]|":|^[#*]/;

/** The headings of each field, without case, spaces, punctuation or a leading "Issue". */
const HEADINGS: Record<string, string[]> = {
  title: ['title'],
  body: ['body', 'description'],
  number: ['number'],
  url: ['url', 'link'],
  html_url: ['htmlurl'],
  created_at: ['createdat', 'created'],
  closed_at: ['closedat'],
  closed_by: ['closedby', 'closedbylogin'],
  state: ['state'],
  state_reason: ['statereason'],
  user: ['author', 'authorlogin', 'user', 'userlogin'],
  author_association: ['authorassociation'],
  labels: ['labels'],
  comments: ['comments'],
  isPullRequest: ['ispullrequest', 'pullrequest'],
};

/** Of the first lines, the one that names the most fields. A spreadsheet may have a title above its header. */
export function findHeader(start: string): TableHeader | undefined {
  const headers: TableHeader[] = [];
  let line = 0;
  for (const { 0: text, index } of start.matchAll(/[^\r\n]*(?:\r\n?|\n|$)/g)) {
    if (++line > MAX_HEADER_LINE) break;
    for (const delimiter of DELIMITERS) {
      const fields = text.split(delimiter).map((heading) => (MARKUP.test(heading) ? undefined : fieldOf(heading)));
      // Further down, a line of one word is a heading in some other kind of file.
      const isRow = line === 1 || fields.length > 1;
      if (isRow && (fields.includes('title') || fields.includes('body'))) {
        headers.push({ line, end: index + text.length, delimiter, fields });
      }
    }
  }
  const known = ({ fields }: TableHeader): number => new Set(fields.filter(Boolean)).size;
  return headers.sort((a, b) => known(b) - known(a))[0];
}

function fieldOf(heading: string): string | undefined {
  const name = heading.toLowerCase().replace(/[^\p{L}\d]/gu, '');
  return Object.keys(HEADINGS).find((field) => HEADINGS[field]?.includes(name.replace(/^issue/, '')));
}

/** `text` starts after the header. */
export async function* tableRows(
  text: AsyncIterable<string>,
  header: TableHeader,
  maxLength: number,
): AsyncGenerator<Row> {
  const parser = parse({
    delimiter: header.delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    // In TSV, trimming would take an empty cell's tab too.
    ltrim: header.delimiter !== '\t',
    relax_quotes: true,
    relax_column_count: true,
    max_record_size: maxLength,
    // An error joins the records, so that those before it are not lost.
    skip_records_with_error: true,
    on_skip: (error) => void parser.push(error),
  });
  // A failure to read reaches the loop below through the parser.
  const records: AsyncIterable<string[] | CsvError> = pipeline(text, parser, () => {});
  let line = header.line + 1;
  for await (const record of records) {
    if (record instanceof CsvError) {
      // There is no telling where the next row starts.
      if (record.code === 'CSV_QUOTE_NOT_CLOSED') throw new Error(`line ${line}: a quote is never closed`);
      throw new Error(`line ${line}: the row is longer than ${maxLength / 2 ** 20} MB, or a quote is never closed`);
    }
    const row = record.some((cell) => cell.trim() !== '') ? rowOf(record, line, header) : undefined;
    if (row) yield row;
    line += record.join().split(/\r\n?|\n/).length;
  }
}

/** Gives no row for a header that is repeated, as in joined files. */
function rowOf(cells: string[], line: number, { fields }: TableHeader): Row | undefined {
  if (fields.every((field, column) => !field || fieldOf(cells[column]?.slice(0, 50) ?? '') === field)) return undefined;
  const isShort = cells.length <= Math.max(fields.indexOf('title'), fields.indexOf('body'));
  if (isShort || cells.slice(fields.length).some((cell) => cell.trim() !== '')) {
    return { line, problem: `the header has ${fields.length} columns, and this row has ${cells.length}` };
  }
  const value: Record<string, unknown> = {};
  for (const [column, field] of fields.entries()) {
    // Of two columns for one field, the first that is filled in counts.
    if (field) value[field] ||= valueOf(field, cells[column] ?? '');
  }
  return value.title || value.body ? { line, value } : { line, problem: 'its title and body are empty' };
}

function valueOf(field: string, cell: string): unknown {
  if (field === 'body') return cell;
  const text = cell.trim();
  if (field === 'number') return wholeNumber(text.normalize('NFKC').replace(/^#/, ''));
  if (field === 'isPullRequest') return !/^(?:false|no|0|null|none|nan|n\/?a|-|)$/i.test(text);
  if (field === 'labels') return jsonList(text) ?? text.split(/\s*[,;|]\s*/).filter(Boolean);
  return field === 'comments' ? jsonList(text) : text;
}

/** An issue's number is whole, so a mark before each three digits only groups them. */
function wholeNumber(text: string): string {
  return /^\d{1,3}(?:[\s,.'’]\d{3})+$/.test(text) ? text.replace(/\D/g, '') : text;
}

function jsonList(text: string): unknown {
  try {
    return text.startsWith('[') ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
