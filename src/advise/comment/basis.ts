// The folded part of a comment: the matched lines, the versions read, and the sources.

import type { Evidence } from '../../match/evidence.js';
import { MACHINE_VERSIONS } from '../../read/environment/names.js';
import type { Environment, VersionFact } from '../../read/environment/types.js';
import { code, fence, joinSections } from '../../support/safe-markdown.js';
import type { Diagnosis, Finding } from '../types.js';

const MAX_VERSIONS = 12;
const MAX_SOURCES = 3;

export function renderBasis(findings: readonly Finding[], diagnosis: Diagnosis): string {
  const matched = new Set(findings.flatMap((finding) => finding.evidence.map((each) => quote(each, diagnosis))));
  const versions = renderVersions(
    findings.flatMap((finding) => finding.versions),
    diagnosis,
  );
  return joinSections([
    '<details>\n<summary>What this is based on</summary>',
    matched.size > 0 && fence([...matched].join('\n')),
    versions && `Versions read: ${versions}.`,
    findings.map(renderEntry).join('\n'),
    '</details>',
  ]);
}

function quote(evidence: Evidence, { sources }: Diagnosis): string {
  const { attachment } = sources.placeOf(evidence);
  return attachment ? `${attachment.name}, line ${attachment.line}: ${evidence.text}` : evidence.text;
}

/** Those that mattered, then the machine's, then the rest: a package list can have hundreds. */
export function renderVersions(consulted: readonly VersionFact[], { report }: Diagnosis, rest = false): string {
  const installed = installedVersions(report.environment);
  const machine = installed.filter(({ name }) => MACHINE_VERSIONS.includes(name));
  const shown = new Map<string, VersionFact>();
  for (const fact of [...consulted, ...machine, ...(rest || installed.length <= MAX_VERSIONS ? installed : [])]) {
    if (shown.size < MAX_VERSIONS) shown.set(`${fact.name} ${fact.version} ${fact.role}`, fact);
  }
  return [...shown.values()]
    .map(
      ({ name, version, role }) =>
        code(`${name} ${version}`.slice(0, 80)) + (role === 'installed' ? '' : ` (${role.replace('-', ' ')})`),
    )
    .join(', ');
}

/** Each once, and without "3.12" beside "3.12.4". */
export function installedVersions({ versions }: Environment): VersionFact[] {
  const installed = new Map(
    versions.filter(({ role }) => role === 'installed').map((fact) => [`${fact.name} ${fact.version}`, fact]),
  );
  for (const key of installed.keys()) {
    for (let point = key.lastIndexOf('.'); point > 0; point = key.lastIndexOf('.', point - 1))
      installed.delete(key.slice(0, point));
  }
  return [...installed.values()];
}

function renderEntry({ id, sources }: Finding): string {
  const links = sources
    .slice(0, MAX_SOURCES)
    .map((url, index) => `[source${sources.length > 1 ? ` ${index + 1}` : ''}](<${url}>)`);
  return `- ${code(id)}${links.length > 0 ? `: ${links.join(', ')}` : ''}`;
}
