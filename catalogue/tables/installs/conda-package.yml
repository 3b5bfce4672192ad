# The conda package for a PyPI name. Any other is installed from PyPI, in a conda environment too.
# One without a channel is on every channel, so the environment's own is used.
tables:
  conda-package:
    rows:
      h5py: { name: h5py }
      numba: { name: numba }
      numpy: { name: numpy }
      protobuf: { name: protobuf }
      scipy: { name: scipy }
      ml-dtypes: { name: ml_dtypes, channel: conda-forge }
      nvidia-cudnn-cu11: { name: cudnn, channel: conda-forge }
      nvidia-cudnn-cu12: { name: cudnn, channel: conda-forge }
      nvidia-cudnn-cu13: { name: cudnn, channel: conda-forge }
      nvidia-nccl-cu12: { name: nccl, channel: conda-forge }
      nvidia-nccl-cu13: { name: nccl, channel: conda-forge }
