// What an answer says of attached files and screenshots.

import { MAX_FILE_BYTES, MAX_FILE_MS, MAX_FILES } from '../../read/attachments/limits.js';
import type { Attachment, SkipReason } from '../../read/attachments/types.js';
import { code } from '../../support/safe-markdown.js';
import type { Diagnosis } from '../types.js';

const MAX_LISTED = 10;

const REASONS: Record<SkipReason, string> = {
  'too-many': `the limit is ${MAX_FILES} files`,
  'not-text': 'it is not a text file or a gzipped one',
  'too-large': `it is too large: the limit is ${MAX_FILE_BYTES / 2 ** 20} MB after unpacking`,
  'too-slow': `the download took more than ${MAX_FILE_MS / 1000} seconds`,
  'other-host': 'it is on another host than this GitHub',
  'bad-redirect': "its link redirects, and not to a file on GitHub's own hosts",
  'not-public': 'it was not found or is private, and only public files can be read',
  unreachable: 'the download failed',
};

/** A Markdown list of the files that were not read whole. */
export function renderUnread({ sources }: Diagnosis): string {
  const notes = sources.files.flatMap((file) => noteOn(file) ?? []);
  const more = notes.length > MAX_LISTED ? [`${notes.length - MAX_LISTED} more were not read whole.`] : [];
  return [...notes.slice(0, MAX_LISTED), ...more].map((note) => `- ${note}`).join('\n');
}

/** Asks for the error, unless the report has it as text. */
export function renderAskForText({ sources, report }: Diagnosis): string {
  const { main } = report.failures;
  if (sources.hasImage && (!main || main.line.kind === 'title')) {
    return "This bot can't read screenshots. If one shows the error, please paste all of it as text.";
  }
  return main ? '' : 'If there is an error message, please post all of it, as text.';
}

function noteOn(file: Attachment): string | undefined {
  if ('skipped' in file) return `${code(file.name)} was skipped: ${REASONS[file.skipped]}.`;
  return file.parts.length > 1 ? `${code(file.name)} is long, so only its start and its end were read.` : undefined;
}
