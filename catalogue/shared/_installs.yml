# Commands that install a CUDA compiler for XLA, under JAX or TensorFlow.
values:
  # Installs NVIDIA's compiler wheel and makes XLA look there first, ahead of PATH.
  xla-use-pip-compiler:
    - when: { jax-cuda-major: "13" }
      text: |-
        pip install --upgrade nvidia-cuda-nvcc nvidia-nvvm
        export XLA_FLAGS="--xla_gpu_cuda_data_dir=$(python -c 'import nvidia.cu13 as m; print(m.__path__[0])')"
    - unless: [{ os: [windows, macos] }, { max-cuda: "<11" }, { tensorflow: "<2.4", xla-framework: TensorFlow }]
      text: |-
        pip install --upgrade nvidia-cuda-nvcc-cu{xla-compiler-major}
        export XLA_FLAGS="--xla_gpu_cuda_data_dir=$(python -c 'import nvidia.cuda_nvcc as m; print(m.__path__[0])')"

  # Unpinned, conda-forge gives its newest compiler, whatever CUDA the rest is for. It has none for CUDA 11.
  xla-conda-compiler:
    - { when: { jax-cuda-major: "13" }, text: conda install -c conda-forge "cuda-nvcc=13" }
    - { when: { xla-compiler-major: "12" }, text: conda install -c conda-forge "cuda-nvcc=12" }

  xla-compiler-major:
    - when: { compute-capability: ">=10" }
      text: "12"
    - when:
        any:
          - { max-cuda: "11" }
          - { jax-cuda-major: "11" }
          - { jax-gpu-release: "<0.4.7" }
          - { mentions: [external/org_tensorflow] }
          - { xla-framework: TensorFlow, tensorflow: "<2.15" }
      text: "11"
    - "12"
