id: tensorflow/start-up-messages
cause: harmless-warning
title: these are TensorFlow's usual start-up messages
clues:
  - "Unable to register {:cuDNN|cuFFT|cuBLAS} factory"
  - "Attempting to register factory for plugin"
  - "computation placer already registered"
  - "All log messages before absl::InitializeLog"
  - "Could not find TensorRT"
  - "Cannot dlopen some TensorRT libraries"
  - "Could not load dynamic library 'libnvinfer{:word}'"
  - "successful NUMA node read from SysFS had negative value"
  - "could not open file to read NUMA node"
  - "Could not identify NUMA node of"
  - "kernel may {:have been built without|not have been built with} NUMA support"
  - "oneDNN custom operations are on"
  - "This TensorFlow binary is optimized {:text}CPU instructions"
  - "Your CPU supports instructions that this TensorFlow binary was not compiled to use"
  - "TensorFlow {:library|binary|} {:wasn't|was not} compiled to use{::|} {:SSE|SSE2|SSE3|SSE4.1|SSE4.2|AVX|AVX2|AVX512F|FMA}"
  - "rebuild TensorFlow with the appropriate compiler flags"
  - "Not creating XLA devices, tf_xla_enable_xla_devices not set"
  - "None of the MLIR optimization passes are enabled"
when:
  any:
    - { uses-tensorflow: true }
    - { uses-jax: true }
    - mentions: [TF-TRT, stream_executor, "register {:cuDNN|cuFFT|cuBLAS|} factory", oneDNN custom operations, computation placer, node read from SysFS, file to read NUMA node, TensorFlow binary]
# Someone who uses TensorRT needs it.
unless: { mentions: [trt_logger.cc] }
let:
  # One sentence for each kind of line that the post has.
  factories:
    - when: { mentions: [register factory for plugin, Unable to register, computation placer] }
      text: ' "Unable to register" and "already registered" mean that a part was registered twice; the first one stands.'
    - ""
  unhidden:
    - { when: { mentions: [register factory for plugin, Unable to register] }, text: ' Some releases print "Unable to register" regardless.' }
    - ""
  tensorrt:
    - { when: { mentions: [TensorRT, "libnvinfer{:word}"] }, text: " TensorRT is optional, and only used to convert models with TF-TRT." }
    - ""
  numa:
    - { when: { mentions: [NUMA] }, text: " The NUMA lines say that the GPU's nearest CPU socket is unknown, so the first is assumed." }
    - ""
  onednn:
    - { when: { mentions: [oneDNN custom operations] }, text: " oneDNN's faster CPU kernels can change the last digits of a result." }
    - ""
  instructions:
    - { when: { mentions: [CPU instructions, compiled to use] }, text: " A build for your CPU's instructions might be a little faster, but isn't needed." }
    - ""
explanation: >-
  Healthy machines print them too, and they don't stop TensorFlow or keep it off the
  GPU.{factories}{tensorrt}{numa}{onednn}{instructions}
workarounds:
  - text: Ignore them, or hide them along with TensorFlow's other warnings.{unhidden}
    run: export TF_CPP_MIN_LOG_LEVEL=2
  - text: To be sure that a GPU is in use, check that this lists it.
    unless: { uses-jax: true }
    run: python -c "import tensorflow as tf; print(tf.config.list_physical_devices('GPU'))"
  - text: If the program also stops or misbehaves, the reason is elsewhere. Please post the last lines of its output.
sources:
  - https://github.com/tensorflow/tensorflow/issues/62075
  - https://github.com/tensorflow/tensorflow/issues/74523
examples:
  match:
    - title: Warnings on import
      body: |
        E external/local_xla/xla/stream_executor/cuda/cuda_dnn.cc:9261] Unable to register cuDNN factory: Attempting to register factory for plugin cuDNN when one has already been registered
        W tensorflow/compiler/tf2tensorrt/utils/py_utils.cc:38] TF-TRT Warning: Could not find TensorRT
      says: [registered twice, TensorRT is optional]
    - title: "Your CPU supports instructions that this TensorFlow binary was not compiled to use: AVX2 FMA"
      body: What does this mean?
    - { title: "I get this message after importing TensorFlow", body: "W cpu_feature_guard.cc:45] The TensorFlow library wasn't compiled to use SSE3 instructions, but these are available" }
    - title: "cuBLAS error on import"
      body: "E cuda_blas.cc:2981] Unable to register cuBLAS factory: Attempting to register factory for plugin cuBLAS when one has already been registered"
  near-miss:
    - title: CMake warning
      body: "CMake Warning: Could not find TensorRT"
    - title: "NUMA and libcusolver.so.11"
      body: |
        W dso_loader.cc:64] Could not load dynamic library 'libcusolver.so.11'
        I cuda_gpu_executor.cc:936] successful NUMA node read from SysFS had negative value (-1)
    - |
      TF-TRT Warning: Cannot dlopen some TensorRT libraries.
      E trt_logger.cc:87] DefaultLogger Could not build the engine
