id: tensorflow/contrib-removed
cause: removed-api
title: the code needs a part of TensorFlow 1 that version 2 doesn't have
errors:
  - "No module named 'tensorflow.{:contrib|examples|compat.v1.contrib}'"
  - "No module named 'tensorflow.{:contrib|examples}.{:word}'"
  - "module '{:tensorflow|tensorflow.compat.v1|tensorflow._api.v2.compat.v1|tensorflow_core.compat.v1}' has no attribute 'contrib'"
  - "cannot import name 'contrib' from 'tensorflow'"
unless: { tensorflow-version: "<2" }
explanation: "`tf.contrib` and `tensorflow.examples` were removed in 2.0. They aren't in `tf.compat.v1` either."
workarounds:
  - when: { mentions: [slim] }
    text: Slim is now a package of its own. Install it, and use `import tf_slim as slim`.
    install: tf-slim
  - when: { mentions: [tensorflow.examples] }
    text: Load MNIST with `tf.keras.datasets.mnist.load_data()`.
  - text: Or run it on TensorFlow 1.15, in an environment with Python 3.7.
    unless: [{ colab: true }, { compute-capability: ">=8" }, { arch: arm64 }]
    run: |
      conda create -n tf1 python=3.7
      conda run -n tf1 python -m pip install "tensorflow==1.15.*" "protobuf<3.21"
  - text: Or run it on [NVIDIA's build of TensorFlow 1.15](https://github.com/NVIDIA/tensorflow), which has code for newer GPUs.
    when: { compute-capability: ">=8" }
  - text: Or look for a TensorFlow 2 version of the project.
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/guide/migrate/migrate_tf2.md
examples:
  match:
    - body: |
        import tensorflow.contrib.slim as slim
        ModuleNotFoundError: No module named 'tensorflow.contrib'
      says: [tf-slim]
    - "AttributeError: module 'tensorflow' has no attribute 'contrib'"
  near-miss:
    - "ModuleNotFoundError: No module named 'tensorflow'"
    - |
      tensorflow==1.15.0
      ModuleNotFoundError: No module named 'tensorflow.contrib'
