// The default queue. Each installation has a lane of its own, and the lanes take turns.
import { fitToDepth, hasRoom, MAX_RUNNING, MAX_RUNNING_PER_INSTALLATION, type Queue, type Run } from './queue.js';
import { keyOf, merge, type Task } from './task.js';

interface Lane {
  delivered: Set<Entry>;
  swept: Set<Entry>;
  running: number;
  size: number;
}

interface Entry {
  task: Task;
  lane: Lane;
  state: 'waiting' | 'running' | 'delayed';
  /** What arrived while it was running. */
  next?: Task;
  timer?: NodeJS.Timeout;
}

export class MemoryQueue implements Queue {
  readonly ready = true;
  private readonly entries = new Map<string, Entry>();
  private readonly lanes = new Map<number, Lane>();
  /** The lanes that may have something to start, in the order of their turns. */
  private readonly turns = new Set<Lane>();
  private readonly watchers: (() => void)[] = [];
  private run?: Run;
  private running = 0;
  private draining = false;

  constructor(private readonly limit: number) {}

  get depth(): number {
    return this.entries.size;
  }

  start(run: Run): void {
    this.run = run;
    this.dispatch();
  }

  add(task: Task): Promise<boolean> {
    const entry = this.entries.get(keyOf(task));
    if (!entry) return Promise.resolve(this.admit(task));
    if (entry.state === 'running') entry.next = merge(entry.next ?? task, task);
    else this.line(entry, merge(entry.task, task));
    return Promise.resolve(true);
  }

  /** Resolves when this task is done, or has been put off until later. */
  settled(task: Task): Promise<void> {
    const key = keyOf(task);
    return this.until(() => (this.entries.get(key)?.state ?? 'delayed') === 'delayed');
  }

  /** Gives every delivered task one last run. A sweep's tasks are dropped: the next start finds them again. */
  drain(): Promise<void> {
    this.draining = true;
    for (const entry of this.entries.values()) {
      if (entry.state !== 'running') this.line(entry, entry.task);
    }
    return this.until(() => this.depth === 0);
  }

  private admit(task: Task): boolean {
    const lane = this.lanes.get(task.installationId) ?? { delivered: new Set(), swept: new Set(), running: 0, size: 0 };
    if (!hasRoom(task, { limit: this.limit, total: this.depth, ofInstallation: lane.size })) return false;
    const entry: Entry = { task: fitToDepth(task, this.depth), lane, state: 'waiting' };
    lane.size++;
    this.lanes.set(task.installationId, lane);
    this.entries.set(keyOf(task), entry);
    this.line(entry, entry.task);
    return true;
  }

  /** Puts an entry in line. One that is in its line already keeps its place. */
  private line(entry: Entry, task: Task): void {
    const { lane } = entry;
    clearTimeout(entry.timer);
    entry.task = task;
    entry.state = 'waiting';
    if (task.delivery || this.draining) lane.swept.delete(entry);
    if (task.delivery) lane.delivered.add(entry);
    else if (this.draining) this.remove(entry);
    else lane.swept.add(entry);
    this.turns.add(lane);
    this.dispatch();
  }

  private delay(entry: Entry, task: Task, delayMs: number): void {
    entry.task = task;
    entry.state = 'delayed';
    entry.timer = setTimeout(() => this.line(entry, task), delayMs).unref();
  }

  private remove({ task, lane }: Entry): void {
    this.entries.delete(keyOf(task));
    if (--lane.size === 0) this.lanes.delete(task.installationId);
  }

  private dispatch(): void {
    while (this.run && this.running < MAX_RUNNING) {
      const entry = this.takeTurn();
      if (!entry) return;
      void this.execute(entry, this.run);
    }
  }

  private takeTurn(): Entry | undefined {
    for (const lane of this.turns) {
      this.turns.delete(lane);
      const line = lane.delivered.size > 0 ? lane.delivered : lane.swept;
      const [entry] = line;
      if (!entry || lane.running >= MAX_RUNNING_PER_INSTALLATION) continue;
      line.delete(entry);
      this.turns.add(lane);
      return entry;
    }
    return undefined;
  }

  private async execute(entry: Entry, run: Run): Promise<void> {
    const { lane } = entry;
    entry.state = 'running';
    lane.running++;
    this.running++;
    const rerun = await run(entry.task);
    lane.running--;
    this.running--;

    const { next } = entry;
    entry.next = undefined;
    if (rerun && !this.draining) this.delay(entry, merge(rerun.task, next ?? rerun.task), rerun.delayMs);
    else if (next) this.line(entry, next);
    else this.remove(entry);

    this.turns.add(lane);
    this.dispatch();
    for (const wake of this.watchers.splice(0)) wake();
  }

  private async until(condition: () => boolean): Promise<void> {
    while (!condition()) await new Promise<void>((resolve) => this.watchers.push(resolve));
  }
}
