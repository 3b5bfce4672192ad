// Whatever people do, and wherever a task dies, the plan settles and people have the last word.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInCatalogue } from '../../src/catalogue/built-in.js';
import { issueShape, toIssue, toTimeline } from '../../src/github/shapes.js';
import { readMarker } from '../../src/triage/comments/marker.js';
import { plan } from '../../src/triage/plan.js';
import { settingsFrom } from '../../src/triage/settings/settings.js';
import type { Self, Settings, Target, Write } from '../../src/triage/types.js';
import type { FakeIssue } from '../support/fake-issue.js';
import { FakeRepository } from '../support/fake-repository.js';
import { CACHE, GEAR, STALL, UNKNOWN, WIDGET_FILES } from './widgets.js';
import { ACTION, APP, labelsOf, said } from './world.js';

const report = fc.constantFrom(CACHE.report, GEAR.report, STALL.report, UNKNOWN, CACHE.report + GEAR.report, '');
const command = fc.constantFrom('', ' help', ' wrong', ' draft', ' widget/gear', ' @bystander', ' widget/nil');
const person = fc.constantFrom('reporter', 'bystander', 'triager');
const label = fc.constantFrom(
  'diagnose',
  'known-issue',
  'needs-info',
  'cause: stale-cache',
  'cause: loose-gear',
  'bug',
);
const act = fc.oneof(
  fc.record({ kind: fc.constant('edit'), report }),
  fc.record({ kind: fc.constant('comment'), person, report, command: fc.option(command, { freq: 3 }) }),
  fc.record({ kind: fc.constantFrom('label', 'unlabel'), label }),
  fc.record({ kind: fc.constantFrom('delete ours', 'edit ours', 'close'), index: fc.nat(3) }),
);
const configs = ['', 'mode: on-request', 'labels: { known-issue: false, cause: false }', 'mode: broken'];
const entries = Object.entries(WIDGET_FILES).map(([path, text]) => ({ path, text }));
const allSettings = configs.map((text) =>
  settingsFrom({ config: { path: 'config', text }, folders: [entries] }, builtInCatalogue()),
);
const story = fc.record({
  self: fc.constantFrom(APP, ACTION),
  config: fc.nat(configs.length - 1),
  report,
  /** A task runs after each turn. */
  turns: fc.array(fc.array(act, { maxLength: 3 }), { minLength: 1, maxLength: 10 }),
});
const RUNS = { seed: 5, numRuns: 300 };

type Value<T> = T extends fc.Arbitrary<infer V> ? V : never;

class Play {
  readonly issue: FakeIssue;
  readonly self: Self;
  readonly settings: Settings;
  readonly reacted = new Set<Target>();
  readonly peoplesLabels = new Set<string>();
  readonly removedLabels = new Set<string>();
  readonly peoplesComments = new Set<number>();

  constructor({ self, config, report: body }: Value<typeof story>) {
    const installation = { id: 1, createdAt: new Date(0), suspended: false };
    this.issue = new FakeRepository('acme/widgets', installation, '').openIssue({ body });
    this.self = self;
    this.settings = allSettings[config]!;
  }

  act(step: Value<typeof act>) {
    const { issue } = this;
    const ours = 'index' in step ? issue.botComments[step.index] : undefined;
    if (step.kind === 'edit') issue.edit({ body: step.report });
    if (step.kind === 'close') issue.close('triager');
    if (step.kind === 'comment') {
      issue.comment(step.person, step.report + (step.command === null ? '' : `\n/diagnose${step.command}`));
    }
    if (step.kind === 'label' && !issue.labels.includes(step.label)) {
      issue.label('triager', step.label);
      if (step.label !== 'diagnose') this.peoplesLabels.add(step.label);
    }
    if (step.kind === 'unlabel' && issue.labels.includes(step.label)) {
      issue.unlabel('triager', step.label);
      this.peoplesLabels.delete(step.label);
      this.removedLabels.add(step.label);
    }
    if (step.kind === 'delete ours' && ours) issue.deleteComment('triager', ours);
    if (step.kind === 'edit ours' && ours) {
      issue.editComment('triager', ours, `${ours.body}\nA note.`);
      this.peoplesComments.add(ours.id);
    }
  }

