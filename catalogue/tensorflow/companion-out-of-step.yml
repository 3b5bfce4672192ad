id: tensorflow/companion-out-of-step
cause: package-mismatch
title: ["{failing-package} and TensorFlow are out of step", TensorFlow and a package that extends it are out of step]
errors:
  - "No module named 'tensorflow.{:python|core|compat}.{:word}'"
  - "cannot import name '{:word}' from '{:tensorflow|tensorflow_core}.{:word}'"
  - "module '{:tensorflow|tensorflow_core}.{:python|_api|compat}.{:word}' has no attribute"
  - "module 'tensorflow' has no attribute '{:compat|contrib|python}'"
when:
  # The last frames are in a package that follows TensorFlow's releases.
  mentions: ["tensorflow_{:estimator|probability|hub|text|io|datasets|model_optimization}{:/|\\}{...}{:AttributeError|ImportError|ModuleNotFoundError}:"]
explains: [removed-api]
yields-to: [tensorflow/keras-out-of-step, platform-unsupported]
explanation: >-
  The import fails inside a package that extends TensorFlow. Each of its releases is made for certain releases of TensorFlow, and
  upgrading or downgrading one of the two can leave the other behind.
workarounds:
  - when: { failing-package: tensorflow_estimator, tensorflow-version: ">=1.13 <2.16" }
    text: Install the Estimator that goes with TensorFlow {tensorflow-version:2}.
    install: "tensorflow-estimator=={tensorflow-version:2}.*"
  - when: { failing-package: tensorflow_estimator, tensorflow-version: unknown }
    text: Compare the versions, and install the `tensorflow-estimator` that has TensorFlow's first two numbers.
    run: pip show tensorflow tensorflow-estimator
  - unless: { failing-package: tensorflow_estimator }
    text: Install the release of {the-failing-package} whose notes name your TensorFlow, or upgrade the two together.
  - text: If a nightly build is installed beside a release, start again in a new environment with only one of them.
sources:
  - https://github.com/tensorflow/tensorflow/blob/0048f193fdb138e451d6b734afd21d19ff538edd/tensorflow/tools/pip_package/setup.py
examples:
  match:
    - body: |
        tensorflow==2.0.0
        Traceback (most recent call last):
          File "/env/site-packages/tensorflow_estimator/python/estimator/util.py", line 75, in <module>
            class _DatasetInitializerHook(tf.compat.v1.train.SessionRunHook):
        AttributeError: module 'tensorflow' has no attribute 'compat'
      says: ["tensorflow-estimator==2.0.*"]
    - |
      Traceback (most recent call last):
        File "/env/site-packages/tensorflow_probability/python/internal/prefer_static.py", line 30, in <module>
          from tensorflow.python.ops import cond_v3
      ImportError: cannot import name 'cond_v3' from 'tensorflow.python.ops'
  near-miss:
    - |
      Traceback (most recent call last):
        File "/home/me/train.py", line 3, in <module>
          from tensorflow.python.ops import cond_v3
      ImportError: cannot import name 'cond_v3' from 'tensorflow.python.ops'
