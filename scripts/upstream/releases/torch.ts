import { compareVersions, satisfies } from '../../../src/read/environment/compare.js';
import type { Checkout } from '../checkout.js';
import { needed, type Rows, type Source } from './source.js';

const MATRIX = 'tools/scripts/generate_binary_build_matrix.py';
const TABLE = { table: 'torch-release', file: 'torch-release.yml' };

export const TORCH_BUILDS: Source = { repository: 'pytorch/test-infra', ...TABLE, read: readBuilds };
export const TORCH_COMPANIONS: Source = { repository: 'pytorch/pytorch.github.io', ...TABLE, read: readCompanions };

/** A series is built from its branch's "test" channel. The main branch says how far the releases have come. */
function readBuilds(checkout: Checkout): Rows {
  const stable = needed(/^CURRENT_STABLE_VERSION = "(.+)"/m, checkout.read('HEAD', MATRIX), MATRIX);
  const rows: Rows = {};
  for (const [series, branch] of checkout.refs(/^refs\/(?:heads|remotes\/origin)\/release\/(\d+\.\d+)$/)) {
    if (compareVersions(series, stable) > 0) continue;
    const matrix = checkout.read(branch, MATRIX);
    const lastPatch = Number(needed(/^CURRENT_CANDIDATE_VERSION = "\d+\.\d+\.(\d+)"/m, matrix, branch));
    const releases = Array.from({ length: lastPatch + 1 }, (_, patch) => `${series}.${patch}`);
    for (const release of releases) if (compareVersions(release, stable) <= 0) rows[release] = rowOf(matrix, branch);
  }
  return rows;
}

function rowOf(matrix: string, branch: string): Rows[string] {
  const versionsIn = (list = ''): string[] => list.match(/(?<=")\d+\.\d+(?=")/g) ?? [];
  const tested = (name: string): string[] =>
    versionsIn(needed(new RegExp(String.raw`^${name} = \{[^}]*"test": \[([^\]]+)`, 'm'), matrix, branch));

  const previews = versionsIn(/^TORCH_ONLY_PYTHON_ARCHES = (.*)/m.exec(matrix)?.[1]);
  const pythons = tested('PYTHON_ARCHES_DICT').filter((python) => !previews.includes(python));
  const cudas = tested('CUDA_ARCHES_DICT');
  const indexes = (range: string): string[] =>
    cudas.filter((cuda) => satisfies(cuda, range)).map((cuda) => `cu${cuda.replace('.', '')}`);
  const cells = {
    'python-min': pythons[0],
    'python-max': pythons.at(-1),
    'python-preview': tested('PYTHON_ARCHES_DICT').findLast((python) => previews.includes(python)),
    cuda11: indexes('11').at(-1),
    cuda12: indexes('>=12 <12.7').at(-1),
    blackwell: indexes('>=12.8')[0],
    cuda13: indexes('13')[0],
    builds: indexes('>=11').join(', '),
  };
  return Object.fromEntries(Object.entries(cells).flatMap(([column, cell]) => (cell ? [[column, cell]] : [])));
}

/** The install page's commands for torch 1 contradict each other, so they are not read. */
function readCompanions(checkout: Checkout): Rows {
  const page = checkout.read('HEAD', '_get_started/previous-versions.md');
  const commands = page.matchAll(/install torch==([\d.]+) torchvision==([\d.]+)(?: torchaudio==([\d.]+))?/g);
  const rows: Rows = {};
  for (const [, torch = '', torchvision = '', torchaudio] of commands) {
    if (satisfies(torch, '>=2')) rows[torch] ??= { torchvision, ...(torchaudio && { torchaudio }) };
  }
  return rows;
}
