id: jax/windows-dll-load-failed
cause: platform-unsupported
title: Windows can't load jaxlib's libraries, usually for want of a current Visual C++ runtime
errors:
  - "DLL load failed while importing {:xla_extension|_jax|cpu_feature_guard|_mlir|_lapack|_sdy|_chlo|_stablehlo|_ml_dtypes_ext|utils}"
  - "xla_extension.pyd{...}{:could not be found|not found}"
  - "could not be found{...}xla_extension.pyd"
  - 'site-packages\jaxlib\{...}DLL load failed'
  - "Could not find module {:text}xla_extension.pyd"
when: { any: [{ uses-jax: true }, { mentions: [xla_extension, cpu_feature_guard] }] }
explanation:
  - when: { mentions: [initialization routine] }
    text: >-
      jaxlib needs a recent Microsoft Visual C++ runtime. This wording usually means that an older copy was loaded:
      the system's, or one that a package such as Qt brought in first.
  - jaxlib needs the Microsoft Visual C++ runtime, which Windows doesn't always have.
workarounds:
  - text: >-
      Install the x64 [Visual C++ Redistributable](https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist)
      from Microsoft, then restart Python.
    tried: { signal: installed-visual-cpp }
  - text: If `import jax` works in a new process, put it before your other imports.
sources:
  - https://github.com/jax-ml/jax/blob/main/docs/installation.md#pip-installation-cpu
  - https://github.com/jax-ml/jax/issues/16664
  - https://github.com/ipython/ipython/issues/15153
examples:
  match:
    - |
      File "C:\venv\Lib\site-packages\jax\_src\lib\__init__.py", line 86, in <module>
      ImportError: DLL load failed while importing utils: A dynamic link library (DLL) initialization routine failed.
    - |
      File "C:\Python310\lib\site-packages\jaxlib\xla_client.py", line 25, in <module>
      ImportError: DLL load failed: The specified module could not be found.
  near-miss:
    - |
      File "C:\venv\Lib\site-packages\lxml\__init__.py", line 6, in <module>
      ImportError: DLL load failed while importing utils: The specified module could not be found.
