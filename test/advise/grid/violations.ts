// Renders an entry for a reporter, applies each install to their packages, and diagnoses them again.

import { findingOf } from '../../../src/advise/finding.js';
import { compareVersions } from '../../../src/read/environment/compare.js';
import { readReport } from '../../../src/read/report.js';
import { findCandidates } from '../../../src/rules/candidates.js';
import { Scope } from '../../../src/rules/scope.js';
import { catalogue } from '../support/advice.js';
import { environmentOf, nameOf, postOf } from './reporters.js';
import { simulate } from './simulate.js';

const FRAMEWORKS = { pytorch: 'torch', jax: 'jax', tensorflow: 'tensorflow' };
const PROJECTS = ['uv', 'poetry', 'pixi'];
const POSIX_ONLY =
  /\$[({]|^(?:export|unset|sudo|grep|find|which|ulimit|module|pushd|printenv|ldconfig|df|ip|systemctl|rocminfo)\b|\| grep|^\w+=|\/usr\/local/m;

function candidatesIn(body, enabled) {
  const report = readReport([{ body }], catalogue.vocabulary);
  const scope = Scope.of(report, catalogue);
  return {
    scope,
    candidates: findCandidates(report, scope, enabled).filter(({ occurrences }) => occurrences.length > 0),
  };
}

/** The lines of each example that the entry matches, without the machine that the example describes. */
export function messagesOf(entry) {
  if (entry.errors.length === 0) return [''];
  const messages = entry.examples.match.flatMap(({ title = '', body }) => {
    const [candidate] = candidatesIn(`${title}\n\n${body}`, (other) => other === entry).candidates;
    return candidate?.occurrences[0].match.lines.map(({ text }) => text).join('\n') ?? [];
  });
  return [...new Set(messages)];
}

/** Undefined if the entry isn't for this reporter. */
export function violationsOf(entry, message, reporter, framework = FRAMEWORKS[entry.id.split('/')[0]] ?? 'torch') {
  const before = environmentOf(reporter, framework);
  const { scope, candidates } = candidatesIn(
    `${postOf(reporter, before)}\n\n\`\`\`\n${message}\n\`\`\``,
    (other) => other === entry,
  );
  if (candidates.length === 0 || contradicts(candidates[0].occurrences[0].scope, reporter, before)) return undefined;

  const { workarounds } = findingOf(candidates[0], scope);
  const faults = workarounds.flatMap(({ text, run = '' }, index) =>
    [
      index === 0 && /^(?:Or|Otherwise|Then|If that)\b/.test(text) && 'the first step follows another',
      ...pastingFaults(run, reporter),
      ...installFaults(text, run, before, reporter),
    ].flatMap((fault) => (fault ? { fault, run: run || text } : [])),
  );
  return faults.map((fault) => ({ entry: entry.id, reporter: nameOf(reporter), ...fault }));
}

/** A message may show a system or a version of its own. */
function contradicts(scope, { os, arch, gpu, colab }, { python, packages }) {
  if (colab && ['conda-env', 'container', 'cluster', 'wsl'].some((place) => scope.knows(place))) return true;
  const expected = { os, arch, python, 'compute-capability': gpu?.capability, 'max-cuda': gpu?.cuda, ...packages };
  return Object.entries(expected).some(
    ([name, value]) => value && scope.values(name, 'all').some(({ text }) => !text.startsWith(value.split('+')[0])),
  );
}

function pastingFaults(run, { os, installer, colab }) {
  const lines = run.startsWith('%%bash') ? [] : run.split('\n').filter(Boolean);
  return [
    os === 'windows' && POSIX_ONLY.test(run) && 'a command that Windows lacks',
    colab && lines.some((line) => !/^(?:[!%]|import os|os\.|value = )/.test(line)) && 'a line that a cell rejects',
    PROJECTS.includes(installer) &&
      /(?<!env\/bin\/python -m |conda run .*)\bpip install\b/.test(run) &&
      'an install that the project undoes',
    PROJECTS.includes(installer) && /^python /m.test(run) && "a check outside the project's environment",
  ];
}

function installFaults(text, run, before, reporter) {
  const { after, faults, installs } = simulate(run, before, reporter);
  if (!installs) return [];
  const [had, has] = [before.packages, after.packages];
  const isSame =
    after.python === before.python &&
    Object.keys({ ...had, ...has }).every((name) => name in had && had[name] === has[name]);
  // An extra brings libraries that the grid doesn't list, and an upgrade may find a release that the tables lack.
  const doesMore = /\[|reinstall|uninstall|upgrade|update|@latest|export |env:|%env/.test(run);
  const release = (packages) => packages.torch ?? packages.jax ?? packages.tensorflow;
  const isLowered = /\.99\./.test(release(had)) && release(has) && compareVersions(release(has), release(had)) < 0;
  const usesCuda13 = /\+cu13/.test(has.torch) || 'jax-cuda13-plugin' in has;
  const known = new Set(conflictsOf(before, reporter));
  return [
    ...faults,
    isSame && !doesMore && 'it changes nothing',
    isLowered && !/\bback\b|\bstay\b|\d\.\d/.test(text) && 'it lowers a release that the tables lack',
    ['torch', 'jax', 'tensorflow'].some((name) => name in had && !(name in has) && !/venv |conda create/.test(run)) &&
      'it only removes the framework',
    usesCuda13 &&
      /nvidia-(?:cudnn|nccl)-cu12/.test(run.replace(/.*uninstall.*/g, '')) &&
      'CUDA 12 libraries over those for CUDA 13',
    ...conflictsOf(after, reporter).flatMap((id) => (known.has(id) ? [] : `it causes ${id}`)),
  ];
}

const conflicts = new Map();

/** The known problems that versions alone show. */
function conflictsOf({ python, packages }, reporter) {
  const post = postOf(reporter, {
    python,
    packages: Object.fromEntries(Object.entries(packages).filter(([, version]) => version)),
  });
  if (!conflicts.has(post)) {
    const { candidates } = candidatesIn(
      post,
      ({ errors, cause }) => errors.length === 0 && !catalogue.data.causes[cause].symptom,
    );
    conflicts.set(
      post,
      candidates.map(({ entry }) => entry.id),
    );
  }
  return conflicts.get(post);
}
