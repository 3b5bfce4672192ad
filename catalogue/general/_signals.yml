signals:
  about-graphics:
    - "{:game|games|gaming|emulator|emulators|browser|Chrome|Firefox|Electron|Wayland|Xorg|monitor|compositor}"
    - "{:render|renderer|rendering|shader|shaders|transcode|transcoding|encoder|playback|OpenGL|WebGL|Vulkan|DirectX|hardware acceleration}"
