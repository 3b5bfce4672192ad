/** How the reporter installs packages, and which extras they asked for. */
import { cached } from '../../../support/caching.js';
import type { Line } from '../../text/types.js';
import { MACHINE_VERSIONS } from '../names.js';
import type { Survey } from '../survey.js';
import { readSigns, type Sign } from './signs.js';

const COMMAND =
  /\b(?:(uv) (?:pip install|add|sync)|(pip)3? install|(?:micro)?(conda|mamba) (?:install|create|env create)|(poetry) (?:add|install)|(pixi) (?:add|install))\b((?:(?![.,:] | (?:and|but|then|or|&&) )[^\n`;]){0,300})/g;
/** A program's message may advise a command. One that was run starts its line or follows a prompt. */
const TYPED_AFTER = /(?:^|[$%#❯] |>|&& |RUN |-m |sudo )[-+*!%` ]*$/;
const ARGUMENT = /(?<=^|[ "'])[A-Za-z][\w.-]{0,60}(?=$|[ "'=<>~)])/g;
/** With one of these, a command that names no extra may still fetch a GPU build. */
const OTHER_SOURCE = / -[fi] |--find-links|index-url|\+|\[|cuda|\\$/;
const EXTRA = /\[(?<=(?<![\w.-])([A-Za-z][\w-]{0,40})\[)([a-z][\w-]{1,40})(?:,[\w,-]{1,60})?\]/g;

const SIGNS: readonly Sign[] = [
  [
    'installer',
    'pip',
    'tool',
    /Requirement already satisfied|Successfully installed |satisfies the requirement|No matching distribution/g,
  ],
  ['installer', 'uv', 'tool', /Using CPython \d|Resolved \d{1,4} packages? in|No solution found when resolving/g],
  [
    'installer',
    'poetry',
    'tool',
    /Package operations: \d|version solving failed|Unable to find installation candidates/g,
  ],
  ['installer', 'conda', 'tool', /PackagesNotFoundError|UnsatisfiableError/g],
  ['installer', 'uv', 'path', /\buv run |[\\/]uv[\\/]python[\\/]/g],
  ['installer', 'poetry', 'path', /\bpoetry run |pypoetry[\\/]/g],
  ['installer', 'pixi', 'path', /\bpixi run |\.pixi[\\/]envs/g],
];

const SAID: readonly Sign[] = [
  [
    'installer',
    'pip',
    'prose',
    /\b(?:with|via|using|through|from|used) `?pip\b(?! list| freeze| show)|\bpip[- ]installed/gi,
  ],
  ['installer', 'conda', 'prose', /\binstalled (?:\w{1,20} )?(?:with|via|using|through|from) `?(?:conda|mamba)\b/gi],
  ['installer', 'uv', 'prose', /\b(?:with|via|using|through) `?uv\b/gi],
  ['installer', 'poetry', 'prose', /\b(?:with|via|using|through) `?poetry\b/gi],
];

interface Command {
  line: Line;
  installer: string;
  /** The packages of the vocabulary that it installs. */
  packages: string[];
  isPlain: boolean;
}

const commandsBySurvey = new WeakMap<Survey, Command[]>();

export function readInstaller(survey: Survey): void {
  readSigns(survey, SIGNS);
  const commands = commandsIn(survey);
  // conda often makes the environment and pip fills it, so the command that brought a known package decides.
  const deciding = commands.filter(({ packages }) => packages.length > 0);
  for (const { line, installer } of deciding.length > 0 ? deciding : commands)
    survey.addTrait(line, 'installer', installer, 'prose');
  if (commands.length === 0) readSigns(survey, SAID);
}

export function readExtras(survey: Survey): void {
  for (const { line, packages, isPlain } of commandsIn(survey)) {
    if (isPlain) for (const name of packages) survey.addTrait(line, `${name}.extra`, 'none', 'prose');
  }
  readNamedExtras(survey);
}

/** Both readers need them, and either may run first or alone. */
function commandsIn(survey: Survey): Command[] {
  return cached(commandsBySurvey, survey, findCommands);
}

function findCommands(survey: Survey): Command[] {
  const commands: Command[] = [];
  for (const match of survey.all.matches(COMMAND)) {
    const [text, uv, pip, conda, poetry, pixi, rest = ''] = match;
    const line = survey.all.lineAt(match.index);
    if (line.kind === 'heading' || (line.kind === 'output' && !TYPED_AFTER.test(survey.all.before(match.index, 12))))
      continue;
    const packages = (rest.replaceAll('[', ' [').match(ARGUMENT) ?? [])
      .flatMap((word) => survey.knownName(word) ?? [])
      .filter((name) => !MACHINE_VERSIONS.includes(name));
    if (packages.length === 0 && text.includes(' create')) continue;
    const installer = uv ?? pip ?? poetry ?? pixi ?? 'conda';
    commands.push({ line, installer, packages, isPlain: !conda && !pixi && !OTHER_SOURCE.test(rest) });
  }
  return commands;
}

function readNamedExtras(survey: Survey): void {
  for (const { 1: spelling = '', 2: extra = '', index } of survey.all.matches(EXTRA)) {
    const name = survey.knownName(spelling);
    if (!name || MACHINE_VERSIONS.includes(name)) continue;
    const line = survey.all.lineAt(index);
    if (line.kind === 'output' && /\b(?:please|try|run|use|with)\b.*install/i.test(survey.all.before(index, 80)))
      continue;
    survey.addTrait(line, `${name}.extra`, extra.replaceAll('_', '-'), 'prose');
  }
}
