// JAX's extras bring jaxlib, the device's plugin and its libraries, all of one release.

import { compareVersions } from '../../../read/environment/compare.js';
import type { Change } from '../change.js';
import { requirement } from '../requirement.js';
import type { Framework, Request } from './framework.js';

const CUDA_MAJORS = ['12', '13'];

export const jax: Framework = { name: 'jax', title: 'JAX', packages: ['jax', 'jaxlib'], changeFor };

function changeFor(request: Request): Change | 'done' {
  const { goal, build, open, machine } = request;
  const { extra, links } = build.wheel;
  const orphans = orphansOf(request);
  if (build.kept && open === undefined && !goal.reinstall && orphans.length === 0 && isInStep(request)) return 'done';

  const conda = ['conda', 'pixi'].includes(machine.installer) ? fromCondaForge(request) : undefined;
  // An upgrade would break a program that pins JAX, and the extra can be added to the release that is there.
  const canStay = build.kept || (build.python === undefined && machine.value('jax-release-to-keep') === undefined);
  const isPinned = canStay && goal.release !== 'newest' && machine.value('jax-pinned-by-program') !== undefined;
  const jaxlib = requirement('jaxlib', open === undefined ? `==${jaxlibOf(request)}` : '');
  return {
    add: [requirement('jax', open ?? `==${build.release}`, extra), ...(extra && !goal.reinstall ? [] : [jaxlib])],
    orphans,
    reinstall: goal.reinstall ? ['jax', 'jaxlib'] : [],
    upgrade: (open !== undefined && !isPinned) || (conda !== undefined && goal.release === 'newest'),
    links,
    conda,
  };
}

function jaxlibOf({ build }: Request): string {
  return build.about.jaxlib ?? build.release;
}

/** No extra removes the plugin of another CUDA, and that of a later release stops an old jaxlib. */
function orphansOf({ goal, build: { wheel, kept }, open, machine }: Request): string[] {
  if (wheel.cuda === undefined && kept && open === undefined) return [];
  const inUse = wheel.cuda && machine.value('jax-cuda-major');
  const hasPlugin = (major: string): boolean => machine.value(`jax-cuda${major}-plugin`) !== undefined;
  const isOrphan = (major: string): boolean =>
    major === wheel.cuda ? 'links' in wheel && hasPlugin(major) : major === inUse || hasPlugin(major);
  return CUDA_MAJORS.filter((major) => (goal.reinstall && wheel.cuda) || isOrphan(major)).flatMap((major) => [
    `jax-cuda${major}-plugin`,
    `jax-cuda${major}-pjrt`,
    // The two cuDNN wheels share a folder.
    ...(!wheel.cuda || major === wheel.cuda || !isOrphan(major) ? [] : [`nvidia-cudnn-cu${major}`]),
  ]);
}

/** With an extra, only the command that the reporter ran shows that its libraries are there too. */
function isInStep(request: Request): boolean {
  const { build, machine } = request;
  const { extra, cuda } = build.wheel;
  const differs = (name: string): boolean =>
    compareVersions(machine.value(name) ?? jaxlibOf(request), jaxlibOf(request)) !== 0;
  if (differs('jaxlib') || differs(`jax-cuda${cuda}-plugin`)) return false;
  if (extra === undefined) return machine.value('jax') !== undefined && machine.value('jaxlib') !== undefined;
  if (machine.installer === 'conda') return machine.value('jaxlib.build') === build.wheel.device;
  return machine.hasExtra('jax', extra) && !('with' in build.wheel);
}

/** conda-forge lacks some releases, so this asks for no more than the goal does. */
function fromCondaForge({ goal, named, build, open, machine }: Request): Change['conda'] {
  const { device, cuda } = build.wheel;
  if (device !== undefined && (device !== 'cuda' || 'links' in build.wheel)) return undefined;
  const installed = machine.value('jax-release-to-keep');
  const moves = installed !== undefined && open === undefined && !build.kept;
  const towards = installed !== undefined && compareVersions(build.release, installed) < 0 ? '<=' : '>=';
  const range =
    goal.release === 'installed' ? `==${build.release}` : named[0]?.range || (moves ? towards + build.release : '');
  const jaxlibRange = range === `==${build.release}` ? `==${build.about.jaxlib ?? build.release}` : range;
  const cudaBuild = jaxlibRange ? `jaxlib ${jaxlibRange} *cuda*` : 'jaxlib=*=*cuda*';
  return { specs: [cuda ? cudaBuild : `jaxlib${jaxlibRange}`, `jax${range}`], channel: 'conda-forge', cuda };
}
