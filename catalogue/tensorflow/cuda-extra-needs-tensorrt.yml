id: tensorflow/cuda-extra-needs-tensorrt
cause: no-matching-wheel
title: this `tensorflow[and-cuda]` asks for a TensorRT that PyPI doesn't have
errors:
  - "{:satisfies the requirement|No matching distribution found for|installation candidates for} tensorrt{:|-libs|_libs|-bindings}"
when: { mentions: [and-cuda] }
explains: [python/no-matching-wheel]
explanation: The extra of TensorFlow 2.14 and 2.15.0 pins TensorRT packages that can't always be installed. 2.15.0.post1 dropped them.
workarounds:
  - text: Install a release without them.
    install: { packages: "tensorflow==2.15.*", for: cuda }
sources:
  - https://github.com/tensorflow/tensorflow/pull/62520
  - https://github.com/tensorflow/tensorflow/issues/61986
examples:
  match:
    - 'ERROR: No matching distribution found for tensorrt-libs==8.6.1; extra == "and-cuda"'
  near-miss:
    - "ERROR: No matching distribution found for tensorrt_libs==8.6.1"
