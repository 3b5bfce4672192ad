id: cuda/compiler-too-old
cause: cuda-compiler-mismatch
title: the CUDA compiler is older than this build needs
errors:
  - "nvcc fatal: Unknown option {:-|--}generate-dependencies-with-compile"
  - "nvcc fatal: Unknown option {:-|--}threads"
  - "Value c++{:14|17|20} is not defined for option std"
  - CUDA compiler and CUDA toolkit headers are incompatible
unless: { other-software: true }
explanation: >-
  The `nvcc` that the build ran doesn't fit the options or headers that it was given. Often a distribution's old
  `/usr/bin/nvcc` comes ahead of the toolkit that you meant to use.
workarounds:
  - unless: { os: windows }
    text: Install the [CUDA toolkit](https://developer.nvidia.com/cuda-toolkit-archive) that your framework was built with, if it isn't there, and put it ahead of the old one.
    run: |-
      export CUDA_HOME=/usr/local/cuda
      export PATH="$CUDA_HOME/bin:$PATH"
  - when: { os: windows }
    text: Install the [CUDA toolkit](https://developer.nvidia.com/cuda-toolkit-archive) that your framework was built with.
  - text: Check that the compiler which now comes first has the same major version as your framework's CUDA.
    run: nvcc --version
sources:
  - https://github.com/PrincetonLIPS/SketchGraphs/issues/9
  - https://github.com/e3nn/e3nn/issues/1
examples:
  match:
    - "nvcc fatal   : Value 'c++17' is not defined for option 'std'"
  near-miss:
    - "nvcc fatal   : Unknown option '-fPIC'"
    - |
      Building OpenCV stops with:
      nvcc fatal   : Value 'c++17' is not defined for option 'std'
