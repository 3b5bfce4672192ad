import { phraseReader } from '../prose/phrases.js';
import type { Survey } from '../survey.js';
import { PACKAGE, VERSION } from '../syntax.js';

const INSTALLED = new RegExp(String.raw`Successfully\sinstalled((?:\s${PACKAGE}-${VERSION}){1,1000})`, 'g');
const NAME_AND_VERSION = new RegExp(String.raw`(${PACKAGE}?)-(${VERSION})(?=\s|$)`, 'g');
const SATISFIED = new RegExp(
  String.raw`already\s(?:satisfied|up-to-date)[^:\n]{0,20}:\s(${PACKAGE})\S{0,200}\sin\s[^\n]{1,600}?\((${VERSION})\)`,
  'g',
);
const NOT_FOUND = new RegExp(
  String.raw`(?:satisfies\sthe\srequirement|distribution\sfound\sfor|Collecting)\s(${PACKAGE})(?:\[[\w,-]{1,80}\])?(?:(==|[<>~!]=?)(${VERSION}))?(?:[^\n]{0,300}?\(from\sversions:([\w\s.,+]{0,9000}))?`,
  'g',
);
const OFFERED = new RegExp(VERSION, 'g');
/** uv's and Poetry's lines for each package that they add or remove. */
const CHANGE = new RegExp(
  String.raw`^(?:\+ (${PACKAGE})==|[-•] (?:Installing|Updating|Downgrading) (${PACKAGE}) \((?:\S{1,60} -> )?)(${VERSION})`,
  'my',
);
const REMOVAL = new RegExp(String.raw`^- (${PACKAGE})==(${VERSION})`, 'my');

const readPhrases = phraseReader([
  'Found existing installation: {package} {its uninstalled}',
  'Uninstalling {package}-{its uninstalled}',
  'Successfully uninstalled {package}-{its uninstalled}',
  'but you have {package} {its} which is incompatible',
  '{package} {its available} does not provide the extra',
  'installation candidates for {package} ({its requested})',
  'Installing {package} ({its requested}): Failed',
  'Using CPython {python}',
  'Using Python {python} environment',
  'installed Python version: {python}',
]);

/** What pip, uv and Poetry print as they install. Only the outcome is installed. */
export function readInstallLog(survey: Survey): void {
  readPhrases(survey);
  readRequests(survey);
  readOutcome(survey);
  readChanges(survey);
}

function readOutcome(survey: Survey): void {
  for (const match of survey.all.matches(SATISFIED)) {
    survey.take(match, { name: survey.packageName(match[1] ?? ''), written: match[2] ?? '' });
  }
  for (const match of survey.all.matches(INSTALLED)) {
    const line = survey.all.lineAt(match.index);
    survey.claim(match.index, match[0].length);
    for (const [, spelling = '', written = ''] of (match[1] ?? '').matchAll(NAME_AND_VERSION)) {
      survey.addVersion(line, { name: survey.packageName(spelling), written });
    }
  }
}

function readChanges(survey: Survey): void {
  const added = new Set<string>();
  for (const match of survey.all.rows(CHANGE)) {
    if (survey.isClaimed(match.index + match[0].length - 1)) continue;
    const name = survey.packageName(match[1] ?? match[2] ?? '');
    added.add(name);
    survey.take(match, { name, written: match[3] ?? '' });
  }
  // uv's minus sign looks like a bullet, so a removal counts only if another version of the package is added.
  for (const match of survey.all.rows(REMOVAL)) {
    const name = survey.packageName(match[1] ?? '');
    if (added.has(name)) survey.take(match, { name, written: match[2] ?? '', role: 'uninstalled' });
  }
}

function readRequests(survey: Survey): void {
  for (const match of survey.all.matches(NOT_FOUND)) {
    const [, spelling = '', operator, written, offered = ''] = match;
    const [line, name] = [survey.all.lineAt(match.index), survey.packageName(spelling)];
    survey.claim(match.index, match[0].length);
    if (written) survey.addVersion(line, { name, written, role: operator === '==' ? 'requested' : 'required' });
    for (const [version] of offered.matchAll(OFFERED))
      survey.addVersion(line, { name, written: version, role: 'available' });
  }
}
