id: tensorflow/tpu-not-found
cause: tpu-setup
title: this TensorFlow can't reach a TPU
errors:
  - "No OpKernel was registered to support Op '{:ConfigureDistributedTPU|TPUReplicateMetadata|TPUReplicatedInput}'"
explanation: >-
  TPU operations ran in a TensorFlow that has no TPU runtime. The plain `tensorflow` package has none, and a new virtual
  environment hides the build that came with the TPU VM.
workarounds:
  - text: On a TPU VM, install the TPU build over the plain one, then restart Python.
    run: pip install --force-reinstall tensorflow-tpu -f https://storage.googleapis.com/libtpu-tf-releases/index.html
    unless: [{ tensorflow-version: "<2.17" }, { installer: [uv, poetry, pixi] }]
  - text: For a TPU on another machine, call `tf.config.experimental_connect_to_cluster(resolver)` before you initialise it.
  - text: Without a TPU, turn off the program's TPU option.
sources:
  - https://github.com/tensorflow/tensorflow/issues/52149
  - https://github.com/tensorflow/tensorflow/issues/96203
examples:
  match:
    - "InvalidArgumentError: No OpKernel was registered to support Op 'ConfigureDistributedTPU' used by {{node ConfigureDistributedTPU}}"
  near-miss:
    - "InvalidArgumentError: No OpKernel was registered to support Op 'MaxPool' used by {{node MaxPool}}"
