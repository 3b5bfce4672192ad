id: tensorflow/version-0-api
cause: removed-api
title: the code was written for a TensorFlow from before 1.0
errors:
  - "{:module 'tensorflow'|'module' object} has no attribute '{:scalar_summary|histogram_summary|image_summary|merge_summary|merge_all_summaries}'"
  - "module 'tensorflow' has no attribute '{:mul|sub|neg|pack|unpack|select|batch_matmul|complex_abs}'"
explanation: TensorFlow 1.0 renamed these, for example `tf.mul` to `tf.multiply`, `tf.pack` to `tf.stack` and `tf.scalar_summary` to `tf.summary.scalar`.
workarounds:
  - text: Change the names (`tf.mul` is `tf.multiply`, `tf.pack` is `tf.stack`, and `tf.scalar_summary` is `tf.summary.scalar`), and on TensorFlow 2 also use `import tensorflow.compat.v1 as tf`.
  - text: Or look for a newer version of the project.
sources:
  - https://github.com/tue-robotics/image_recognition/issues/11
examples:
  match:
    - "AttributeError: module 'tensorflow' has no attribute 'mul'"
  near-miss:
    - "AttributeError: 'module' object has no attribute 'pack'"
