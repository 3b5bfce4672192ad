signals:
  # What TensorFlow, or a script that asks it, prints when it has no GPU.
  tensorflow-lists-no-gpu:
    - "{:Num GPUs Available|Num GPUs|Number of GPUs available|GPUs available}{::|} 0"
    - "list_physical_devices('GPU'){:|)|)))|))} []"
    - "list_physical_devices('GPU'){...}{:empty list|returns []|gives []}"
    - "is_gpu_available(){:|)} False"
    - "{:GPU|GPUs|GPU devices|GPU available|GPUs available}{::|?|?:} []"
    - { signal: tensorflow-built-without-cuda }
    - "GPU is NOT AVAILABLE"
    - "was explicitly assigned to /device:GPU:{:number} but available devices are"
    - "Could not satisfy explicit device specification '/device:GPU:{:number}' because no devices matching"
    - "SystemError: GPU device not found"
    - "Not enough GPU hardware devices available"
    - "list_physical_devices('GPU'){...}returns an empty"
    - "No OpKernel was registered to support Op 'CudnnRNN{:|V2|V3}'"

  tensorflow-built-without-cuda:
    - "is_built_with_{:cuda|gpu_support}{:|()|())} {:is|returns|gives|=|} False"
    - "built with CUDA{::|?|?:} False"

  memory-growth-is-on: ["allow_growth = True", "set_memory_growth({:text}True)", "TF_FORCE_GPU_ALLOW_GROWTH{:=|] =} true"]

  # What TensorFlow prints when it has a GPU.
  tensorflow-has-gpu:
    - "Created {:TensorFlow device (|device }/job:localhost/replica:0/task:0/device:GPU:0 with"
    - "PhysicalDevice(name=/physical_device:GPU:0"
    - "physical_device_desc: device: 0, name"
    - Plugin optimizer for device_type GPU is enabled
    - "conv_ops_gpu.cc:{:number}]"
    - "Executing op {:word} in device /job:localhost/replica:0/task:0/device:GPU:0"

  # A bundle lacks whatever its packer didn't find, so a missing module says nothing about versions.
  frozen-program: ["{:PyInstaller|auto-py-to-exe|cx_Freeze|py2exe|py2app|Nuitka|pyimod03_importers|pyimod02_importers}"]
