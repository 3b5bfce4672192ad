id: tensorflow/out-of-memory
cause: gpu-out-of-memory
title: the GPU ran out of memory
errors:
  - OOM when allocating tensor
  - Dst tensor is not initialized
  - "failed to allocate memory [Op:"
  - "{:Resource exhausted|RESOURCE_EXHAUSTED}: failed to allocate memory"
  - CUDNN failed to allocate the scratch space
clues:
  - "Allocator (GPU_{:number}_bfc) ran out of memory trying to allocate"
  - "ran out of memory trying to allocate"
  - "{bare:Resource Exhausted Error}"
when: { any: [{ bare: unknown }, { uses-tensorflow: true }] }
unless:
  - { bare: known, mentions: [Too many open files, No space left on device, Disk quota exceeded, TPU, larger than max, Output buffer, allocate memory for the batch, "::ResourceExhaustedError("] }
  - { xla-framework: JAX }
  # No GPU is that large: a size has overflowed.
  - { mentions: ["trying to allocate {:version}{:PiB|EiB}"] }
  - { mentions: ["by allocator {:cpu|mklcpu|gpu_host_bfc}", "Allocator ({:cpu|mklcpu|gpu_host_bfc})"] }
explanation:
  - when: { mentions: [Dst tensor is not initialized] }
    text: TensorFlow couldn't copy a tensor to the GPU. That usually happens when a whole data set is passed as one array.
  - The model, its activations and the batch don't fit in the memory that is free on the GPU.
workarounds:
  - when: { mentions: [Dst tensor is not initialized] }
    text: Feed the data in batches, from a generator or a `tf.data` pipeline that is built on the CPU.
  - text: Use a smaller batch.
    tried: { signal: smaller-batch }
  - text: Use smaller inputs or a smaller model, or mixed precision.
  - text: Look for other processes on the GPU, such as an old notebook kernel. Each TensorFlow process reserves nearly all of its memory.
    run: nvidia-smi
sources:
  - https://github.com/tensorflow/docs/blob/master/site/en/guide/gpu.ipynb
examples:
  match:
    - "ResourceExhaustedError: OOM when allocating tensor with shape[32,64,512,512] and type float on /job:localhost/replica:0/task:0/device:GPU:0 by allocator GPU_0_bfc"
    - "InternalError: Failed copying input tensor from /device:CPU:0 to /device:GPU:0 in order to run _EagerConst: Dst tensor is not initialized."
    - title: Resource exhausted error while training
      body: TensorFlow stops in the first epoch, also with a batch of 8.
    - "(0) Resource exhausted: failed to allocate memory\n [[node mul_81]]"
  near-miss:
    - "TensorFlow says ResourceExhaustedError: data/part-7.tfrecord; Too many open files"
    - "ResourceExhaustedError: OOM when allocating tensor with shape[90000,90000] and type float on /job:localhost/replica:0/task:0/device:CPU:0 by allocator cpu"
    - body: |
        Linking TensorFlow Lite fails.
        Undefined symbol: absl::ResourceExhaustedError(std::string_view)
    - body: |
        My TensorFlow input pipeline fails.
        ResourceExhaustedError: Failed to allocate memory for the batch of component 0
    - |
      JAX stops with:
      Allocator (GPU_0_bfc) ran out of memory trying to allocate 2.00GiB
    - "The gRPC client gets a resource exhausted error."
    - "Allocator (GPU_0_bfc) ran out of memory trying to allocate 8.00EiB"
