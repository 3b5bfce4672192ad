// Does to a reporter's packages what a step's commands would do. It reads the commands as text, and judges them by the
// release tables and by facts that are written out here, so that it doesn't share the planner's mistakes.

import { compareVersions, satisfies } from '../../../src/read/environment/compare.js';
import { rowFor } from '../../../src/rules/tables.js';
import { catalogue } from '../support/advice.js';

const { tables } = catalogue.data;
const INSTALL = /\b(?:pip install|uv add|poetry add|pixi add|conda (?:install|update)) (.*)/;
const REMOVE = /\b(?:pip uninstall|(?:uv|poetry|pixi) remove) (.*)/;
const NEW_PYTHON = /(?:--python |python=|python pin |env use )(3\.\d+)/;
const NEW_ENVIRONMENT = /\bvenv |conda create /;
const WITH_VALUE = /(?:--(?:extra-)?index(?:-url)?|--source|--python|--[\w-]+-package|-[cfn]) \S+/g;
const REQUIREMENT = /^([\w.-]+)(?:\[(.+)\])? ?([^+ ]*)(?:\+(\S+))?/;

/** The compute capabilities of torch's x86 builds, and the releases that have a CUDA build for ARM. */
const TORCH_GPUS = {
  cu102: '<8',
  cu128: '>=7 <12.1',
  cu129: '>=7 <12.1',
  cu130: '>=7.5',
  cu132: '>=7.5',
  cu134: '>=7.5',
};
const TORCH_ON_ARM = { cu126: '2.6 || >=2.9', cu128: '2.7 || >=2.9', cu129: '2.8', cu130: '>=2.9', cu132: '>=2.12' };
const AFTER_INTEL_MACS = { torch: '>=2.3', jax: '>=0.5', jaxlib: '>=0.5', tensorflow: '>=2.17' };

