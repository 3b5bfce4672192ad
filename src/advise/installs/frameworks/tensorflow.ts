// TensorFlow's table has a row for each series, and one extra brings the CUDA libraries.

import type { Change } from '../change.js';
import { requirement } from '../requirement.js';
import type { Framework, Request } from './framework.js';

export const tensorflow: Framework = { name: 'tensorflow', title: 'TensorFlow', packages: ['tensorflow'], changeFor };

function changeFor({ goal, build, open, machine }: Request): Change | 'done' {
  const { extra, pin } = build.wheel;
  const hasExtra = extra === undefined || machine.hasExtra('tensorflow', extra);
  if (build.kept && hasExtra && open === undefined && !pin && !goal.reinstall && !goal.replaces) return 'done';
  // Without a range, an installer keeps the release that is there.
  const series = 'python-min' in build.about ? `==${build.release}.*` : '';
  return {
    add: [requirement('tensorflow', open ?? pin ?? series, extra)],
    reinstall: goal.reinstall ? ['tensorflow'] : [],
    upgrade: open !== undefined,
  };
}
