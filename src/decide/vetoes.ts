// The reasons for which a candidate is only ever a hint, whatever the model would say: its entry asks for that, or its
// message is plainly not the post's problem.

import { keyWordsOf } from '../read/text/words.js';
import { inTitle } from '../rules/candidates.js';
import { isSymptom, makesRedundant } from '../rules/redundancy.js';
import type { CandidateInPost } from './types.js';

export function vetoOf(subject: CandidateInPost): string | undefined {
  return writtenVeto(subject) ?? plainVeto(subject);
}

/** `hint`, `noise` and `silence`, as a catalogue's author wrote them. */
function writtenVeto(subject: CandidateInPost): string | undefined {
  const { candidate, scope } = subject;
  if (candidate.entry.hint) return 'the entry is only a hint';
  const [silence] = Object.entries(scope.catalogue.data.silence).find(([, guard]) => scope.applies(guard)) ?? [];
  if (silence) return `the post is silenced as "${silence}"`;
  if (candidate.entry.errors.length === 0 && candidate.matches.length === 0) {
    return 'the versions conflict, but the post shows no symptom of it';
  }
  return noiseVeto(subject);
}

/** A start-up message counts if the post is about it, or if it explains the symptom that the post is about. */
function noiseVeto({ candidate, rivals, scope: { scan, catalogue } }: CandidateInPost): string | undefined {
  const { entry, matches, otherError } = candidate;
  if (!entry.noise || matches.some(inTitle)) return undefined;
  const explained = rivals.filter((rival) => makesRedundant(entry, rival.entry, catalogue));
  const complaint = rivals.find(
    (rival) =>
      !rival.entry.noise &&
      !isSymptom(rival.entry, catalogue) &&
      !explained.includes(rival) &&
      rival.matches.length > 0,
  );
  if (complaint) return `start-up noise beside the error of ${complaint.entry.id}`;
  if (scan.has(entry.noise, 'title') || explained.some((rival) => isSymptom(rival.entry, catalogue))) return undefined;
  if (!scan.has(entry.noise, 'says')) return 'start-up noise that the post is not about';
  return otherError() ? 'start-up noise beside another error' : undefined;
}

function plainVeto(subject: CandidateInPost): string | undefined {
  const { placement, report, candidate } = subject;
  const { main } = report.failures;
  // A traceback that was cut short ends with the line that raises, and that does show the error.
  const isCutShort = !main && report.lines.some(({ text }) => text.includes('Traceback'));
  if (placement.places.size === 1 && placement.places.has('source') && !isCutShort)
    return 'it stands only in source code';
  if (isDenied(subject)) return 'the reporter says that this is not their problem';
  if (isLeftBehind(subject)) return 'the reporter has solved it, and now has another problem';
  const isRequest = report.statements.some(({ kind, line }) => kind === 'requested' && line.kind !== 'prose');
  return !candidate.entry.builtIn && isRequest ? 'the post is a request' : undefined;
}

/** Every match is in what a sentence denies, or a sentence denies it in the message's own words and no log shows it. */
function isDenied({ placement: { lines, places }, candidate, report }: CandidateInPost): boolean {
  if (places.has('main') && report.failures.main?.line.kind === 'output') return false;
  const denials = report.statements.filter(({ kind }) => kind === 'denied');
  return denials.some(({ line, object }) => {
    const denied = keyWordsOf(object);
    const quotes = candidate.matches.some(
      (match) => [...keyWordsOf(match.text)].filter((word) => denied.has(word)).length >= 2,
    );
    return quotes && lines.every((other) => other === line || other.kind !== 'output');
  });
}

function isLeftBehind({ placement, report: { statements, failures }, candidate }: CandidateInPost): boolean {
  const { main } = failures;
  const solved = statements.find(({ kind }) => kind === 'solved');
  const turn = statements.findLast(({ kind }) => kind === 'moved-on');
  if (!solved || !turn || placement.places.has('title')) return false;
  const isEarlier = placement.lines.every(
    ({ post, line }) => post < turn.line.post || (post === turn.line.post && line < turn.line.line),
  );
  return isEarlier && !(main && main.line.line >= turn.line.line && main.lines.some(candidate.covers));
}