  plan() {
    const issue = toIssue(issueShape.parse(this.issue.toJSON()), { owner: 'acme', repo: 'widgets' });
    const lookups = {
      isTriager: (login: string) => login === 'triager',
      hasOurReaction: (target: Target) => this.reacted.has(target),
      defaultBranch: () => 'main',
      isLabelGone: () => false,
      once: (_name, work) => work(),
    };
    const thread = { issue, ...toTimeline(this.issue.timelineJson(), this.self) };
    return plan({
      repository: 'acme/widgets',
      thread,
      settings: this.settings,
      self: this.self,
      lookups,
      windowStart: 0,
      installedAt: 0,
    }).writes;
  }

  apply(writes: Write[]) {
    const { issue } = this;
    const { login } = this.self;
    for (const write of writes) {
      if (write.kind === 'create-comment') issue.comment(login, write.body);
      else if (write.kind === 'react') this.reacted.add(write.target);
      else if (write.kind === 'remove-label') {
        expect(this.peoplesLabels).not.toContain(write.name);
        issue.unlabel(login, write.name);
      } else if (write.kind === 'add-labels') {
        expect(write.labels.filter(({ name }) => this.removedLabels.has(name))).toEqual([]);
        for (const { name } of write.labels) issue.label(login, name);
      } else {
        expect(this.peoplesComments).not.toContain(write.id);
        const comment = issue.botComments.find(({ id }) => id === write.id)!;
        if (write.kind === 'update-comment') issue.editComment(login, comment, write.body);
        else issue.deleteComment(login, comment);
      }
    }
  }

  /** Runs a task after each turn, and leaves the last one's to the test. */
  static upToLastTask(told: Value<typeof story>) {
    const play = new Play(told);
    for (const turn of told.turns) {
      play.apply(play.plan());
      for (const step of turn) play.act(step);
    }
    return play;
  }
}

test('planning again after applying a plan gives an empty plan', () => {
  const property = fc.property(story, (told) => {
    const play = Play.upToLastTask(told);
    play.apply(play.plan());
    expect(play.plan()).toEqual([]);
    const commands = play.issue.botComments.map(({ body }) => readMarker(body)?.answers).filter((id) => id !== 'issue');
    expect(commands).toEqual([...new Set(commands)]);
  });
  fc.assert(property, RUNS);
});

test('a task that dies after any write is finished by the next', () => {
  const property = fc.property(story, fc.nat(), (told, cut) => {
    const whole = Play.upToLastTask(told);
    whole.apply(whole.plan());
    const broken = Play.upToLastTask(told);
    const writes = broken.plan();
    broken.apply(writes.slice(0, 1 + (cut % Math.max(1, writes.length))));
    broken.apply(broken.plan());
    expect(broken.plan()).toEqual([]);
    expect(said(broken.issue)).toHaveLength(said(whole.issue).length);
    expect(labelsOf(broken.issue)).toEqual(labelsOf(whole.issue));
  });
  fc.assert(property, RUNS);
});

test('deleting our comments brings none back', () => {
  const property = fc.property(story, (told) => {
    const play = Play.upToLastTask(told);
    play.apply(play.plan());
    // Deleting an answer that found nothing doesn't forbid a first diagnosis.
    const markers = play.issue.botComments.map(({ body }) => readMarker(body));
    const diagnosed = markers.some((marker) => marker?.diagnosis && marker.entries.length > 0);
    for (const comment of play.issue.botComments) play.issue.deleteComment('triager', comment);
    if (diagnosed) expect(play.plan()).toEqual([]);
  });
  fc.assert(property, RUNS);
});
