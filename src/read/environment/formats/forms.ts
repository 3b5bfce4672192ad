/** A question and its answer: issue forms and templates, and `print(x.__version__)`. */
import type { Line } from '../../text/types.js';
import { pairUp } from '../prose/pairs.js';
import type { Survey } from '../survey.js';
import { VERSION } from '../syntax.js';

const MAX_QUESTION_LENGTH = 160;
const FILLER = String.raw`(?:[Ll]atest|[Nn]ightly|[Vv]ersion|[Bb]oth|[Ss]table)[ (:,]{1,3}`;
/** TensorFlow's snippet prints `git describe` before the version. */
const ANSWER = new RegExp(
  String.raw`[-*\x60'"( ]{0,4}(?:Out\[\d{1,4}\]: '?|${FILLER})?(?:(?:v\d\S{1,30}-g[\da-f]{7,40}|unknown)[', ]{1,4})?[vV]?(${VERSION})(?:['" ]{0,2}[/, ] ?'?v?(${VERSION}))?`,
  'y',
);
const ANSWER_START = new RegExp(String.raw`^[-*\x60'"( ]{0,4}(?:Out\[|unknown|(?:${FILLER})?[vV]?\d{1,4}\.\d)`);
const TEMPLATE_FIELD =
  /version[^:\n]{0,9}(?:\([^()\n]{1,80}\)|[ ?]{0,2}(?:are you using|you are using|used)\??|(?=:[ (']{0,3}v\S{1,30}-g[\da-f]{7})) ?: {0,9}/gi;
const ASIDE = /\([^()]*\)/g;
const PRINTED = /(\w+)\.(?:version\.)?(?:__version__|VERSION\b)/g;
const IMPORTED_AS = new Map(Object.entries({ np: 'numpy', tf: 'tensorflow', pd: 'pandas' }));
const ASKS_VERSION = /version/i;
const ASKS_OTHER = /\b(?:last|previous|working|expected|required|minimum)\b/i;

export function readForms(survey: Survey): void {
  const { lines } = survey.all;
  lines.forEach((answer, index) => {
    const question = lines[index - 1];
    if (!question || question.text.length > MAX_QUESTION_LENGTH) return;
    if (ASKS_VERSION.test(question.text) && ANSWER_START.test(answer.text))
      readAnswerLine(survey, question, survey.all.startOf(index));
  });
  for (const { 0: field, index } of survey.all.matches(TEMPLATE_FIELD)) {
    readAnswer(survey, namesIn(survey, survey.all.before(index, 40)), index + field.length, 'prose');
  }
}

function readAnswerLine(survey: Survey, { text, kind }: Line, offset: number): void {
  const printed = [...text.matchAll(PRINTED)].map(([, spelling = '']) =>
    survey.packageName(IMPORTED_AS.get(spelling) ?? spelling),
  );
  if (printed.length > 0) readAnswer(survey, printed, offset, 'tool');
  else if ((kind === 'heading' || /[:?]$/.test(text)) && !ASKS_OTHER.test(text)) {
    readAnswer(survey, namesIn(survey, text.replace(ASIDE, '')), offset, 'prose');
  }
}

function namesIn(survey: Survey, question: string): string[] {
  const words = question.split(/[^\w-]+/);
  return [...new Set(words.flatMap((word) => survey.knownName(word) ?? []))];
}

/** "jax/jaxlib" with one version gives it to both. "CUDA/cuDNN" with two gives each its own. */
function readAnswer(survey: Survey, names: readonly string[], offset: number, source: 'tool' | 'prose'): void {
  ANSWER.lastIndex = offset;
  const match = survey.isClaimed(offset) ? null : ANSWER.exec(survey.all.text);
  if (!match) return;
  const [, first = '', second] = match;
  for (const [name, written] of pairUp(names, second ? [first, second] : [first])) {
    if (survey.isPlausible(name, written)) survey.take(match, { name, written, source });
  }
}
