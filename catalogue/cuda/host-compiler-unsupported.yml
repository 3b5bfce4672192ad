id: cuda/host-compiler-unsupported
cause: cuda-compiler-mismatch
title: the C++ compiler is too new for this CUDA toolkit
errors:
  - "unsupported GNU version! gcc versions later than {gcc:number} are not supported"
  - unsupported GNU version
  - unsupported Microsoft Visual Studio version
  - "unsupported clang version! clang version must be less than"
  - "Unexpected compiler version, expected CUDA {:version} or newer"
  - "is greater than the maximum required version by CUDA"
  - "std_function.h{...}parameter packs not expanded with"
  - "identifier _Float{:32|64|128} is undefined"
  - "STL1002"
when: { any: [{ ml-stack: true }, { mentions: [pip install, setup.py, nvcc, CUDA, host_config.h] }] }
unless: { other-software: true }
explanation:
  - nvcc hands part of its work to the system's C++ compiler, and this toolkit accepts GCC only up to {gcc}.
  - nvcc hands part of its work to the system's C++ compiler, and each toolkit works only with the compilers of its time.
workarounds:
  - when: { gcc: ">=9", any: [{ conda-env: true }, { installer: conda }] }
    text: Install a compiler that it accepts into the conda environment, and activate that again.
    run: conda install -c conda-forge "gxx={gcc}"
  - text: Install GCC {gcc} beside your default compiler, and select it for this build.
    run: export CC=gcc-{gcc} CXX=g++-{gcc} CUDAHOSTCXX=g++-{gcc}
  - when: { mentions: [Microsoft Visual Studio, MSVC] }
    text: Add an older MSVC toolset with the Visual Studio Installer, and build from a prompt that selects it. MSVC 14.40 and later need CUDA 12.4 or later.
  - unless: [{ gcc: known }, { mentions: [Microsoft Visual Studio, MSVC] }]
    text: Install an older compiler beside your default one, and name it in `CC`, `CXX` and `CUDAHOSTCXX`.
  - text: Or install a newer CUDA toolkit, in the same major version as your framework's CUDA.
sources:
  - https://github.com/NVlabs/tiny-cuda-nn/issues/109
  - https://github.com/pytorch/pytorch/blob/main/torch/utils/cpp_extension.py
examples:
  match:
    - body: "pip install . fails:\ncrt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!"
      says: [g++-12]
  near-miss:
    - "pip install . prints: The C compiler identification is GNU 13.2.0"
    - |
      Building OpenCV stops with:
      crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 12 are not supported!
    - "The firmware SDK stops with: #error unsupported GNU version"
