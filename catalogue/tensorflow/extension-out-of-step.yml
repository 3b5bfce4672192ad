id: tensorflow/extension-out-of-step
cause: package-mismatch
title:
  - when: { tensorflow-own-symbol-missing: true }
    text: files of two TensorFlow builds are mixed
  - an add-on package was built for another TensorFlow
signals:
  bazel-build-failed: [Build did NOT complete successfully, "Target //{:path} failed to build", "bazel-bin/{:path}: symbol lookup error"]
errors:
  - regex: '(tensorflow_(text|addons|io|decision_forests|compression|quantum|lite_support)|libtensorflow_io)\S*\.(so|dylib)\W.*(undefined symbol|symbol not found)'
    near: tensorflow_
  - "undefined symbol: _ZN{:10tensorflow|K10tensorflow|3tsl|K3tsl}{:word}"
  - "This version of TensorFlow Probability requires TensorFlow version >= {needed:version}; Detected an installation of version {found:version}"
  - "This version of TensorFlow Probability requires TensorFlow version"
  - "This version of tensorflow_hub requires tensorflow version"
  - "is compatible with the following TensorFlow Versions"
  - "module 'tensorflow_hub.tf_v1' has no attribute"
# A tool that the build has just made is no released package.
unless: { bazel-build-failed: true }
flags:
  tensorflow-own-symbol-missing:
    when: { mentions: ["{:_pywrap_tensorflow_internal|libtensorflow_cc|libtfkernel_sobol_op}.so{:.2|}: undefined symbol"] }
yields-to: [tensorflow/metal-plugin-out-of-step]
explanation:
  - when: { tensorflow-own-symbol-missing: true }
    text: >-
      The file that fails is TensorFlow's own, so it was loaded beside a `libtensorflow_framework` from another build. That
      comes from a system-wide TensorFlow for C, or from two TensorFlow packages in one environment.
  - >-
    Add-ons such as TensorFlow Text, I/O and Probability, and custom ops, are made for one minor release of TensorFlow.{last-file}
workarounds:
  - when: { tensorflow-own-symbol-missing: true }
    text: Look for another copy here and in the folders on `LD_LIBRARY_PATH`, and take it off the path.
    run: ldconfig -p | grep libtensorflow
    unless: { os: windows }
  - when: { tensorflow-own-symbol-missing: true }
    text: Install one TensorFlow package in a new environment.
  - when: { mentions: [tensorflow_text], tensorflow-own-symbol-missing: false }
    text: TensorFlow Text has the same version numbers as TensorFlow.
    install: "tensorflow-text=={tensorflow-version:2}.*"
  - text: Install the TensorFlow Probability that was made for your TensorFlow.
    install: "tensorflow-probability=={tensorflow-probability-release[found].series}.*"
  - text: Or upgrade TensorFlow to {needed}.
    install: "tensorflow=={needed:2}.*"
  - text: Install the add-on and TensorFlow in one command, at versions that its release notes pair.
    unless: [{ tensorflow-own-symbol-missing: true }, { "tensorflow-probability-release[found].series": known }]
  - text: If it is an op that you compiled, rebuild it with the flags from `tf.sysconfig`.
    unless: [{ tensorflow-own-symbol-missing: true }, { mentions: [site-packages, dist-packages, Probability] }]
sources:
  - https://github.com/keras-team/keras-hub/issues/2159
  - https://github.com/tensorflow/docs/blob/master/site/en/guide/create_op.md
  - https://github.com/tensorflow/tensorflow/issues/51451
examples:
  match:
    - body: |
        tensorflow 2.19.0
        NotFoundError: /venv/site-packages/tensorflow_text/python/ops/_regex_split_ops.so: undefined symbol: _ZN3tsl5mutexC1Ev
      says: ['"tensorflow-text==2.19.*"']
    - "ImportError: This version of TensorFlow Probability requires TensorFlow version >= 2.18; Detected an installation of version 2.15.0."
    - body: "ImportError: /venv/site-packages/tensorflow/python/_pywrap_tensorflow_internal.so: undefined symbol: _ZNK10tensorflow8OpKernel11TraceStringERKNS_15OpKernelContextEb"
      says: ["libtensorflow_framework"]
      never: ["add-on"]
  near-miss:
    - "ImportError: flash_attn_2_cuda.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
    - body: |
        ImportError: _pywrap_tensorflow_internal.so: undefined symbol: _ZNK10tensorflow8OpKernel11TraceStringERKNS_15OpKernelContextEb
        FAILED: Build did NOT complete successfully
