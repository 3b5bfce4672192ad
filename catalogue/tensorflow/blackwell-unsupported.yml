id: tensorflow/blackwell-unsupported
cause: gpu-arch-unsupported
title: TensorFlow's wheels have no kernels for RTX 50 cards
clues:
  - { regex: '(?:support|compatib|(?:not|doesnt|cant|cannot) (?:work|run)).{0,50}(?:rtx ?(?:50[5-9]0|50 series|50-series|50xx|5xxx|5000 series)|50[67]0 ?ti|blackwell|sm_120)', near: "{:RTX|5060|5070|Blackwell|sm_120}" }
  - { regex: '(?:rtx ?(?:50[5-9]0|50 series|50-series|50xx|5xxx|5000 series)|50[67]0 ?ti|blackwell|sm_120).{0,50}(?:(?:support|compatib|(?:not|doesnt|cant|cannot) (?:work|run))|cuda_error_invalid_(?:handle|ptx))', near: "{:RTX|5060|5070|Blackwell|sm_120}" }
when: { uses-tensorflow: true, runs-tensorflow: true }
unless:
  - { tensorflow-version: ">2.21" }
  - { os: windows }
  - mentions: [{ signal: tensorflow-lists-no-gpu }, Cannot dlopen some GPU libraries]
yields-to: [tensorflow/gpu-newer-than-build]
explanation: >-
  The official wheels up to 2.20 are built with a CUDA that is older than Blackwell. TensorFlow then compiles its
  kernels at run time, which is slow and often fails.
workarounds:
  - text: Use NVIDIA's TensorFlow container from NGC, which is built for these GPUs.
  - text: Or [build TensorFlow from source](https://www.tensorflow.org/install/source) with CUDA 12.8 or later.
sources:
  - https://github.com/tensorflow/tensorflow/issues/99592
examples:
  match:
    - title: Does TensorFlow support the RTX 5080?
      body: Since I changed cards, training no longer starts.
  near-miss:
    - title: Wrong gradient for tf.math.erf
      body: Seen with TensorFlow 2.19 on an RTX 5090.
    - |
      On Windows 11:
      Does TensorFlow support the RTX 5080?
      Since I changed cards, training no longer starts.
    - "Does PyTorch support the RTX 5080?"
    - |
      Training doesn't work on my RTX 5080.
      tensorflow==2.95.0
    - |
      TensorFlow doesn't work on my RTX 5080.
      Cannot dlopen some GPU libraries.
