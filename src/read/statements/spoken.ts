// Tells the reporter's own words from the other prose in a post: what a template left there, and what a program printed.

import type { Line } from '../text/types.js';

/** "- Have I written custom code (as opposed to an example): No". */
const TEMPLATE_FIELD = /^- .{0,120}\)[^:]{0,60}:/;
/** A form's questions and a program's hints speak to the reporter, and about nobody else. */
const ADDRESSES_REPORTER =
  /\b(?:if|when|once|do|would) you\b|\byou (?:can|might|must|may|have|are|need)\b|\b(?:our|this|that) (?:\w+ )?(?:policy|template)\b|\bif (?:possible|applicable|including)\b|\bthanks?(?: you)? for (?:submitting|opening|reporting)\b|(?:^|[.:?] |\bplease )(?:make sure|include|describe|fill|state|answer|complete|refer|specify|paste|attach)\b/i;
const FIRST_PERSON = /\b(?:i|my|me)\b/i;
/** A program's message that reads like prose, and may itself say "this is probably because". */
const MESSAGE = /^\W*(?:\d\W+)?[\w.]{1,80}: [A-Z]/;
const REMARK = /^\W*(?:update|edit|note|ps|fix|solution)|\b(?:I|[Mm]y|[Ww]e)\b/i;
const HEAD_LENGTH = 600;

export function isReportersProse({ kind, text, level }: Line): boolean {
  if (kind !== 'prose' || level !== undefined) return false;
  const head = text.slice(0, HEAD_LENGTH);
  if (TEMPLATE_FIELD.test(head) || (MESSAGE.test(head) && !REMARK.test(head))) return false;
  return FIRST_PERSON.test(head) || !ADDRESSES_REPORTER.test(head);
}
