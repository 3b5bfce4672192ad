// The reasons for which a candidate is only ever a hint, whatever the model would say: its catalogue asks for that, or
// its message is plainly not the post's problem.

import { loosen } from '../catalogue/patterns/parse.js';
import { isBefore } from '../read/text/order.js';
import { keyWordsOf } from '../read/text/words.js';
import { isSymptom, makesRedundant } from '../rules/redundancy.js';
import { hasOtherMainFailure, isByVersions, isOnlyInEnvironment } from './candidate-features.js';
import { states } from './post-features.js';
import type { CandidateInPost } from './types.js';

export function vetoOf(subject: CandidateInPost): string | undefined {
  return (
    writtenVeto(subject) ?? plainVeto(subject) ?? (subject.candidate.entry.builtIn ? undefined : ownEntryVeto(subject))
  );
}

/** `hint`, `silence`, `symptoms` and `noise`, as a catalogue's author wrote them. */
function writtenVeto(subject: CandidateInPost): string | undefined {
  const { candidate, scope } = subject;
  if (candidate.entry.hint) return 'the entry is only a hint';
  const [silence] = Object.entries(scope.catalogue.data.silence).find(([, guard]) => scope.applies(guard)) ?? [];
  if (silence) return `the post is silenced as "${silence}"`;
  if (isByVersions(subject) && candidate.matches.length === 0)
    return 'the versions conflict, but the post shows no symptom of it';
  return noiseVeto(subject);
}

/** A start-up message counts if the post is about it, or if it explains the symptom that the post is about. */
function noiseVeto({ candidate, placement, rivals, scope: { scan, catalogue } }: CandidateInPost): string | undefined {
  const { entry, otherError } = candidate;
  if (!entry.noise || placement.places.has('title')) return undefined;
  const others = rivals
    .map((rival) => rival.candidate.entry)
    .filter((other) => !other.noise && other.errors.length > 0);
  const explained = others.filter((other) => makesRedundant(entry, other, catalogue));
  const complaint = others.find((other) => !isSymptom(other, catalogue) && !explained.includes(other));
  if (complaint) return `start-up noise beside the error of ${complaint.id}`;
  if (scan.has(entry.noise, 'title') || explained.some((other) => isSymptom(other, catalogue))) return undefined;
  if (!scan.has(entry.noise, 'says')) return 'start-up noise that the post is not about';
  return otherError() ? 'start-up noise beside another error' : undefined;
}

function plainVeto(subject: CandidateInPost): string | undefined {
  if (isOnlyInSource(subject)) return 'it stands only in source code';
  if (isDenied(subject)) return 'the reporter says that this is not their problem';
  return isLeftBehind(subject) ? 'the reporter has solved it, and now has another problem' : undefined;
}

/** What the model would weigh, for the entries that it doesn't judge. */
function ownEntryVeto(subject: CandidateInPost): string | undefined {
  if (states('filed-as-request')(subject.post)) return 'the post is a request';
  if (!hasOtherMainFailure(subject) || subject.placement.places.has('title')) return undefined;
  if (isByVersions(subject)) return 'the versions conflict, but the post is about another error';
  // People also paste their real error under the first heading that they meet.
  const titleHasError = subject.post.report.failures.all.some(({ line }) => line.kind === 'title');
  const isPassing = titleHasError || !subject.placement.places.has('fatal');
  return isPassing && isOnlyInEnvironment(subject)
    ? 'it is only in the section on the environment, and the post is about another error'
    : undefined;
}

/** A traceback that was cut short ends with the line that raises, and that does show the error. */
function isOnlyInSource({ placement: { places }, post: { report } }: CandidateInPost): boolean {
  if (places.size !== 1 || !places.has('source')) return false;
  return report.failures.main !== undefined || !report.lines.some(({ text }) => text.includes('Traceback'));
}

/** A sentence denies it in the message's own words, and no output shows it. */
function isDenied({ placement, candidate, post }: CandidateInPost): boolean {
  return post.report.statements.some(({ kind, line, object }) => {
    if (kind !== 'denied' || placement.lines.some((other) => other !== line && other.kind === 'output')) return false;
    const denied = keyWordsOf(object);
    return candidate.matches.some(({ text }) => {
      const words = [...keyWordsOf(text)];
      return words.filter((word) => denied.has(word)).length >= Math.max(1, Math.min(2, words.length));
    });
  });
}

/** The reporter solved something and went on to their present problem, and the message stands before that turn. */
function isLeftBehind({ placement, post, candidate: { matches } }: CandidateInPost): boolean {
  const { statements, failures } = post.report;
  const solved = statements.find(({ kind }) => kind === 'solved');
  const turn = statements.findLast(({ kind }) => kind === 'moved-on');
  if (!solved || !turn || isBefore(turn.line, solved.line) || placement.places.has('title')) return false;
  if (matches.some(({ lines: [first] }) => first && !isBefore(first, turn.line))) return false;
  // A message is matched once, however often the post repeats it.
  const later = failures.all.filter(({ line }) => !isBefore(line, turn.line)).flatMap(({ lines }) => lines);
  return !later.some((line) => matches.some(({ text }) => loosen(line.text).includes(text)));
}
