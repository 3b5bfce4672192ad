id: jax/cudnn-too-old
cause: cudnn-mismatch
title:
  - JAX is loading cuDNN {found}, which is too old for it
  - JAX is loading a cuDNN that is too old for it
errors:
  - "Found cuDNN version {found:packed cuDNN}, but JAX was built against version {built:packed cuDNN}"
  # The minimum that this wording prints, such as 9100 for 9.1, is not a packed version.
  - >-
    Outdated cuDNN installation found. Version JAX was built against: {:number}
    Minimum supported: {:number} Installed version: {found:packed cuDNN}
  - "Found cuDNN version {:number}, but JAX"
  - The copy of cuDNN that is installed must be at least as new
  - Outdated cuDNN installation
unless: { mentions: ["Found cuDNN version 0,"] }
let:
  gap:
    - JAX was built against cuDNN {built}, but found {found}.
    - JAX {jax-gpu-release} needs cuDNN {jax-min-cudnn} or later, but found {found}.
    - JAX checks cuDNN at start-up, and the copy that it found is older than it accepts.
explanation:
  - when: { installer: [conda, pixi] }
    text: "{gap} The conda build is kept by conda-forge, and came with an older cuDNN than JAX accepts."
  - when: { uses-torch: true }
    text: "{gap} A process can load only one cuDNN, and PyTorch brings its own."
  - "{gap} Usually the older copy is a system cuDNN on the library path, or the one that PyTorch brings."
workarounds:
  - text: Start JAX before importing PyTorch, by calling `jax.devices()` first.
    when: { uses-torch: true }
  - text: Use a JAX that accepts the cuDNN of PyTorch {torch}.
    install: { packages: "jax=={jax-beside-torch[torch].jax}", for: cuda, cuda: "12" }
    unless: [{ max-cuda: "<12" }, { torch.cuda: "<12" }, { installer: [conda, pixi] }]
  - text: Take other copies off the library path. On a cluster, also unload the cuDNN module.
    run: unset LD_LIBRARY_PATH
    unless: [{ installer: [conda, pixi] }, { jax.extra: [cuda11-local, cuda12-local, cuda13-local] }, { os: windows }]
  - text: Install JAX with the cuDNN that it asks for.
    install: { packages: jax, for: cuda }
    unless: { installer: [conda, pixi] }
  - text: Update `jaxlib` and `cudnn` together.
    run: conda install -c conda-forge "jaxlib=*=*cuda*" "cudnn>={built:2}"
    when: { installer: [conda, pixi], wheel-platform: [linux-x86_64, linux-arm64] }
    unless: { python: "<3.10", compute-capability: ">=10" }
  - text: Or use JAX's own pip wheels, which bring their cuDNN.
    install: { packages: jax, for: cuda, new-environment: true }
    when: { installer: conda }
  - text: Update `jaxlib` and `cudnn` together from conda-forge.
    when: { installer: pixi, built: unknown }
sources:
  - https://github.com/jax-ml/jax/blob/main/jax_plugins/cuda/__init__.py
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md
examples:
  match:
    - body: "CUDA backend failed to initialize: Found cuDNN version 8700, but JAX was built against version 8906, which is newer."
      says: ["8.7.0", "8.9.6"]
    - body: |
        Outdated cuDNN installation found.
        Version JAX was built against: 90100
        Minimum supported: 9100
        Installed version: 8902
      says: ["8.9.2"]
  near-miss:
    - "CUDA backend failed to initialize: Found cuDNN version 0, but JAX was built against version 8600, which is newer."
