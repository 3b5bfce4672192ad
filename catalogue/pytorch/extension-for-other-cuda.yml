id: pytorch/extension-for-other-cuda
cause: package-mismatch
title: a PyG extension was built for another CUDA than PyTorch
errors:
  - "PyTorch and torch_{name:scatter|sparse|cluster|spline_conv} were compiled with different CUDA versions"
explanation: The extension checks on import that it has PyTorch's CUDA version. Its wheels are published for each pair of PyTorch and CUDA.
workarounds:
  - text: Install the wheel for this PyTorch.
    run: pip install --force-reinstall --no-deps --no-cache-dir torch_{name} -f "https://data.pyg.org/whl/torch-{torch:2}.0+{torch-cuda-build[torch-cuda].tag}.html"
    unless: { installer: [uv, poetry, pixi] }
  - text: See which PyTorch and CUDA you have, and reinstall the extension from the [page](https://data.pyg.org/whl) for that pair, with `--no-cache-dir`.
    run: "{torch-check}"
sources:
  - https://github.com/rusty1s/pytorch_scatter/blob/master/README.md
examples:
  match:
    - "RuntimeError: Detected that PyTorch and torch_sparse were compiled with different CUDA versions. PyTorch has CUDA version 11.8 and torch_sparse has CUDA version 12.1."
  near-miss:
    - "ModuleNotFoundError: No module named 'torch_sparse'"
