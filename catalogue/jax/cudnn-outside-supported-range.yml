id: jax/cudnn-outside-supported-range
cause: cudnn-mismatch
title: cuDNN {installed-cudnn} doesn't fit JAX {jax-gpu-release}
let:
  installed-cudnn:
    - { when: { jax-cuda-major: "13" }, text: "{nvidia-cudnn-cu13}" }
    - { when: { jax-cuda-major: "11" }, text: "{nvidia-cudnn-cu11}" }
    - "{nvidia-cudnn-cu12}"
    - "{nvidia-cudnn-cu11}"
    - "{cudnn}"
  oldest:
    - "{jaxlib.cudnn}"
    - "{jax-min-cudnn}"
when:
  any:
    - { installed-cudnn: "<{oldest}" }
    - { installed-cudnn: ">={jax-next-cudnn}" }
unless: [{ installer: [conda, pixi] }, { jaxlib.build: cpu }]
symptoms: [{ signal: xla-cudnn-failed }, Unable to load cuDNN, "Found cuDNN version 0,", Failed to determine best cudnn convolution algorithm]
explains: [jax/cuda-library-not-loaded, jax/convolution-autotuning-failed]
yields-to: [jax/library-starved-of-memory, jax/cudnn-runtime-differs-from-build, jax/cudnn-too-old]
explanation:
  - when: { installed-cudnn: ">={jax-next-cudnn}" }
    text: This JAX can load only a cuDNN before {jax-next-cudnn}. Some releases set no upper limit, so pip now picks one that is too new.
  - This JAX needs cuDNN {oldest} or later, and before {jax-next-cudnn}.
workarounds:
  - text: Install a cuDNN that fits.
    install: "nvidia-cudnn-cu{xla-compiler-major}>={oldest},<{jax-next-cudnn}"
    unless: [{ os: windows }, { jax-cuda-major: "13" }]
  - text: Install a cuDNN that fits.
    install: "nvidia-cudnn-cu13>={oldest},<{jax-next-cudnn}"
    when: { jax-cuda-major: "13" }
  - text: If another cuDNN is on the library path, take it off. On a cluster, also unload its module.
    run: unset LD_LIBRARY_PATH
    unless: [{ os: windows }, { jax.extra: [cuda11-local, cuda12-local, cuda13-local] }]
sources:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
  - https://github.com/jax-ml/jax/issues/23162
examples:
  match:
    - body: |
        XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
        jaxlib             0.4.23+cuda12.cudnn89
        nvidia-cudnn-cu12  9.1.0.70
      says: ['"nvidia-cudnn-cu12>=8.9,<9"']
  near-miss:
    - |
      XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
      jaxlib             0.4.30
      nvidia-cudnn-cu12  9.1.0.70
    - |
      $ conda install -c conda-forge jax
      XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
      jaxlib             0.4.23
      nvidia-cudnn-cu12  9.1.0.70
    - |
      XlaRuntimeError: FAILED_PRECONDITION: DNN library initialization failed.
      jaxlib             0.4.23+cpu
      nvidia-cudnn-cu12  9.1.0.70
