id: tensorflow/gpu-libraries-not-loaded
cause: cuda-library-missing
title: TensorFlow can't load some of the CUDA libraries
clues:
  - Cannot dlopen some GPU libraries
  - Skipping registering GPU devices
  - "Could not load dynamic library '{runtime:libcudart.so|cudart64_}{:word}'"
when:
  runs-tensorflow: true
  # Machines without a GPU lack the runtime too.
  any: [{ runtime: unknown }, { uses-tensorflow: true, nvidia-machine: true }]
let:
  # Where the post names no release, the files that it asks for show one that needs the same CUDA.
  release:
    - "{tensorflow-version}"
    - { when: { mentions: ["lib{:cudart|cublas}.so.10.0", "{:cudart|cublas}64_100.dll"] }, text: "2.0" }
    - { when: { mentions: [libcudart.so.10.1, cudart64_101.dll, libcudnn.so.7, cudnn64_7.dll] }, text: "2.3" }
    - { when: { mentions: [libcusolver.so.10, cusolver64_10.dll] }, text: "2.4" }
    - { when: { mentions: [libcudart.so.11.0, cudart64_110.dll, "Could not load dynamic library {:libcudnn.so.8|cudnn64_8.dll|libcusolver.so.11|cusolver64_11.dll}"] }, text: "2.10" }
  cuda-wanted: "{tensorflow-release[release].cuda}"
  cudnn-wanted: "{tensorflow-release[release].cudnn}"
explains: [gpu-not-detected]
yields-to: [platform-unsupported, driver-too-old]
explanation:
  - when: { tensorflow-version: "2.16" }
    text: TensorFlow skips the GPU. Release 2.16 doesn't find the libraries that `tensorflow[and-cuda]` installs; 2.17 does.
  - >-
    TensorFlow skips the GPU. Release {tensorflow-version:2} is built for CUDA {cuda-wanted} and cuDNN
    {cudnn-wanted}, and can't use another major version of either.
  - >-
    TensorFlow skips the GPU, because CUDA or cuDNN is missing, off the library path, or of another major
    version than this release was built for.
workarounds:
  - when: { release: ">=2.1 <2.14" }
    text: "Install CUDA {cuda-wanted} and cuDNN {cudnn-wanted}, and put their libraries on `LD_LIBRARY_PATH` (`PATH` on Windows)."
  - unless: [{ os: windows }, { mentions: [.dll] }, { max-cuda: "<12" }, { release: "<2.14" }]
    text: Let pip install TensorFlow together with the libraries that it needs.
    install: { packages: tensorflow, for: cuda }
  - when: { release: ">=2.1 <2.14" }
    unless: [{ os: windows }, { mentions: [.dll] }, { max-cuda: "<12" }]
    text: Or, if the project can use a later TensorFlow, let pip install that together with its libraries.
    install: { packages: "tensorflow>=2.15", for: cuda }
  - unless: [{ os: windows }, { release: "<2.14" }, { python: "<3.9" }]
    text: If they are installed and still not found, link them into TensorFlow's folder, as its guide does.
    run: |
      pushd "$(dirname "$(python -c 'import tensorflow; print(tensorflow.__file__)')")"
      ln -svf ../nvidia/*/lib/*.so* .
      popd
  - when: { release: "<2.1" }
    text: "Install CUDA {cuda-wanted} and cuDNN {cudnn-wanted}. A later CUDA won't do."
  - when: { os: windows, release: unknown }
    text: >-
      Install the CUDA and cuDNN that [this table](https://www.tensorflow.org/install/source_windows#gpu) gives for your
      TensorFlow, and put their `bin` folders on `PATH`.
  - unless: [{ os: windows }, { mentions: [Could not load dynamic library, Could not dlopen library] }]
    text: See which library fails.
    run: TF_CPP_MAX_VLOG_LEVEL=3 python -c "import tensorflow as tf; tf.config.list_physical_devices('GPU')" 2>&1 | grep "Could not load"
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
  - https://github.com/tensorflow/tensorflow/issues/63362
examples:
  match:
    - title: TensorFlow doesn't use my GPU
      body: |
        tensorflow 2.18.0
        W gpu_device.cc:2344] Cannot dlopen some GPU libraries. Please make sure the missing libraries mentioned above are installed properly.
        Skipping registering GPU devices...
      says: [CUDA 12.5, '"tensorflow[and-cuda]==2.18.*"']
    - title: Could not load dynamic library 'cudart64_110.dll'
      body: |
        tensorflow 2.4.1, with an RTX 2060
        I cudart_stub.cc:29] Ignore above cudart dlerror if you do not have a GPU set up on your machine.
      says: [CUDA 11.0]
  near-miss:
    - title: PyTorch doesn't use my GPU
      body: "W tensorflow/core/common_runtime/gpu/gpu_device.cc:2344] Cannot dlopen some GPU libraries."
