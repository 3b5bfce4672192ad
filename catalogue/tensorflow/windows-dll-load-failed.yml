id: tensorflow/windows-dll-load-failed
cause: platform-unsupported
title: Windows can't load TensorFlow's native library
errors:
  - "Could not find the DLL(s) '{:msvcp140|vcruntime140}{:word}"
  - "Could not find 'msvcp140.dll'. TensorFlow requires"
  - DLL load failed
clues:
  - "{cut-short:Failed to load the native TensorFlow runtime}"
  - "No module named {cut-short:_pywrap_tensorflow|_pywrap_tensorflow_internal}"
when:
  mentions: [pywrap_tensorflow, _pywrap_tensorflow_internal, native TensorFlow runtime, "importing _pywrap_{:tf|dtensor|checkpoint|util|profiler|tensor}{:word}", TensorFlow requires, "import tensorflow", 'site-packages\tensorflow']
  # These wrap any failure of the import, on any system.
  any: [{ cut-short: unknown }, { os: windows }]
unless:
  # One of Python's own modules, or protobuf's.
  - mentions: ["DLL load failed while importing {:_ctypes|_ssl|_sqlite3|_socket|_bz2|_lzma|pyexpat|_message}", google.protobuf.pyext import _message]
  - frozen-program: true
  # Windows had no memory left to load it into.
  - mentions: [paging file is too small]
  # The build imports the library that it has just made, so no wheel is at fault.
  - mentions: ["FAILED: Build did NOT complete successfully", Executing genrule]
flags:
  tensorflow-module-absent: { when: { mentions: ["No module named {:_pywrap_tensorflow|_pywrap_tensorflow_internal}"] }, unless: { mentions: [DLL load failed, Could not find the DLL] } }
  dll-illegal-instruction: { when: { mentions: ["error code {:3221225501|-1073741795}"] } }
yields-to: [cuda-library-missing, driver-unavailable, numpy-abi, package-mismatch]
explanation:
  - when: { dll-illegal-instruction: true }
    text: This code means an illegal instruction. TensorFlow's wheels have needed a CPU with AVX since 1.6.
  - when: { tensorflow-module-absent: true }
    text: The native library isn't there at all, which usually means that the wheel was made for another system or Python.
  - when: { tensorflow-gpu: "<1.14" }
    text: This old GPU build can't be imported without the exact CUDA and cuDNN that it was built for.
  - when: { mentions: [initialization routine failed] }
    text: >-
      With this wording, either an old Microsoft Visual C++ runtime was loaded, or the CPU lacks the AVX instructions
      that TensorFlow's wheels need.
  - The usual reason is a missing or old Microsoft Visual C++ runtime. TensorFlow also needs 64-bit Python and a CPU with AVX.
workarounds:
  - when: { tensorflow-module-absent: true }
    text: Start afresh with a 64-bit Python 3, and let the installer choose the wheel.
    install: { packages: tensorflow, new-environment: true }
  - text: >-
      Put CUDA {tensorflow-release[tensorflow-gpu].cuda} and cuDNN {tensorflow-release[tensorflow-gpu].cudnn} on `PATH`.
    when: { tensorflow-gpu: "<1.14" }
  - text: >-
      Install the x64 [Visual C++ Redistributable](https://learn.microsoft.com/en-us/cpp/windows/latest-supported-vc-redist)
      from Microsoft, then restart Python.
    unless: { dll-illegal-instruction: true }
    tried: { signal: installed-visual-cpp }
  - text: If `import tensorflow` works in a new process, put it before your other imports, which can load an older runtime.
    unless: [{ dll-illegal-instruction: true }, { tensorflow-module-absent: true }]
  - text: Look up your CPU. Many Celeron, Pentium and Atom models have no AVX; on those, use a hosted notebook such as Colab.
    unless: { tensorflow-module-absent: true }
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/install/pip.md
examples:
  match:
    - "ImportError: DLL load failed while importing _pywrap_tensorflow_internal: A dynamic link library (DLL) initialization routine failed."
    - |
      _mod = imp.load_module('_pywrap_tensorflow_internal', fp, pathname, description)
      ImportError: DLL load failed: The specified module could not be found.
    - { title: "Failed to load the native TensorFlow runtime", body: "This happens on Windows 10, right after `pip install tensorflow`." }
    - "ImportError: DLL load failed while importing _pywrap_dtensor_device: The specified procedure could not be found."
    - body: "ImportError: DLL load failed with error code 3221225501 while importing _pywrap_tensorflow_internal"
      says: ["AVX"]
      never: ["Redistributable"]
    - body: |
        On Windows 10:
        ImportError: No module named '_pywrap_tensorflow'
      says: ["another system or Python"]
    - body: |
        ImportError: DLL load failed while importing _pywrap_tensorflow_internal
        ImportError: Keras requires TensorFlow 2.2 or higher.
  near-miss:
    - "ImportError: DLL load failed while importing cv2: The specified module could not be found."
    - { title: "Failed to load the native TensorFlow runtime", body: "This happens on Ubuntu 22.04, in the source tree." }
    - title: "Jupyter stops working after I install TensorFlow"
      body: "ImportError: DLL load failed while importing _ctypes: The specified module could not be found."
    - title: "TensorFlow fails to import"
      body: |
        from google.protobuf.pyext import _message
        ImportError: DLL load failed: The specified procedure could not be found.
    - |
      The program that PyInstaller made stops with:
      ImportError: DLL load failed while importing _pywrap_tensorflow_internal
    - |
      import tensorflow
      ImportError: DLL load failed while importing _ssl: The specified module could not be found.
    - "import tensorflow\nImportError: DLL load failed: The paging file is too small for this operation to complete."
    - "ImportError: DLL load failed while importing _pywrap_tensorflow_internal\nFAILED: Build did NOT complete successfully"
