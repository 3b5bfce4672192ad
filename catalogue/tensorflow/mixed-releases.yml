id: tensorflow/mixed-releases
cause: package-mismatch
title: files of two TensorFlow releases are mixed in one environment
errors:
  - "cannot import name '{:word}' from '{:tensorflow|tensorflow_core}.python.{:word}'"
  - "module '{:tensorflow|tensorflow_core}.python.{:word}' has no attribute"
when:
  # It is TensorFlow's own code that asks for the name, while it is being imported.
  mentions: ["-packages{:/|\\}{:tensorflow|tensorflow_core}{:/|\\}python{:/|\\}{:text}in <module>{...}{:AttributeError|ImportError}:"]
unless:
  - mentions: [Failed to load the native TensorFlow runtime, partially initialized module]
explains: [removed-api]
yields-to: [tensorflow/keras-out-of-step, tensorflow/companion-out-of-step]
explanation: >-
  One part of TensorFlow can't find a name in another. `tensorflow`, `tensorflow-gpu`, `tf-nightly` and conda's builds
  all write to the same folder, so installing one over another leaves files of both.
workarounds:
  - text: Install one TensorFlow in a new environment. Uninstalling can leave the stray files behind.
    install: { packages: tensorflow, new-environment: true }
  - text: In a notebook, restart the kernel after any install, so that it drops the modules that it has loaded.
sources:
  - https://github.com/tensorflow/tensorflow/blob/0048f193fdb138e451d6b734afd21d19ff538edd/tensorflow/tools/pip_package/setup.py
examples:
  match:
    - |
      Traceback (most recent call last):
        File "/env/lib/python3.8/site-packages/tensorflow/python/eager/context.py", line 50, in <module>
          DEVICE_PLACEMENT_EXPLICIT = pywrap_tensorflow.TFE_DEVICE_PLACEMENT_EXPLICIT
      AttributeError: module 'tensorflow.python.pywrap_tensorflow' has no attribute 'TFE_DEVICE_PLACEMENT_EXPLICIT'
  near-miss:
    - "ImportError: cannot import name 'tracking' from 'tensorflow.python.training'"
    - |
      Traceback (most recent call last):
        File "/env/lib/python3.8/site-packages/tensorflow/python/eager/context.py", line 50, in <module>
      ImportError: cannot import name 'tracking' from 'tensorflow.python.training'
      Failed to load the native TensorFlow runtime.
