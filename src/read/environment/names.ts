/** The names under which the readers of tools' formats report the machine's own versions. Any entry may use them. */
export const MACHINE_VERSIONS: readonly string[] = [
  'python',
  'nvidia-driver',
  'driver-cuda',
  'nvcc',
  'cuda',
  'cudnn',
  'rocm',
  'glibc',
];

/** The machine's traits. */
export const TRAIT_NAMES: readonly string[] = [
  'os',
  'arch',
  'installer',
  'wsl',
  'container',
  'colab',
  'cluster',
  'conda-env',
  'no-root',
  'gpu',
  'gpu-vendor',
  'gpu-capability',
  'gpu-memory',
  'gpu-memory-free',
];

/** What a package's own traits are called: `torch.build`, for example. */
export const PACKAGE_TRAITS: readonly string[] = ['build', 'cuda', 'cudnn', 'extra'];

/** For each trait that has only a few values, those values. `.build` stands for any package's. */
export const TRAIT_VALUES: Readonly<Record<string, readonly string[]>> = {
  os: ['linux', 'windows', 'macos'],
  arch: ['x86_64', 'arm64'],
  installer: ['pip', 'conda', 'uv', 'poetry', 'pixi'],
  'gpu-vendor': ['nvidia', 'amd', 'apple', 'intel', 'none'],
  '.build': ['cpu', 'cuda', 'rocm'],
  wsl: ['true'],
  container: ['true'],
  colab: ['true'],
  cluster: ['true'],
  'conda-env': ['true'],
  'no-root': ['true'],
};

/** A package's name as PEP 503 compares it: `Jax_CUDA12.plugin` is `jax-cuda12-plugin`. */
export function normaliseName(name: string): string {
  const lower = name.toLowerCase();
  return /[_.\s]|--/.test(lower) ? lower.trim().replace(/[-_.\s]+/g, '-') : lower;
}

const VARIANT = /-(?:gpu|cpu|macos|intel)$/;

/** `tensorflow-gpu` is a build of `tensorflow`, and has its version. */
export function baseName(name: string): string {
  return name.replace(VARIANT, '');
}
