// What our labels are called in one repository, and what its labels mean to us.

import { causeLabel, describeLabel, LABELS, labelsFor } from '../../advise/comment/labels.js';
import type { ProjectRequest } from '../../advise/project/policy.js';
import type { Finding } from '../../advise/types.js';
import type { MarkedEntry } from '../comments/marker.js';
import { MAX_LABEL_LENGTH } from '../settings/config.js';
import { causeOf } from '../settings/settings.js';
import type { Label, Settings } from '../types.js';

/** GitHub ignores the case of a label. */
export function sameLabel(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function hasLabel(labels: readonly string[], name: string): boolean {
  return labels.some((label) => sameLabel(label, name));
}

export class LabelNames {
  readonly #settings: Settings;
  /** By default name, without the labels that are turned off. */
  readonly #names = new Map<string, string>();

  constructor(settings: Settings) {
    this.#settings = settings;
    const { labels } = settings.config;
    this.#name(LABELS.knownIssue, labels['known-issue']);
    this.#name(LABELS.needsInfo, labels['needs-info']);
    this.#name(LABELS.possibleRegression, labels['possible-regression']);
    this.#name(LABELS.trigger, labels.diagnose);
    if (this.#defaultName(labels.surge || LABELS.surge) === undefined) this.#name(LABELS.surge, labels.surge);
    for (const cause of Object.keys(settings.catalogue.data.causes)) {
      this.#name(causeLabel(cause), labels.cause && labels.cause.replaceAll('{cause}', cause));
    }
  }

  get trigger(): string | undefined {
    return this.#names.get(LABELS.trigger);
  }

  get surge(): string | undefined {
    return this.#names.get(LABELS.surge);
  }

  forFindings(findings: Finding[], request?: ProjectRequest): string[] {
    return this.#rename(labelsFor(findings, request));
  }

  /** Where a finding names a cause, removing `needs-info` only means that the reporter replied, so it withdraws nothing. */
  mark(finding: Finding): MarkedEntry {
    const { id, cause, symptom } = finding;
    const ours = labelsFor([finding]).filter((label) => symptom || label !== LABELS.needsInfo);
    const theirs = this.#advice.filter(([, choice]) => choice === id || choice === cause).map(([label]) => label);
    return { id, cause, labels: [...new Set([...this.#rename([...ours, causeLabel(cause)]), ...theirs])] };
  }

  /** The entry id or cause that a person chooses by applying this label. */
  choiceOf(label: string): string | undefined {
    const mapped = this.#advice.find(([name]) => sameLabel(name, label))?.[1];
    return mapped && causeOf(mapped, this.#settings.catalogue) ? mapped : this.causeOf(label);
  }

  /** It is one that we add, or one that people steer us with. */
  hasMeaning(label: string): boolean {
    return this.#defaultName(label) !== undefined || this.choiceOf(label) !== undefined;
  }

  isTrigger(label: string): boolean {
    return this.#defaultName(label) === LABELS.trigger;
  }

  /** Under its default name too, so that one which we added before the settings changed is still known. */
  isSurge(label: string): boolean {
    return (this.#defaultName(label) ?? label) === LABELS.surge;
  }

  causeOf(label: string): string | undefined {
    const original = this.#defaultName(label);
    return Object.keys(this.#settings.catalogue.data.causes).find((cause) => causeLabel(cause) === original);
  }

  describe(name: string): Label {
    return { name, ...describeLabel(this.#defaultName(name) ?? name, this.#settings.catalogue) };
  }

  get #advice(): [label: string, choice: string][] {
    return Object.entries(this.#settings.config['label-advice']);
  }

  #name(original: string, configured: string | false | undefined): void {
    if (configured !== false) this.#names.set(original, (configured ?? original).slice(0, MAX_LABEL_LENGTH));
  }

  #rename(labels: string[]): string[] {
    return labels.flatMap((label) => this.#names.get(label) ?? []);
  }

  #defaultName(label: string): string | undefined {
    return [...this.#names].find(([, name]) => sameLabel(name, label))?.[0];
  }
}
