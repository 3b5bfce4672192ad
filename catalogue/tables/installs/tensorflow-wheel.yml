# The wheels of TensorFlow that exist, in order of preference. docs/advice.md explains the columns.
#
# https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
# https://github.com/tensorflow/tensorflow/blob/master/RELEASE.md
# The extra began with 2.14, but needs TensorRT from another index up to 2.15.0, and 2.16 doesn't find the libraries
# that it installs. The legacy row's releases use a CUDA that the reporter installs.
tables:
  tensorflow-wheel:
    rows:
      cuda12-2.17: { releases: ">=2.17", device: cuda, cuda: "12", extra: and-cuda, linux-x86_64: ">=6 <10" }
      cuda12-2.15: { releases: "2.15", device: cuda, cuda: "12", extra: and-cuda, pin: ">=2.15.0.post1,<2.16", linux-x86_64: ">=5 <10" }
      cuda11-2.4: { releases: ">=2.4 <2.15", device: cuda, cuda: "11", legacy: "yes", linux-x86_64: ">=5 <10" }
      pypi-2.17: { releases: ">=2.17", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-arm64: any }
      pypi-2.13: { releases: ">=2.13 <2.17", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-x86_64: any, macos-arm64: any }
      pypi-2.10: { releases: ">=2.10 <2.13", linux-x86_64: any, linux-arm64: any, windows-x86_64: any, macos-x86_64: any }
      pypi-1.15: { releases: ">=1.15 <2.10", linux-x86_64: any, windows-x86_64: any, macos-x86_64: any }
