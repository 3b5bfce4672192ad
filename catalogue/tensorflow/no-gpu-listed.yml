id: tensorflow/no-gpu-listed
cause: gpu-not-detected
title:
  - { when: { tensorflow-lists-no-gpu: true }, text: TensorFlow lists no GPU }
  - TensorFlow may not have found the GPU
clues:
  - { signal: tensorflow-lists-no-gpu }
  - "{probe:Could not find cuda drivers} on your machine"
  - { signal: gpu-not-used }
when:
  runs-tensorflow: true
  any: [{ uses-tensorflow: true }, { mentions: [Num GPUs Available] }]
unless:
  - without-gpu: true
  # Every machine without a GPU logs this.
  - { probe: known, nvidia-machine: false }
  - { tensorflow-has-gpu: true, tensorflow-lists-no-gpu: false }
  - mentions: ["Registered devices: [CPU, GPU"]
  # TensorFlow Lite's delegate doesn't use CUDA, and its converter runs on the CPU whatever the machine has.
  - mentions: [GPU delegate, "ConverterError: Cannot assign a device"]
explains: [general/gpu-not-detected]
ask: [nvidia-driver, tensorflow, os]
explanation:
  - when: { os: windows, tensorflow-version: unknown }
    text: On native Windows, GPU support ended with 2.10, and later releases need WSL2. With an older one, the usual reason is missing CUDA libraries.
  - when: { tensorflow-version: ">=2.1 <2.4", cuda: ">=11" }
    text: TensorFlow {tensorflow-version:2} is built for CUDA {tensorflow-release[tensorflow-version].cuda}, and can't use your {cuda:2}.
  - when: { tensorflow: "<1.15 || 2.0", tensorflow-gpu: unknown }
    text: In this release the package `tensorflow` is for the CPU alone.
  - when: { os: macos }
    text: On a Mac TensorFlow uses only the CPU, unless Apple's `tensorflow-metal` plugin is installed.
  - when: { tensorflow-version: "2.16" }
    text: The usual reason with 2.16 is that it doesn't find the libraries that `tensorflow[and-cuda]` installs; 2.17 does.
  - >-
    The usual reasons are missing CUDA libraries (a plain `pip install tensorflow` has none), a driver that isn't
    working, and native Windows, where GPU support ended with 2.10.
workarounds:
  - unless: [{ os: [windows, macos] }, { max-cuda: "<12" }, { tensorflow-version: "<2" }, { python: "<3.9" }]
    text: On Linux or WSL2, install TensorFlow together with its CUDA libraries.
    install: { packages: tensorflow, for: cuda }
  - when: { tensorflow-version: "<2.14" }
    unless: { os: macos }
    text: >-
      To keep {tensorflow-version:2}, install CUDA {tensorflow-release[tensorflow-version].cuda} and cuDNN
      {tensorflow-release[tensorflow-version].cudnn}.
  - when: { tensorflow-version: "<1.15 || 2.0" }
    text: This release has GPU support only in the package `tensorflow-gpu`.
  - text: Post all that this prints.
    run: python -c "import tensorflow as tf; print(tf.__version__, tf.test.is_built_with_cuda(), tf.config.list_physical_devices('GPU'))"
    unless: { tensorflow-version: "<2.1" }
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - |
      >>> import tensorflow as tf
      >>> tf.config.list_physical_devices('GPU')
      []
    - title: Could not find cuda drivers on your machine
      body: TensorFlow 2.15.0 prints this, although I have an RTX 3060.
    - title: TensorFlow can't find my GPU
      body: "I cudart_stub.cc:32] Could not find cuda drivers on your machine, GPU will not be used."
    - title: "CUDA devices are not recognized"
      body: "I installed TensorFlow 2.4."
    - title: "I can´t see my GPU device."
      body: "I have TensorFlow 2.3."
    - title: "TensorFlow does not detect my GPU"
      body: "tensorflow==2.6.0, Python 3.7.9, on Ubuntu."
      never: ["and-cuda"]
      says: ["CUDA 11.2"]
    - title: "TensorFlow does not detect my GPU"
      body: "I have tensorflow==2.95.0 on Ubuntu."
      never: ["==2.95"]
  near-miss:
    - title: TensorFlow only uses the CPU for this layer
      body: "gpu_device.cc:1616] Created device /job:localhost/replica:0/task:0/device:GPU:0 with 4000 MB memory"
    - title: tf.data is slow to shuffle
      body: "I external/local_tsl/tsl/cuda/cudart_stub.cc:32] Could not find cuda drivers on your machine, GPU will not be used."
    - |
      >>> import tensorflow as tf
      Num GPUs Available:  1
    - title: "Slow training"
      body: |
        With tensorflow-metal the GPU is not used for my text model.
        I custom_graph_optimizer_registry.cc:113] Plugin optimizer for device_type GPU is enabled.
    - title: "Variables vanish from a converted graph"
      body: |
        - TensorFlow version: 2.3.0
        - GPU model and memory: Not use GPU
    - title: "Low frame rate"
      body: "On Android the GPU is not used, although I add the GPU delegate in TensorFlow Lite."
    - title: "tf.data stalls"
      body: "TensorFlow's input pipeline stalls, even when I'm not using the GPU."
    - |
      TensorFlow logs:
      Could not find cuda drivers on your machine
    - |
      TensorFlow stops with:
      No OpKernel was registered to support Op 'CudnnRNN'
      Registered devices: [CPU, GPU]
