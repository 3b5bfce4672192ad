id: pytorch/half-precision-on-cpu
cause: gpu-not-detected
title: a half-precision model is running on the CPU
errors:
  - "{:LayerNormKernelImpl|addmm_impl_cpu_|slow_conv2d_cpu|upsample_nearest2d_channels_last|rsqrt_cpu|softmax_lastdim_kernel_impl} not implemented for 'Half'"
# As many of these come from people who mean to use the CPU.
hint: true
ask: [torch]
explanation: Older releases of PyTorch have no float16 kernels for the CPU. If the model was meant for a GPU, PyTorch doesn't see one.
workarounds:
  - text: On the CPU, load the model in float32.
  - text: With an NVIDIA GPU, check that this ends in `True`.
    run: "{torch-check}"
sources:
  - https://github.com/pytorch/pytorch/issues/52291
examples:
  match:
    - "RuntimeError: \"addmm_impl_cpu_\" not implemented for 'Half'"
  near-miss:
    - "RuntimeError: \"triu_tril_cuda_template\" not implemented for 'BFloat16'"
