id: tensorflow/notice
cause: harmless-warning
title: TensorFlow printed a notice, and carries on
clues:
  - "compiletime version {:version} of module 'tensorflow.python.framework.fast_tensor_util' does not match runtime version"
  - "Passing (type, 1) or '1type' as a synonym of type is deprecated"
  - "The name tf.{:word} is deprecated. Please use tf."
  - "Local rendezvous is aborting with status: OUT_OF_RANGE: End of sequence"
  - Executor start aborting (this does not indicate an error
  - Skipping the delay kernel
unless: { mentions: [Your input ran out of data] }
explanation:
  - when: { mentions: [Local rendezvous is aborting] }
    text: A `tf.data` iterator signals the end of its data with this status, so it is logged whenever a pass over the data ends.
  - when: { mentions: [Executor start aborting] }
    text: As the line itself says, this is a debugging message and no error.
  - when: { mentions: [Skipping the delay kernel] }
    text: The line comes from the timer with which XLA compares kernels. It concerns the accuracy of those timings, not your results.
  - when: { mentions: [compiletime version] }
    text: This old wheel has one module that was compiled for another Python release. It still loads and runs.
  - Some code, often TensorFlow's or Keras's own, uses a name or form that is deprecated. It still works in the releases that you have.
workarounds:
  - text: Nothing needs doing. If the program does stop, the reason is elsewhere in its output.
sources:
  - https://github.com/tensorflow/tensorflow/issues/73487
  - https://github.com/CoderBotOrg/backend/issues/95
examples:
  match:
    - title: Warning on import
      body: "WARNING:tensorflow:From losses.py:2976: The name tf.losses.sparse_softmax_cross_entropy is deprecated. Please use tf.compat.v1.losses.sparse_softmax_cross_entropy instead."
  near-miss:
    - |
      Local rendezvous is aborting with status: OUT_OF_RANGE: End of sequence
      UserWarning: Your input ran out of data; interrupting training.
