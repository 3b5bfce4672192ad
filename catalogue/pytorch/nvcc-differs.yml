id: pytorch/nvcc-differs
cause: cuda-compiler-mismatch
title:
  - the CUDA toolkit is {toolkit:2}, and PyTorch was built for CUDA {built:2}
  - the CUDA toolkit isn't the version that PyTorch was built for
errors:
  - "detected CUDA version ({toolkit:version}) mismatches the version that was used to compile PyTorch ({built:version})"
  - "mismatches the version that was used to compile"
  - "Installed CUDA version {toolkit:version} does not match the version torch was compiled with {built:version}, unable to compile"
  - "CUDAMismatchException"
  - "Cuda extensions are being compiled with a version of Cuda that does not match the version used to compile Pytorch"
  - "detected CUDA version ({toolkit:version}) mismatches"
when: { any: [{ ml-stack: true }, { mentions: ["detected CUDA version"] }] }
let:
  # The build's CUDA dates the release. A lower bound keeps the planner near it, where the post names none.
  nearby:
    - { when: { torch: unknown, built: "<11.8" }, text: ">=2.0" }
    - { when: { torch: unknown, built: "<12.4" }, text: ">=2.5" }
    - ""
explanation: An extension is compiled by the `nvcc` that `CUDA_HOME` or `PATH` leads to, and runs with the CUDA inside PyTorch, so the two must agree, at least in the major version. The version that `nvidia-smi` shows plays no part.
workarounds:
  - when: { conda-env: true, built: ">=12" }
    unless: { os: windows }
    text: Install the matching toolkit in the environment, which needs no root, and build again.
    run: |-
      conda install -c conda-forge "cuda-toolkit={built:2}"
      export CUDA_HOME="$CONDA_PREFIX"
  - unless: { os: windows }
    text: Use the [CUDA {built:2} toolkit](https://developer.nvidia.com/cuda-toolkit-archive), which can be installed beside the other, and build again.
    run: export CUDA_HOME=/usr/local/cuda-{built:2}
  - when: { os: windows }
    text: Install the [CUDA {built:2} toolkit](https://developer.nvidia.com/cuda-toolkit-archive) beside the other, point `CUDA_PATH` to it, and build again.
  - unless: { toolkit: "{built:1}" }
    text: Or install a PyTorch for the toolkit that you have, and build with `--no-build-isolation` so that pip uses it.
    install: { packages: "torch{nearby}", for: cuda, cuda: "{toolkit:1}" }
  - when: { built: unknown }
    text: Compare the two, and change either so that they agree.
    run: |-
      nvcc --version
      {torch-check}
sources:
  - https://github.com/vllm-project/vllm/issues/1453
  - https://github.com/deepspeedai/DeepSpeed/blob/master/op_builder/builder.py
examples:
  match:
    - body: |
        RuntimeError:
        The detected CUDA version (11.8) mismatches the version that was used to compile
        PyTorch (12.1). Please make sure to use the same CUDA versions.
      says: ["cuda-12.1", "whl/cu118"]
    - "CUDAMismatchException: >- DeepSpeed Op Builder: Installed CUDA version 11.5 does not match the version torch was compiled with 12.1, unable to compile cuda/cpp extensions without a matching cuda version."
    - body: "The detected CUDA version (12.2) mismatches the version that was used to compile PyTorch (11.3)."
      says: [torch==2.1.2+cu121]
  near-miss:
    - "UserWarning: The detected CUDA version (12.2) has a minor version mismatch with the version that was used to compile PyTorch (12.1). Most likely this shouldn't be a problem."
    - "Installed CUDA version 11.8 does not match the version torch was compiled with 11.7 but since the APIs are compatible, accepting this combination"
    - "The plugin mismatches the version that was used to compile the editor."
