id: cuda/ctranslate2-int8
cause: gpu-arch-unsupported
title: CTranslate2's 8-bit types probably don't run on this GPU
errors:
  - cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED
explanation: >-
  CTranslate2, which faster-whisper runs on, often chooses an `int8` type by itself. cuBLAS refuses some of its 8-bit
  multiplications, most often on RTX 50 cards.
workarounds:
  - text: Set the compute type to `float16`, with `compute_type="float16"` or the program's option for it.
    tried: ["compute{:_|-| }type{: |=| = | to }float16"]
  - text: Or upgrade CTranslate2, whose later releases avoid those multiplications.
    install: { packages: ctranslate2, release: newest }
sources:
  - https://github.com/OpenNMT/CTranslate2/issues/1865
  - https://github.com/OpenNMT/CTranslate2/pull/1937
examples:
  match:
    - body: "RuntimeError: cuBLAS failed with status CUBLAS_STATUS_NOT_SUPPORTED"
      says: [float16]
  near-miss:
    - "RuntimeError: CUDA error: CUBLAS_STATUS_NOT_SUPPORTED when calling `cublasGemmEx(handle)`"
