import type { Goal } from '../../../catalogue/types.js';
import type { Build } from '../builds.js';
import type { Change } from '../change.js';
import type { Machine } from '../machine.js';
import type { Requirement } from '../requirement.js';

export interface Request {
  goal: Goal;
  /** Those of the goal's packages that are the framework's. */
  named: Requirement[];
  build: Build;
  /** The range to ask for where the installer can be left to choose the release. Otherwise the release is pinned. */
  open?: string;
  machine: Machine;
}

/** How one framework's packages are named and kept in step. Which builds exist is in its tables. */
export interface Framework {
  name: string;
  title: string;
  packages: readonly string[];
  /** `done` if the reporter has this already; undefined if their installer can't give it. */
  changeFor(request: Request): Change | 'done' | undefined;
}
