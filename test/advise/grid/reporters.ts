// The reporters of the grid, and the post in which each describes their machine.

const nvidia = (name, capability, driver, cuda) => ({ gpu: { name, capability, driver, cuda } });
const LINUX = { os: 'linux', arch: 'x86_64' };
const ARM = { os: 'linux', arch: 'arm64' };
const WINDOWS = { os: 'windows', arch: 'x86_64' };

const MACHINES = [
  { ...LINUX, ...nvidia('GeForce RTX 4090', '8.9', '580.95.05', '13.0') },
  { ...LINUX, ...nvidia('GeForce RTX 5090', '12.0', '570.124.06', '12.8') },
  { ...LINUX, ...nvidia('GeForce GTX 1080', '6.1', '580.95.05', '13.0') },
  { ...LINUX, ...nvidia('A100-SXM4-40GB', '8.0', '470.82.01', '11.4') },
  { ...LINUX, ...nvidia('Tesla T4', '7.5', '550.54.15', '12.4'), colab: true },
  LINUX,
  { ...ARM, ...nvidia('GH200 480GB', '9.0', '570.124.06', '12.8') },
  { ...ARM, ...nvidia('GB10', '12.1', '580.95.05', '13.0') },
  { ...ARM, ...nvidia('Jetson AGX Orin', '8.7', '540.4.0', '12.6'), jetson: true },
  { ...WINDOWS, ...nvidia('GeForce RTX 5070', '12.0', '581.29', '13.0') },
  { ...WINDOWS, ...nvidia('GeForce GTX 1060', '6.1', '560.94', '12.6') },
  { os: 'macos', arch: 'arm64' },
  { os: 'macos', arch: 'x86_64' },
];

const INSTALLERS = {
  pip: 'I installed it with pip.',
  'uv-pip': 'I installed it with uv.',
  uv: 'I start it with `uv run app.py`.',
  poetry: 'I start it with `poetry run app`.',
  conda: 'I installed it with conda.',
  pixi: 'I start it with `pixi run app`.',
};

const ERAS = [
  {
    python: '3.8',
    numpy: '1.24.4',
    torch: ['1.13.1', 'cu117', '0.14.1', '0.13.1'],
    jax: '0.4.13',
    tensorflow: '2.13.0',
  },
  {
    python: '3.10',
    numpy: '1.26.4',
    torch: ['2.4.1', 'cu121', '0.19.1', '2.4.1'],
    jax: '0.4.30',
    tensorflow: '2.16.1',
  },
  { python: '3.12', numpy: '2.2.0', torch: ['2.7.1', 'cu126', '0.22.1', '2.7.1'], jax: '0.6.2', tensorflow: '2.19.0' },
  {
    python: '3.13',
    numpy: '2.3.0',
    torch: ['2.15.0', 'cu132', '0.29.2', '2.11.1'],
    jax: '0.10.2',
    tensorflow: '2.21.0',
  },
  {
    python: '3.14',
    numpy: '2.5.0',
    torch: ['2.99.0', 'cu134', '0.99.0', '2.11.1'],
    jax: '0.99.0',
    tensorflow: '2.99.0',
  },
];

/** `accelerated` says whether the framework's build is for CUDA; `listed`, whether the post shows the packages. */
export const REPORTERS = MACHINES.flatMap((machine) =>
  Object.keys(INSTALLERS)
    .filter((installer) => !machine.colab || installer === 'pip')
    .flatMap((installer) =>
      ERAS.flatMap((era) =>
        [
          { accelerated: false, listed: true },
          { accelerated: false, listed: false },
          ...(machine.gpu ? [{ accelerated: true, listed: true }] : []),
        ].map((build) => ({ ...machine, installer, era, ...build })),
      ),
    ),
);

/** What the reporter has of one framework, by package. */
export function environmentOf({ era, accelerated, listed, os }, framework) {
  const [torch, cuda, torchvision, torchaudio] = era.torch;
  const suffix = os === 'macos' ? '' : accelerated ? `+${cuda}` : '+cpu';
  const plugin =
    accelerated && os === 'linux' && era.python !== '3.8' && `jax-cuda${era.python < '3.13' ? 12 : 13}-plugin`;
  const packages = {
    torch: { torch: torch + suffix, torchvision: torchvision + suffix, torchaudio },
    jax: { jax: era.jax, jaxlib: era.jax, ...(plugin && { [plugin]: era.jax }) },
    tensorflow: { tensorflow: era.tensorflow },
  };
  return { python: era.python, packages: listed ? { numpy: era.numpy, ...packages[framework] } : {} };
}

export function postOf({ os, arch, gpu, colab, installer }, { python, packages }) {
  const system = { linux: 'Linux', windows: 'Windows', macos: 'Darwin' }[os];
  return [
    `${INSTALLERS[installer]}${colab ? ' This is on Colab.' : ''}`,
    '```',
    `Python ${python}.1`,
    `platform: uname_result(system='${system}', machine='${arch}')`,
    ...(gpu
      ? [
          `| NVIDIA-SMI ${gpu.driver}   Driver Version: ${gpu.driver}   CUDA Version: ${gpu.cuda}     |`,
          `|   0  NVIDIA ${gpu.name}   Off | 00000000:01:00.0 Off |`,
        ]
      : []),
    ...Object.entries(packages).map(([name, version]) => `${name.padEnd(24)} ${String(version)}`),
    '```',
  ].join('\n');
}

export function nameOf({ os, arch, gpu, installer, era, accelerated, listed }) {
  const packages = listed ? (accelerated ? 'CUDA build' : 'CPU build') : 'no versions';
  return [os, arch, gpu?.name ?? 'no GPU', installer, `Python ${era.python}`, packages].join(', ');
}
