# What the planner needs to know of the installed JAX (docs/advice.md).
signals:
  jax-gpu-program: ["{:colabfold|localcolabfold|colabfold_batch|colabdesign|bindcraft|alphafold|alphafold2|alphafold3|openpi}"]

values:
  # Colab comes with the CUDA plugin, and these programs are run on a GPU.
  jax-device:
    - { when: { any: [{ os: [windows, macos] }, { gpu-vendor: apple }] }, text: cpu }
    - { when: { on-tpu: true }, text: tpu }
    - { when: { mentions: ["jax{:-|_}rocm{:word}", "xla_rocm{:word}"] }, text: rocm }
    - { when: { any: [{ jax-cuda-major: known }, { jaxlib.build: cuda }, { asks-for-cuda-jax: true }] }, text: cuda }
    - { when: { any: [{ gpu-vendor: [amd, intel, none] }, { jaxlib.build: cpu }, { jax.extra: cpu }] }, text: cpu }
    - when: { any: [{ gpu-vendor: nvidia }, { colab: true }, { jax-on-gpu: true }, { jax-gpu-program: true }] }
      text: cuda

  # The two CUDAs' libraries share some folders, so JAX follows another framework that is there.
  jax-cuda-in-use:
    - "{jax-cuda-major}"
    - { when: { mentions: [jax_cuda13_plugin] }, text: "13" }
    - { when: { mentions: [jax_cuda12_plugin] }, text: "12" }
    - { when: { torch-cuda: ">=12" }, text: "{torch-cuda:1}" }
    - { when: { any: [{ torch: "<2.11" }, { uses-tensorflow: true }] }, text: "12" }

  jax-release-to-keep: ["{jax}", "{jaxlib}"]

  # A development build is cut to its release, but a release with four parts is kept whole.
  jax-release-to-pin:
    - { when: { jax-release-to-keep: "0.9.0.1" }, text: "{jax-release-to-keep}" }
    - "{jax-release-to-keep:3}"

  # CUDA 12 runs on the most drivers and GPUs, so CUDA 13 is chosen only where it is in use or known to fit.
  jax-extra:
    - when: { any: [{ max-cuda: "<13" }, { compute-capability: "<7.5" }, { python: "<3.11" }] }
      text: cuda12
    - when: { any: [{ jax-cuda-major: "13" }, { compute-capability: "11.0" }] }
      text: cuda13
    - when: { max-cuda: ">=13", compute-capability: ">=7.5" }
      unless: [{ jax-cuda-major: known }, { jax-gpu-release: "<0.7.2" }, { torch: "<2.11" }, { uses-tensorflow: true }]
      text: cuda13
    - cuda12

  # PyPI drops old jaxlib wheels; this page keeps them.
  jax-archive: https://storage.googleapis.com/jax-releases/jax_releases.html

  jax-cuda-archive: https://storage.googleapis.com/jax-releases/jax_cuda_releases.html

  # Unknown where no current CUDA wheel can run.
  jax-gpu-upgrade:
    - unless: [{ os: [windows, macos] }, { python: "<3.10" }, { max-cuda: "<12" }, { compute-capability: "<5.2" }]
      text: pip install --upgrade "jax[{jax-extra}]"

  # Projects pin JAX, so this keeps the reporter's release where its CUDA wheels are sound. 0.4.32 was withdrawn,
  # 0.4.35 fails to import, and 0.6.1 holds cuBLAS back.
  jax-pip-install:
    - when: { max-cuda: "11" }
      unless: [{ os: [windows, macos] }, { python: "<3.9 || >=3.13" }, { compute-capability: "<5.2" }]
      text: >-
        pip install "jax[cuda11_pip]==0.4.25" "nvidia-cudnn-cu11<9" "numpy<2"
        -f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html
    - when: { jax-release-to-keep: ">=0.4.20 <0.4.29" }
      unless: [{ os: [windows, macos] }, { max-cuda: "<12" }, { compute-capability: "<5.2 || >=10" }]
      text: >-
        pip install "jax[cuda12_pip]=={jax-release-to-keep:3}" "nvidia-cudnn-cu12<9"
        -f https://storage.googleapis.com/jax-releases/jax_cuda_releases.html
    - when: { jax-release-to-keep: "0.4.30 || 0.4.31 || 0.4.33 || 0.4.34 || >=0.4.36 <0.6.1 || >=0.6.2" }
      unless:
        - { os: [windows, macos] }
        - { max-cuda: "<12" }
        - { compute-capability: "<5.2" }
        - { compute-capability: ">=10", jax-release-to-keep: "<0.6" }
      text: pip install "jax[{jax-extra}]=={jax-release-to-pin}"
    - when: { python: "3.9" }
      unless: [{ os: [windows, macos] }, { max-cuda: "<12" }, { compute-capability: "<5.2 || >=10" }]
      text: pip install "jax[cuda12]==0.4.30"
    - "{jax-gpu-upgrade}"

  # The command that gets this reporter a CUDA build, and the words that go with it.
  jax-gpu-install:
    - when: { os: windows }
      text: wsl --install
    - when: { python: "<3.9" }
      unless: [{ os: macos }, { max-cuda: "<12" }, { compute-capability: "<5.2" }]
      text: "{jax-new-environment}"
    - when: { installer: conda }
      unless: { os: macos }
      text: conda install "jaxlib=*=*cuda*" jax -c conda-forge
    - "{jax-pip-install}"

  jax-gpu-install-step:
    - when: { os: windows }
      text: JAX has no CUDA build for native Windows. Set up WSL 2, and install `jax[{jax-extra}]` with pip inside it.
    - when: { python: "<3.9" }
      text: JAX's CUDA 12 plugin has no release for Python {python:2}. Install it in a new environment with Python 3.12.
    - when: { installer: conda }
      text: Ask conda-forge for its CUDA build by name.
    - when: { max-cuda: "11" }
      text: Your driver stops at CUDA {max-cuda}. Install the last JAX that was built for CUDA 11, with its libraries.
    - Install JAX's CUDA build together with the NVIDIA libraries that it needs.

  jax-new-environment:
    - when: { any: [{ conda-env: true }, { installer: conda }] }
      text: |-
        conda create -n jax-gpu python=3.12
        conda run -n jax-gpu python -m pip install "jax[{jax-extra}]"
    - unless: { os: [windows, macos] }
      text: |-
        python3.12 -m venv jax-gpu
        jax-gpu/bin/pip install "jax[{jax-extra}]"

  # Upgrades jax, jaxlib and the accelerator's plugin together.
  jax-upgrade:
    - when: { installer: conda }
      text: conda update -c conda-forge jax jaxlib
    - when: { mentions: [{ signal: on-tpu }] }
      text: pip install --upgrade "jax[tpu]"
    - when: { jax-wants-cuda: known }
      text: "{jax-gpu-upgrade}"
    - pip install --upgrade jax jaxlib

  # The command that gives the installed jax its own jaxlib. Unknown for a release that was yanked.
  jaxlib-install:
    - when: { installer: conda }
      unless: { "jax-release[jax].yanked": known }
      text: conda install -c conda-forge "jaxlib={jax-release[jax].jaxlib}"
    - when: { jax: ">=0.4.30" }
      unless: { "jax-release[jax].yanked": known }
      text: pip install "jax=={jax}" "jaxlib=={jax-release[jax].jaxlib}"
    - when: { mentions: [{ signal: asks-for-cuda-jax }] }
      unless: [{ os: [windows, macos] }, { "jax-release[jax].yanked": known }]
      text: pip install "jax[cuda]=={jax}" -f {jax-cuda-archive}
    - unless: { "jax-release[jax].yanked": known }
      text: pip install "jaxlib=={jax-release[jax].jaxlib}" -f {jax-archive}
