# Programs that run on several GPUs or machines, and advice for them.
signals:
  on-kubernetes:
    - "{:Kubernetes|k8s|K8 cluster|kubectl|KubeRay|OpenShift|Helm chart|EKS|GKE|nvidia.com/gpu}"
    # The host name of a Deployment's pod.
    - { near: "{:this host|hostname}", regex: '\w-[b-df-hj-np-tv-z2-9]{8,10}-[b-df-hj-np-tv-z2-9]{5}\b' }

  # Not the bare name, which is in many lists of packages.
  under-ray:
    - "ray.{:remote|init|exceptions|serve}"
    - "{:RayTaskError|RayWorkerWrapper|RayService|KubeRay|ray_actor_options}"
    - "{:site|dist}-packages/ray/"

values:
  try-another-node:
    - when: { cluster: true }
      text: On a cluster, try another node, and tell the administrators which one failed. Only they can reload its driver.

  give-pod-gpu:
    - when: { on-kubernetes: true }
      text: In Kubernetes, ask for `nvidia.com/gpu` under the container's `resources.limits`. The node needs the driver and NVIDIA's device plugin.

  give-actor-gpu:
    - when: { under-ray: true }
      text: Ray hides the GPUs from a task or actor that asks for none. Set `num_gpus` on the one that fails, and leave `CUDA_VISIBLE_DEVICES` to Ray.