export function simulate(run, before, reporter) {
  const packages = NEW_ENVIRONMENT.test(run) ? {} : { ...before.packages };
  const after = { python: NEW_PYTHON.exec(run)?.[1] ?? before.python, packages };
  const faults = [];
  for (const line of run.split('\n').filter((text) => !text.includes('--dry-run'))) {
    for (const name of argumentsOf(REMOVE.exec(line)?.[1])) delete packages[name];
    const upgrades =
      /--upgrade|--update-specs|conda update|@latest/.test(line) || /pixi upgrade|poetry update/.test(run);
    for (const text of argumentsOf(INSTALL.exec(line)?.[1])) {
      const [, written, extra, range, tag] = REQUIREMENT.exec(
        text
          .replace('@latest', '')
          .replace('=*=', ' ')
          .replace(/ ?\*cuda\*/, ''),
      );
      const name = written.replaceAll('_', '-').replace(/^pytorch(?:-gpu)?$/, 'torch');
      if (/^pixi add --pypi .*jax\[/.test(line))
        for (const plugin of ['jax-cuda12-plugin', 'jax-cuda13-plugin']) delete packages[plugin];
      const isFromConda = /conda (?:install|update)|pixi add (?!--pypi)/.test(line);
      if (name !== 'python')
        faults.push(
          ...install(
            { name, extra, range, tag, upgrades, isFromConda, line, run, had: before.packages[name] },
            after,
            reporter,
          ),
        );
    }
  }
  return { after, faults, installs: INSTALL.test(run) && !run.includes('--dry-run') };
}

function argumentsOf(text = '') {
  const words = text.replace(WITH_VALUE, '').match(/"[^"]*"|\S+/g) ?? [];
  return words.filter((word) => !word.startsWith('-')).map((word) => word.replaceAll('"', ''));
}

function install(wanted, { python, packages }, reporter) {
  const { name, range, tag, extra, upgrades, isFromConda, run } = wanted;
  const [installed, installedTag] = packages[name]?.split('+') ?? [];
  // The post doesn't show it, but the reporter has it.
  if (name === 'torch' && !installed && range === '' && !upgrades && /triton/.test(run)) return [];
  const fits = (version) => range === '' || satisfies(version, range) !== false;
  const table = Object.values(tables).find(({ releasesOf }) => releasesOf.includes(name));
  const known = Object.keys(table?.rows ?? {}).sort(compareVersions);
  const runs = (release) => {
    const row = table.rows[release];
    const isForIntelMac =
      reporter.os !== 'macos' || reporter.arch !== 'x86_64' || !satisfies(release, AFTER_INTEL_MACS[name] ?? '>=999');
    return (
      isForIntelMac &&
      !row.yanked &&
      satisfies(python, `>=${row['python-min']} <=${row['python-preview'] ?? row['python-max']}`)
    );
  };
  const exact = /^==([\d.]*\d)(?:\.post\d)?$/.exec(range)?.[1];
  const isBeyond = (version) => version && known.length > 0 && compareVersions(version, `${known.at(-1)}.99`) > 0;
  const isOpen = satisfies('9999', range || '>=0') && compareVersions(python, '3.12') >= 0;
  const newest = table
    ? (known.filter(fits).findLast(runs) ?? (isOpen ? known.at(-1) : undefined))
    : (exact ?? /[\d.]*\d/.exec(range.replace(/<[\d.]+/, ''))?.[0] ?? '0.1');
  const stays = installed && fits(installed) && (!upgrades || isBeyond(installed));
  // The reporter's own release shows how far the index goes.
  const current = isOpen && isBeyond(wanted.had?.split('+')[0]) ? wanted.had.split('+')[0] : undefined;
  const version = stays ? installed : current ? current : isBeyond(exact) || (exact && newest) ? exact : newest;
  if (!version) return [`no ${name}${range} for Python ${python}`];

  const isCpuTorch =
    name === 'torch' &&
    !/-cu\d|\/cu\d|pytorch-gpu/.test(run) &&
    (isFromConda ||
      run.includes('cpu') ||
      (reporter.os === 'linux' ? reporter.arch === 'arm64' && satisfies(version, '<2.11') : reporter.os === 'windows'));
  const suffix = tag ?? (stays && !/pytorch-gpu/.test(run) ? installedTag : isCpuTorch ? 'cpu' : undefined);
  // A version that the grid can't know is only marked as changed.
  packages[name] =
    table || exact || (stays && !(isFromConda && range === '' && name.startsWith('torch')))
      ? version + (suffix ? `+${suffix}` : '')
      : undefined;
  if (name === 'jax') followJax(version, extra, packages, isFromConda && run.includes('*cuda*'));
  if (isFromConda)
    return /\*cuda\*|pytorch-gpu/.test(run) && (reporter.os === 'macos' || reporter.jetson)
      ? ['no CUDA build on conda-forge']
      : [];
  return (
    { torch: torchFaults, jax: jaxFaults, tensorflow: tensorflowFaults }
      [name]?.(version, wanted, reporter)
      .filter(Boolean) ?? []
  );
}

function followJax(version, extra, packages, isCondaCuda) {
  const jaxlib = rowFor(tables['jax-release'], version)?.jaxlib ?? version;
  packages.jaxlib = jaxlib;
  const plugin = /^cuda1\d$/.test(extra)
    ? `jax-${extra}-plugin`
    : Object.keys(packages).find((name) => isCondaCuda && name.endsWith('-plugin'));
  if (plugin) packages[plugin] = jaxlib;
  if (isCondaCuda) packages['cuda-version'] = undefined;
}

function torchFaults(version, { tag, line }, { os, arch, gpu, jetson }) {
  const isCuda = tag?.startsWith('cu');
  const build = `torch ${version}+${tag}`;
  return [
    os === 'macos' && (tag || line.includes('index-url')) && 'an index for macOS',
    jetson && "NVIDIA's torch is replaced on a Jetson",
    tag && !line.includes(tag.replace(/^/, '-')) && !line.includes(`/whl/${tag}`) && `${build} without its index`,
    isCuda && !rowFor(tables['torch-release'], version)?.builds?.includes(tag) && `no ${build}`,
    isCuda && arch === 'arm64' && !satisfies(version, TORCH_ON_ARM[tag] ?? '0') && `no ${build} for ARM`,
    isCuda && gpu && !satisfies(gpu.capability, TORCH_GPUS[tag] ?? '<10') && `${build} has no code for ${gpu.name}`,
    isCuda && gpu && tag.slice(2, 4) > gpu.cuda.slice(0, 2) && `${build} is too new for the driver`,
    tag?.startsWith('rocm') && (os !== 'linux' || arch !== 'x86_64') && `no ${build} here`,
  ];
}

function jaxFaults(version, { extra = '', line }, { os, gpu, jetson }) {
  const cuda = /^cuda(\d*)/.exec(extra)?.[1]?.replace(/^$/, '11');
  const build = `jax[${extra}] ${version}`;
  return [
    os === 'windows' && satisfies(version, '<0.4.13') && `no jaxlib ${version} for Windows`,
    extra && (os !== 'linux' || jetson) && `no ${build} here`,
    cuda && satisfies(version, '<0.12') && !rowFor(tables[`jax-cuda${cuda}`], version) && `no ${build}`,
    cuda &&
      satisfies(version, '<0.4.26') &&
      !line.includes('jax_cuda_releases') &&
      `${build} without its page of wheels`,
    cuda && gpu && cuda > gpu.cuda.slice(0, 2) && `${build} is too new for the driver`,
    cuda &&
      gpu &&
      satisfies(gpu.capability, '>=10') &&
      satisfies(version, '<0.6') &&
      `${build} has no code for ${gpu.name}`,
    cuda === '13' && gpu && satisfies(gpu.capability, '<7.5') && `${build} has no code for ${gpu.name}`,
  ];
}

function tensorflowFaults(version, { extra }, { os, arch, gpu }) {
  return [
    extra &&
      (os !== 'linux' || arch !== 'x86_64' || satisfies(version, '<2.15')) &&
      `no tensorflow[${extra}] ${version} here`,
    extra && gpu?.cuda < '12' && `tensorflow[${extra}] is too new for the driver`,
  ];
}
