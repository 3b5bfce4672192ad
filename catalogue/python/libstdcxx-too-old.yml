id: python/libstdcxx-too-old
cause: system-library-too-old
title: the libstdc++ that is loaded is too old for a package
errors:
  - "GLIBCXX_{needed:version} not found"
  - "CXXABI_{:version} not found"
  - "{:GLIBCXX|CXXABI}_{:version} {:is |was |}{:missing|not defined}"
  - "libgcc_s.so.1: version GCC_{:version} not found"
when: { ml-import: true }
flags:
  in-conda:
    when: { any: [{ conda-env: true }, { installer: conda }] }
explanation:
  - A package needs the C++ library of GCC {libstdcxx[needed].gcc} or later, and an older `libstdc++.so.6` was loaded first.
  - A package was built with a newer GCC than the `libstdc++.so.6` that was loaded first.
signals:
  loads-system-libstdcxx: ["{:-linux-gnu|/lib64}/libstdc++.so.6"]
workarounds:
  - when: { in-conda: true, loads-system-libstdcxx: true }
    text: Install a newer one into the conda environment, and put it ahead of the system's.
    run: |-
      conda install -c conda-forge libstdcxx-ng
      export LD_LIBRARY_PATH="$CONDA_PREFIX/lib${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
  - when: { in-conda: true, loads-system-libstdcxx: false }
    text: Install a newer one into the conda environment.
    run: conda install -c conda-forge libstdcxx-ng
  - when: { in-conda: true, loads-system-libstdcxx: false }
    text: If the system's copy still loads, put the environment's ahead of it.
    run: export LD_LIBRARY_PATH="$CONDA_PREFIX/lib${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"
  - when: { cluster: true }
    text: On a cluster, loading a newer `gcc` module also provides one.
  - unless: { in-conda: true }
    text: Get a newer libstdc++. Without root, take it from conda-forge's `libstdcxx-ng` package, and put that environment's `lib` folder first on `LD_LIBRARY_PATH`.
  - unless: { in-conda: true }
    text: Or install an older release of {the-failing-package}, or build it from source on this machine.
sources:
  - https://gcc.gnu.org/onlinedocs/libstdc++/manual/abi.html
examples:
  match:
    - body: "ImportError: /lib64/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by /opt/miniconda3/envs/ml/lib/python3.10/site-packages/torch/_C.so)"
      says: [GCC 11, libstdcxx-ng]
    - "import jax fails: version `CXXABI_1.3.11' not found"
  near-miss:
    - "The server stops when I place a torch: libstdc++.so.6: version `GLIBCXX_3.4.29' not found"
    - "./game: /usr/lib/libstdc++.so.6: version `GLIBCXX_3.4.29' not found (required by ./game)"
