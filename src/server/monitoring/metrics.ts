import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { Outcome } from '../../github/reconcile.js';
import type { Queue } from '../queue/queue.js';
import type { Task } from '../queue/task.js';
import type { Call, DeliveryResult, Observer, RunEnding } from './observer.js';

/** Repositories name their own entries, so without a cap they could grow the metrics without end. */
const MAX_ENTRY_LABELS = 2000;

const SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300];

export class Metrics implements Observer {
  readonly registry = new Registry();
  private readonly entries = new Set<string>();

  private readonly deliveries = this.counter('deliveries', 'Signed deliveries', ['event', 'result']);
  private readonly runs = this.counter('task_runs', 'Runs of tasks', ['task', 'result']);
  private readonly findings = this.counter('findings', 'Findings posted', ['entry']);
  private readonly retractions = this.counter('retractions', "Findings withdrawn on a person's word", ['entry']);
  private readonly calls = this.counter('github_requests', 'Calls to GitHub', ['status']);
  private readonly responses = this.counter('webhook_responses', 'Answers on the webhook route', ['status']);
  private readonly callTime = this.histogram('github_request', 'Time that a call to GitHub took');
  private readonly responseTime = this.histogram('webhook_response', 'Time to answer on the webhook route');
  private readonly answerTime = this.histogram('answer', 'Time from a delivery to the end of the writes it led to');
  private readonly budget = new Gauge({
    name: 'dejabug_github_rate_limit_remaining',
    help: 'API calls left in this hour, as GitHub last said',
    labelNames: ['installation'],
    registers: [this.registry],
  });

  constructor(queue: Queue) {
    collectDefaultMetrics({ register: this.registry });
    new Gauge({
      name: 'dejabug_queue_depth',
      help: 'Tasks that are waiting, running or due to run again',
      registers: [this.registry],
      collect(): void {
        this.set(queue.depth);
      },
    });
  }

  responded(status: number, seconds: number): void {
    this.responses.inc({ status });
    this.responseTime.observe(seconds);
  }

  delivered(event: string, result: DeliveryResult): void {
    this.deliveries.inc({ event, result });
  }

  called({ installationId, status, headers, seconds }: Call): void {
    this.calls.inc({ status: status ?? 'none' });
    this.callTime.observe(seconds);
    const remaining = Number(headers['x-ratelimit-remaining']);
    // GraphQL and search have budgets of their own.
    const isCore = (headers['x-ratelimit-resource'] ?? 'core') === 'core';
    if (isCore && remaining >= 0) this.budget.set({ installation: installationId }, remaining);
  }

  ran(task: Task, result: RunEnding, outcome?: Outcome): void {
    this.runs.inc({ task: task.kind, result });
    if (!outcome) return;
    for (const id of outcome.posted) this.findings.inc({ entry: this.labelOf(id) });
    for (const id of outcome.retracted) this.retractions.inc({ entry: this.labelOf(id) });
    if (task.delivery && outcome.writes > 0) this.answerTime.observe((Date.now() - task.delivery.at) / 1000);
  }

  private labelOf(entryId: string): string {
    if (this.entries.size < MAX_ENTRY_LABELS) this.entries.add(entryId);
    return this.entries.has(entryId) ? entryId : 'other';
  }

  private counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name: `dejabug_${name}_total`, help, labelNames, registers: [this.registry] });
  }

  private histogram(name: string, help: string): Histogram {
    return new Histogram({ name: `dejabug_${name}_seconds`, help, buckets: SECONDS, registers: [this.registry] });
  }
}
