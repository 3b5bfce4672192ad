# CUDA 10.0 to 13.4, with the drivers and the GPUs that each release works with.
#
# driver:      the driver branch that came with the release, and the first that can compile its PTX
# min-driver:  the oldest branch that runs its machine code (from CUDA 11 on, that of the major version)
# oldest-gpu:  the lowest compute capability that it compiles for
#
# https://docs.nvidia.com/cuda/cuda-toolkit-release-notes/index.html
# https://docs.nvidia.com/deploy/cuda-compatibility/minor-version-compatibility.html
# https://docs.nvidia.com/cuda/parallel-thread-execution/index.html#release-notes-ptx-release-history
tables:
  cuda-toolkit:
    keys: version
    rows:
      "10.0": { driver: "410", min-driver: "410", oldest-gpu: "3.0" }
      "10.1": { driver: "418", min-driver: "418", oldest-gpu: "3.0" }
      "10.2": { driver: "440", min-driver: "440", oldest-gpu: "3.0" }
      "11.0": { driver: "450", min-driver: "450", oldest-gpu: "3.5" }
      "11.1": { driver: "455", min-driver: "450", oldest-gpu: "3.5" }
      "11.2": { driver: "460", min-driver: "450", oldest-gpu: "3.5" }
      "11.3": { driver: "465", min-driver: "450", oldest-gpu: "3.5" }
      "11.4": { driver: "470", min-driver: "450", oldest-gpu: "3.5" }
      "11.5": { driver: "495", min-driver: "450", oldest-gpu: "3.5" }
      "11.6": { driver: "510", min-driver: "450", oldest-gpu: "3.5" }
      "11.7": { driver: "515", min-driver: "450", oldest-gpu: "3.5" }
      "11.8": { driver: "520", min-driver: "450", oldest-gpu: "3.5" }
      "12.0": { driver: "525", min-driver: "525", oldest-gpu: "5.0" }
      "12.1": { driver: "530", min-driver: "525", oldest-gpu: "5.0" }
      "12.2": { driver: "535", min-driver: "525", oldest-gpu: "5.0" }
      "12.3": { driver: "545", min-driver: "525", oldest-gpu: "5.0" }
      "12.4": { driver: "550", min-driver: "525", oldest-gpu: "5.0" }
      "12.5": { driver: "555", min-driver: "525", oldest-gpu: "5.0" }
      "12.6": { driver: "560", min-driver: "525", oldest-gpu: "5.0" }
      "12.7": { driver: "565", min-driver: "525", oldest-gpu: "5.0" }
      "12.8": { driver: "570", min-driver: "525", oldest-gpu: "5.0" }
      "12.9": { driver: "575", min-driver: "525", oldest-gpu: "5.0" }
      "13.0": { driver: "580", min-driver: "580", oldest-gpu: "7.5" }
      "13.1": { driver: "590", min-driver: "580", oldest-gpu: "7.5" }
      "13.2": { driver: "595", min-driver: "580", oldest-gpu: "7.5" }
      "13.3": { driver: "610", min-driver: "580", oldest-gpu: "7.5" }
      "13.4": { driver: "615", min-driver: "580", oldest-gpu: "7.5" }

  # The same, for a file name or a package that shows only the major version.
  cuda-major:
    keys: version
    rows:
      "10": { min-driver: "410", oldest-gpu: "3.0" }
      "11": { min-driver: "450", oldest-gpu: "3.5" }
      "12": { min-driver: "525", oldest-gpu: "5.0" }
      "13": { min-driver: "580", oldest-gpu: "7.5" }

  # The newest CUDA that a driver supports, which is what nvidia-smi shows. Windows drivers are numbered a little above
  # their branch, hence the ranges.
  driver-branch:
    keys: version
    rows:
      ">=410 <418": { cuda: "10.0" }
      ">=418 <440": { cuda: "10.1" }
      ">=440 <450": { cuda: "10.2" }
      ">=450 <455": { cuda: "11.0" }
      ">=455 <460": { cuda: "11.1" }
      ">=460 <465": { cuda: "11.2" }
      ">=465 <470": { cuda: "11.3" }
      ">=470 <495": { cuda: "11.4" }
      ">=495 <510": { cuda: "11.5" }
      ">=510 <515": { cuda: "11.6" }
      ">=515 <520": { cuda: "11.7" }
      ">=520 <525": { cuda: "11.8" }
      ">=525 <530": { cuda: "12.0" }
      ">=530 <535": { cuda: "12.1" }
      ">=535 <545": { cuda: "12.2" }
      ">=545 <550": { cuda: "12.3" }
      ">=550 <555": { cuda: "12.4" }
      ">=555 <560": { cuda: "12.5" }
      ">=560 <565": { cuda: "12.6" }
      ">=565 <570": { cuda: "12.7" }
      ">=570 <575": { cuda: "12.8" }
      ">=575 <580": { cuda: "12.9" }
      ">=580 <590": { cuda: "13.0" }
      ">=590 <595": { cuda: "13.1" }
      ">=595 <610": { cuda: "13.2" }
      ">=610 <615": { cuda: "13.3" }
      ">=615 <620": { cuda: "13.4" }

  # The first toolkit whose ptxas reads each version of PTX. No toolkit was numbered 12.7, so 8.6 needs 12.8.
  ptx-isa:
    keys: version
    rows:
      "6.3": { cuda: "10.0" }
      "6.4": { cuda: "10.1" }
      "6.5": { cuda: "10.2" }
      "7.0": { cuda: "11.0" }
      "7.1": { cuda: "11.1" }
      "7.2": { cuda: "11.2" }
      "7.3": { cuda: "11.3" }
      "7.4": { cuda: "11.4" }
      "7.5": { cuda: "11.5" }
      "7.6": { cuda: "11.6" }
      "7.7": { cuda: "11.7" }
      "7.8": { cuda: "11.8" }
      "8.0": { cuda: "12.0" }
      "8.1": { cuda: "12.1" }
      "8.2": { cuda: "12.2" }
      "8.3": { cuda: "12.3" }
      "8.4": { cuda: "12.4" }
      "8.5": { cuda: "12.5" }
      "8.6": { cuda: "12.8" }
      "8.7": { cuda: "12.8" }
      "8.8": { cuda: "12.9" }
      "9.0": { cuda: "13.0" }
      "9.1": { cuda: "13.1" }
      "9.2": { cuda: "13.2" }
      "9.3": { cuda: "13.3" }
      "9.4": { cuda: "13.4" }
