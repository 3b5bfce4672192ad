id: cuda/mixed-cudnn
cause: cudnn-mismatch
title: parts of two different cuDNN releases are being mixed
errors:
  - regex: 'libcudnn\w*\.so[.\d]*:? (?:undefined )?symbol'
    near: libcudnn
  - regex: 'version libcudnn\w*\.so'
    near: version libcudnn
  - "undefined symbol: {:cudnn|_ZN5cudnn}{:word}"
  - CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH
  - CUDNN_STATUS_VERSION_MISMATCH
  - "Could not load symbol cudnnGetLibConfig"
  - "Could not load symbol cublasGetSmCountTarget"
  - "WinError 127{...}cudnn{:word}.dll"
unless: { other-software: true }
explains: [cuda-library-missing]
flags:
  tensorflow-without-own-cudnn: { when: { tensorflow-version: "<2.12", uses-torch: false, uses-jax: false } }
explanation:
  - when: { tensorflow-without-own-cudnn: true }
    text: cuDNN is a set of libraries that must all come from one release. This TensorFlow brings none, and finds two, such as conda's and the system's.
  - >-
    cuDNN is a set of libraries that must all come from one release. Usually a system-wide cuDNN, or one that another
    package bundles, is loaded beside the framework's own.
workarounds:
  - when: { tensorflow-without-own-cudnn: true }
    unless: [{ os: windows }, { mentions: [.dll, Error code 127] }]
    text: List the copies. Remove all but one release, or put its folder first on `LD_LIBRARY_PATH`.
    run: find /usr /opt $CONDA_PREFIX -name "libcudnn.so*"
  - unless: [{ os: windows }, { mentions: [.dll, Error code 127] }, { tensorflow-without-own-cudnn: true }]
    text: Let the framework's copy load, by clearing the library path (on a cluster, also `module unload cudnn`).
    run: unset LD_LIBRARY_PATH
  - unless: [{ os: windows }, { mentions: [.dll, Error code 127] }, { tensorflow-without-own-cudnn: true }]
    text: If the other copy is in a system folder, put pip's ahead of it.
    run: "{prefer-pip-cuda}"
  - when: { any: [{ os: windows }, { mentions: [.dll, Error code 127] }] }
    text: Take other cuDNN folders off `PATH`, and import your framework before other GPU packages.
  - text: If two packages need different cuDNN releases, give each its own environment.
sources:
  - https://github.com/pytorch/pytorch/issues/119989
examples:
  match:
    - "Could not load library libcudnn_cnn_train.so.8. Error: /usr/local/cuda/lib64/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn5infer22queryClusterPropertiesERPhS3_, version libcudnn_cnn_infer.so.8"
    - "RuntimeError: cuDNN error: CUDNN_STATUS_SUBLIBRARY_VERSION_MISMATCH"
    - body: "tensorflow 2.8.4\nlibcudnn_ops_train.so.8: undefined symbol: _ZN5cudnn3ops6helperEv"
      says: ["all but one"]
      never: ["import glob"]
  near-miss:
    - "Could not load library libcudnn_ops_infer.so.8. Error: libcudnn_ops_infer.so.8: cannot open shared object file"
    - |
      OpenCV stops with:
      libcudnn_ops_train.so.8: undefined symbol: _ZN5cudnn3ops6helperEv
