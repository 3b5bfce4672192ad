import type { Survey } from '../survey.js';

const CUDA = /(?<![a-z])cu(?:da)?[_-]?(\d{1,2}\.\d|\d{2,3})|cuda|gpu/;
const CUDNN = /cudnn(\d\.\d{1,2}|\d{1,3})/;

/** What an installed package's local suffix or build string says: `cu121`, `cuda12.cudnn89`, `py3.7_cpu_0`. */
export function readBuilds(survey: Survey): void {
  for (const fact of survey.versions) {
    if (fact.role !== 'installed' || fact.build === undefined) continue;
    for (const [key, value] of Object.entries(describe(fact.build.toLowerCase()))) {
      if (value !== undefined) survey.addTrait(fact, `${fact.name}.${key}`, value, fact.source);
    }
  }
}

function describe(build: string): Record<string, string | undefined> {
  if (build.includes('rocm')) return { build: 'rocm' };
  if (build.includes('cpu')) return { build: 'cpu' };
  const cuda = CUDA.exec(build);
  if (!cuda) return {};
  const cudnn = CUDNN.exec(build)?.[1];
  return { build: 'cuda', cuda: cuda[1] && dottedCuda(cuda[1]), cudnn: cudnn && dottedCudnn(cudnn) };
}

/** 121 is 12.1 and 92 is 9.2, but 12 is 12. */
function dottedCuda(digits: string): string {
  return /^1\d$|\./.test(digits) ? digits : `${digits.slice(0, -1)}.${digits.slice(-1)}`;
}

/** 89 is 8.9, and 805 is 8.0.5. */
function dottedCudnn(digits: string): string {
  return digits.includes('.') ? digits : digits.split('').join('.');
}
