import type { Survey } from '../survey.js';
import { VERSION } from '../syntax.js';

/** vLLM's script aligns its colons. */
const COLON = String.raw` {0,30}:\s{1,9}`;
const FIELD = new RegExp(
  String.raw`(PyTorch|Python|Libc|CUDA runtime|Nvidia driver|HIP runtime|vLLM|ROCM) [vV]ersion${COLON}(?:glibc-)?(${VERSION})`,
  'g',
);
const BUILT_WITH = new RegExp(
  String.raw`(CUDA|ROCM) used to build PyTorch${COLON}(?:(\d\d?\.\d)[\w.-]{0,30}|None)`,
  'g',
);
const ROCM_BUILD = new RegExp(String.raw`ROCM used to build PyTorch${COLON}\d`);
const PRINTED_CUDA = /torch\.version\.cuda\)?(?:\n| ?[:=] )'?(\d\d?\.\d)/g;
const SIGNATURE = /used to build PyTorch|Is debug build|Is CUDA available|Python platform/;

const NAMES = new Map(
  Object.entries({
    PyTorch: ['torch'],
    Python: ['python'],
    Libc: ['glibc'],
    // The script gets this one by running `nvcc --version`.
    'CUDA runtime': ['nvcc', 'cuda'],
    'Nvidia driver': ['nvidia-driver'],
    'HIP runtime': ['rocm'],
    ROCM: ['rocm'],
    vLLM: ['vllm'],
  }),
);

/** PyTorch's and vLLM's `collect_env`. Its package lists are read with the other lists. */
export function readCollectEnv(survey: Survey): void {
  for (const match of survey.all.matches(PRINTED_CUDA)) takeBuild(survey, match, 'cuda', match[1] ?? '');
  if (!survey.all.mayMatch(SIGNATURE) || !SIGNATURE.test(survey.all.text)) return;
  for (const match of survey.all.matches(FIELD)) {
    for (const name of NAMES.get(match[1] ?? '') ?? []) survey.take(match, { name, written: match[2] ?? '' });
  }
  const isRocmBuild = ROCM_BUILD.test(survey.all.text);
  for (const match of survey.all.matches(BUILT_WITH)) {
    const [, platform = '', written] = match;
    if (written) takeBuild(survey, match, platform.toLowerCase(), written);
    else if (!isRocmBuild) survey.addTrait(survey.all.lineAt(match.index), 'torch.build', 'cpu', 'tool');
  }
}

function takeBuild(survey: Survey, match: RegExpExecArray, platform: string, written: string): void {
  const line = survey.all.lineAt(match.index);
  survey.take(match, { name: platform, written, role: 'built-against' });
  survey.addTrait(line, 'torch.build', platform, 'tool');
  if (platform === 'cuda') survey.addTrait(line, 'torch.cuda', written, 'tool');
}
