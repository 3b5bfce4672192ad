id: tensorflow/cpu-build
cause: cpu-only-build
title: the installed TensorFlow is a CPU-only build
clues:
  - { signal: gpu-not-used }
  - { signal: tensorflow-lists-no-gpu }
when:
  runs-tensorflow: true
  any:
    - { tensorflow-cpu: known }
    - { tensorflow.build: cpu }
    - mentions: [{ signal: tensorflow-built-without-cuda }, "is_cuda_build: False"]
unless: { os: macos }
explains: [gpu-not-detected]
yields-to: [platform-unsupported]
explanation: >-
  `tensorflow-cpu`, conda's `cpu`, `mkl` and `eigen` builds, and the wheels for ARM have no CUDA code, so no driver or
  toolkit will help. `tensorflow-cpu` also overwrites `tensorflow` if both are installed.
workarounds:
  - when: { os: windows }
    text: On native Windows only releases up to 2.10 have a GPU build. For a later one, use WSL2.
  - when: { arch: arm64 }
    text: On Jetson and other ARM machines, use NVIDIA's own TensorFlow wheel or container.
  - unless: [{ os: windows }, { arch: arm64 }]
    when: { installer: conda }
    text: Remove conda's TensorFlow first, or make a new environment. The official builds are only on PyPI.
  - unless: [{ os: windows }, { arch: arm64 }]
    text: Replace it with the GPU build.
    install: { packages: tensorflow, for: cuda, replaces: [tensorflow-cpu, tensorflow] }
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - title: TensorFlow doesn't detect the GPU
      body: |
        >>> tf.test.is_built_with_cuda()
        False
      says: ["tensorflow[and-cuda]"]
    - title: "GPU not detected: tf.test.is_built_with_cuda returns False"
      body: "TensorFlow from conda, on Windows."
  near-miss:
    - title: tf.argsort gives a wrong order
      body: "tensorflow-cpu 2.18.0"
    - |
      On macOS 14:
      >>> tf.test.is_built_with_cuda()
      False
    - |
      tensorflow==2.18.0
      Num GPUs Available:  0
