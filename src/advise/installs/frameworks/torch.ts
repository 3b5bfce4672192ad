// PyTorch has an index for each device, and two companions that must come from the same one.

import { satisfies } from '../../../read/environment/compare.js';
import type { Change } from '../change.js';
import { isProject } from '../machine.js';
import { seriesOf } from '../releases.js';
import { admits, parseRequirement, type Requirement, requirement } from '../requirement.js';
import type { Framework, Request } from './framework.js';

const INDEXES = 'https://download.pytorch.org/whl';
const COMPANIONS = ['torchvision', 'torchaudio'];

export const torch: Framework = { name: 'torch', title: 'PyTorch', packages: ['torch', ...COMPANIONS], changeFor };

function changeFor(request: Request): Change | 'done' | undefined {
  const { goal, build, open, machine } = request;
  const names = namesToInstall(request);
  const hasTorch = names.includes('torch');
  const isOwnBuild = build.kept && isInstalledBuild(request);
  if (hasTorch && isOwnBuild && open === undefined && !goal.reinstall && areInStep(request)) return 'done';
  // The tables have only one ROCm for each release, which may not be the installed one.
  if (!hasTorch && (!isOwnBuild || build.wheel.device === 'rocm')) return undefined;

  const elsewhere = parseRequirement(build.wheel['from-pypi'] ?? '');
  const fromIndex = names.filter((name) => name !== elsewhere?.name);
  const afterwards = elsewhere && names.includes(elsewhere.name) ? [elsewhere] : [];
  if (fromIndex.length === 0) {
    return afterwards.every((wanted) => admits(wanted, machine.value(wanted.name) ?? ''))
      ? 'done'
      : { add: afterwards, alone: true };
  }

  const add = fromIndex.map((name) => requirement(name, rangeOf(name, request)));
  const { index } = build.wheel;
  const change: Change = {
    add,
    afterwards,
    reinstall: add
      .filter((wanted) => goal.reinstall === true || mayStay(wanted, hasTorch, request))
      .map(({ name }) => name),
    upgrade: open !== undefined,
    alone: !hasTorch,
    source: index ? { name: `pytorch-${index}`, url: `${INDEXES}/${index}`, packages: fromIndex } : undefined,
  };
  return machine.installer === 'pixi' && index ? fromCondaForge(change, request) : change;
}

/** A companion that the post doesn't show may be there all the same, and would break. A project knows its own. */
function namesToInstall({ named, build, machine }: Request): string[] {
  if (!named.some(({ name }) => name === 'torch')) return named.map(({ name }) => name);
  const leavesAudio = isProject(machine.installer) || (build.kept && 'from-pypi' in build.wheel);
  const hasAudio = machine.value('uses-torchaudio') !== undefined;
  return ['torch', 'torchvision', ...(hasAudio || !leavesAudio ? ['torchaudio'] : [])];
}

function rangeOf(name: string, { build, open, machine }: Request): string {
  if (open !== undefined) return name === 'torch' ? open : '';
  const { index, device } = build.wheel;
  const release = name === 'torch' ? build.release : build.about[name];
  // The companions' wheels for ARM have no suffix.
  const hasSuffix = index && device !== 'cpu' && (name === 'torch' || machine.platform !== 'linux-arm64');
  return release ? `==${release}${hasSuffix ? `+${index}` : ''}` : '';
}

/** Whether an installer may take the wrong files for the right ones, because their version fits. */
function mayStay({ name, range }: Requirement, hasTorch: boolean, request: Request): boolean {
  const { build, machine } = request;
  const installed = machine.value(name);
  if (installed !== undefined && !admits({ range }, installed)) return false;
  // Without a suffix, any build of the release fits.
  return !hasTorch || (build.kept && 'index' in build.wheel && !range.includes('+') && !isInstalledBuild(request));
}

function isInstalledBuild({ build: { wheel }, machine }: Request): boolean {
  if (wheel.device === undefined) return true;
  return wheel.cuda ? machine.value('torch-cuda') === wheel.cuda : machine.value('torch.build') === wheel.device;
}

/** A companion that the goal names is at fault unless the post shows otherwise. */
function areInStep({ named, build, machine }: Request): boolean {
  return COMPANIONS.every((name) => {
    const [installed, wanted] = [machine.value(name), build.about[name]];
    if (installed === undefined) return !named.some((companion) => companion.name === name);
    return wanted === undefined || satisfies(installed, seriesOf(wanted)) !== false;
  });
}

/** pixi's command can't name an index. conda-forge has CUDA builds, though not of every release. */
function fromCondaForge(change: Change, { goal, named, build, machine }: Request): Change | undefined {
  const { device, cuda } = build.wheel;
  if (device === 'rocm' || device === 'xpu' || (cuda && satisfies(cuda, '<12'))) return undefined;
  const installed = machine.value('torch');
  const towards = installed && satisfies(installed, `>${build.release}`) ? '<=' : '>=';
  const range =
    named.find(({ name }) => name === 'torch')?.range || (build.kept || !installed ? '' : towards + build.release);
  const specs = change.add.map(({ name }) =>
    name === 'torch' ? `${cuda ? 'pytorch-gpu' : 'pytorch'}${goal.release === 'newest' ? '' : range}` : name,
  );
  return { ...change, conda: { specs, channel: 'conda-forge', cuda } };
}
