id: tensorflow/no-memory-for-libraries
cause: gpu-out-of-memory
title:
  - when: { memory-growth-is-on: true }
    text: too little GPU memory is left for cuDNN or cuBLAS
  - TensorFlow reserved the GPU's memory, and left too little for cuDNN or cuBLAS
errors:
  - "Blas {:GEMM|SGEMM|xGEMM|xGEMMBatched|xGEMMStridedBatched} launch failed"
  - Attempting to perform BLAS operation using StreamExecutor without BLAS support
  - "Fail to find the dnn implementation"
clues:
  - "Blas {vague:GEMV|xGEMV} launch failed"
  - "{vague:Failed to get convolution algorithm}"
  - "{search:No algorithm worked!}"
# On their own, the vague wordings more often come from a cuDNN of the wrong version, or from a very tall matrix.
when:
  any:
    - vague: unknown
    - { cudnn-short-of-memory: true, mentions: [Failed to get convolution algorithm] }
    - mentions: [CUBLAS_STATUS_ALLOC_FAILED, CUBLAS_STATUS_NOT_INITIALIZED]
unless:
  - { xla-framework: JAX }
  # Colab turns memory growth on, and its GPU is not shared.
  - { search: known, colab: true }
  # The library started, and refused the call.
  - { mentions: ["{:CUBLAS|CUDNN}_STATUS_{:INVALID_VALUE|NOT_SUPPORTED|BAD_PARAM}"] }
yields-to:
  - tensorflow/out-of-memory
  - cudnn-mismatch
  - cuda-library-mismatch
  - cuda-library-missing
  - driver-too-old
  - gpu-arch-unsupported
explanation:
  - when: { memory-growth-is-on: true }
    text: These libraries need memory of their own, beside TensorFlow's. A full GPU is the usual reason for this error; a cuDNN of the wrong version gives it too.
  - >-
    By default TensorFlow takes nearly all of the GPU's memory at start-up, and these libraries then fail to get their
    own. That is the usual reason for this error; a cuDNN of the wrong version gives it too.
workarounds:
  - when: { memory-growth-is-on: true }
    text: Use a smaller batch.
    tried: { signal: smaller-batch }
  - unless: { memory-growth-is-on: true }
    text: Let TensorFlow take memory as it needs it.
    run: export TF_FORCE_GPU_ALLOW_GROWTH=true
  - text: Close other programs that use the GPU, such as an old notebook kernel.
    run: nvidia-smi
  - text: >-
      Check that you have CUDA {tensorflow-release[tensorflow-version].cuda} and cuDNN
      {tensorflow-release[tensorflow-version].cudnn}, which TensorFlow {tensorflow-version:2} is built for.
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/guide/gpu.ipynb
  - https://github.com/tensorflow/tensorflow/issues/40646
examples:
  match:
    - body: "InternalError: Blas GEMM launch failed : a.shape=(32, 784), b.shape=(784, 128), m=32, n=128, k=784"
      says: [TF_FORCE_GPU_ALLOW_GROWTH]
    - title: Training doesn't start, even with allow_growth
      body: "UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize"
    - "UnknownError: Fail to find the dnn implementation. [Op:CudnnRNN]"
    - body: |
        config.gpu_options.allow_growth = True
        InternalError: Blas GEMM launch failed : a.shape=(64, 2), b.shape=(2, 8), m=64, n=8, k=2
      never: ["TF_FORCE_GPU_ALLOW_GROWTH"]
    - body: |
        tensorflow==2.2.0, CUDA 10.1, cuDNN 7.6.5
        UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize
  near-miss:
    - |
      failed to run cuBLAS routine: CUBLAS_STATUS_INVALID_VALUE
      InternalError: Blas xGEMV launch failed : a.shape=[1,2000000,2], b.shape=[1,1,2]
    - |
      Loaded runtime CuDNN library: 8.0.5 but source was compiled with: 8.1.0.
      UnknownError: Failed to get convolution algorithm. This is probably because cuDNN failed to initialize
    - "InternalError: Blas xGEMV launch failed : a.shape=[1,2000000,8], b.shape=[1,8,1], m=2000000, n=1, k=8 [Op:MatMul]"
    - |
      JAX stops with:
      UnknownError: Fail to find the dnn implementation. [Op:CudnnRNN]
    - |
      I run this on Colab.
      File "/content/train.py", line 9, in <module>
      NotFoundError: No algorithm worked!
    - |
      failed to run cuBLAS routine: CUBLAS_STATUS_NOT_SUPPORTED
      InternalError: Blas GEMM launch failed
