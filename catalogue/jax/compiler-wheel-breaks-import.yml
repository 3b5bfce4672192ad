id: jax/compiler-wheel-breaks-import
cause: package-mismatch
title: JAX 0.4.35 fails on import with some releases of NVIDIA's compiler wheel
errors: ["pathlib.Path(cuda_nvcc.__file__).parent"]
when: { mentions: [NoneType] }
fixed-in: { package: jax, version: "0.4.36", install: { packages: "jax>=0.4.36", for: cuda } }
explanation: >-
  JAX 0.4.35 looks for `ptxas` through `nvidia.cuda_nvcc.__file__`, which is `None` when that is a namespace package. JAX
  0.4.36 handles both forms.
workarounds:
  - text: To stay on 0.4.35, name the folder yourself, so that JAX skips the search.
    run: export CUDA_ROOT="$(python -c 'import nvidia.cuda_nvcc as m; print(m.__path__[0])')"
sources: ["https://github.com/jax-ml/jax/pull/24684"]
examples:
  match:
    - |
      cuda_nvcc_path = pathlib.Path(cuda_nvcc.__file__).parent
      TypeError: expected str, bytes or os.PathLike object, not NoneType
  near-miss:
    - |
      cuda_lib_path = os.path.join(CUDA_HOME, lib_dir)
      TypeError: expected str, bytes or os.PathLike object, not NoneType
    - |
      cuda_nvcc_path = pathlib.Path(cuda_nvcc.__file__).parent
      PermissionError: [Errno 13] Permission denied
