id: python/wrong-mac-architecture
cause: platform-unsupported
title: Intel and Apple silicon builds are mixed in one environment
errors:
  - "incompatible architecture (have {:(|}{:x86_64|arm64}"
  - mach-o file, but is an incompatible architecture
  - mach-o, but wrong architecture
  - "site-packages/{:path}: found architecture {:x86_64|arm64}, required architecture"
when: { ml-import: true }
explanation: >-
  Python and a compiled package were built for different processors, one for x86_64 and one for arm64. That happens when
  a terminal, conda or Homebrew runs under Rosetta, or when an environment is carried over from an Intel Mac.
workarounds:
  - text: On Apple silicon, install an arm64 Python, from a terminal that isn't set to use Rosetta, unless this prints `arm64` already.
    run: python -c "import platform; print(platform.machine())"
  - text: Create a new environment with that Python, and install the packages again with `--no-cache-dir`, so that pip reuses no wheel of the other kind.
sources:
  - https://github.com/ml-explore/mlx/issues/621
  - https://github.com/invoke-ai/InvokeAI/issues/2152
examples:
  match:
    - "OSError: dlopen(site-packages/torch/lib/libtorch_global_deps.dylib, 0x000A): (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
  near-miss:
    - "Error: dlopen(node_modules/sharp/sharp.node): (mach-o file, but is an incompatible architecture (have 'x86_64', need 'arm64'))"
