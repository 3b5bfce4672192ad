id: jax/runtime-symbol-not-found
cause: cuda-library-mismatch
title: the CUDA libraries and this JAX disagree about a symbol
hint: true
errors: ["error before creating cudnn handle (500)"]
explanation: >-
  This has been reported from JAX 0.4.34 on, mostly on clusters, and its cause is not established. Going back one release
  has worked.
workarounds:
  - text: Go back to JAX 0.4.33.
    install: { packages: "jax==0.4.33", for: cuda, cuda: "12" }
    unless: [{ jax: "<0.4.34 || >=0.5" }, { compute-capability: ">=10" }]
  - text: Make sure that only pip's CUDA libraries load. On a cluster, also run `module unload cuda`.
    run: unset LD_LIBRARY_PATH
  - text: Or update the NVIDIA driver, which may be too old for these libraries. {where-to-update-driver}
    root: true
sources:
  - https://github.com/jax-ml/jax/issues/24749
  - https://github.com/jax-ml/jax/issues/25075
examples:
  match:
    - "E1106 17:22:25.991066 6564 cuda_dnn.cc:502] There was an error before creating cudnn handle (500): cudaErrorSymbolNotFound : named symbol not found"
  near-miss:
    - "NCCL WARN Cuda failure 'named symbol not found'"
