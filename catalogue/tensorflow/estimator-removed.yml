id: tensorflow/estimator-removed
cause: removed-api
title: "`tf.estimator` was removed in TensorFlow 2.16"
errors:
  - "module '{:tensorflow|tensorflow.compat.v1|tensorflow.compat.v2|tensorflow._api.v2.compat.v1}' has no attribute 'estimator'"
  - "cannot import name 'estimator' from '{:tensorflow|tensorflow.compat.v1|tensorflow.compat.v2}'"
  - "No module named 'tensorflow.{:|compat.v1.}estimator'"
unless: { tensorflow-version: "<2.16" }
explanation: Estimators end with TensorFlow 2.15, in `tf.compat.v1` too.
workarounds:
  - text: Go back to 2.15, the last release that has them.
    install: "tensorflow==2.15.*"
  - text: Or upgrade {the-caller}, or [move the code to Keras](https://www.tensorflow.org/guide/migrate/migrating_estimator).
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/guide/estimator.ipynb
examples:
  match:
    - "AttributeError: module 'tensorflow' has no attribute 'estimator'"
  near-miss:
    - "ModuleNotFoundError: No module named 'sklearn.estimator'"
    - |
      tensorflow==1.15.0
      AttributeError: module 'tensorflow' has no attribute 'estimator'
