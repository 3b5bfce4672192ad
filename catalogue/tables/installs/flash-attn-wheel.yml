# The flash-attn whose installer finds a prebuilt wheel for each torch, on x86-64 Linux. It compiles for any other.
#
# cuda12, cuda11:  the release, by the CUDA of torch's build
# old-glibc:       a release that was built on Ubuntu 20.04, and so loads with glibc 2.31
# python:          the Pythons that have those wheels
#
# .github/workflows/publish.yml at each tag of https://github.com/Dao-AILab/flash-attention
# https://github.com/Dao-AILab/flash-attention/releases/tag/v2.8.3
# The 2.8 wheels don't load with torch's older C++ ABI: https://github.com/huggingface/open-r1/issues/684
# torch 2.6's cu126 build has the newer one: https://github.com/Dao-AILab/flash-attention/issues/1644
tables:
  flash-attn-wheel:
    keys: version
    rows:
      "2.0": { cuda11: "2.6.3", python: ">=3.8 <3.12" }
      "2.1": { cuda12: "2.6.3", cuda11: "2.6.3", old-glibc: "2.6.3", python: ">=3.8 <3.12" }
      ">=2.2 <2.5": { cuda12: "2.7.4.post1", cuda11: "2.7.3", old-glibc: "2.7.4.post1", python: ">=3.9 <3.13" }
      "2.5": { cuda12: "2.7.4.post1", cuda11: "2.7.3", old-glibc: "2.7.4.post1", python: ">=3.9 <3.14" }
      "2.6": { cuda12: "2.7.4.post1", old-glibc: "2.7.4.post1", python: ">=3.9 <3.14" }
      ">=2.7 <2.9": { cuda12: "2.8.3", python: ">=3.9 <3.14" }
      "2.9": { cuda12: "2.8.3", python: "3.12" }
