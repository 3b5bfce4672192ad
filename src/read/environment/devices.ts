// What a framework's build can be made for. An entry's install goal asks for a build in these words.

export const DEVICES = ['cuda', 'rocm', 'xpu', 'tpu', 'cpu'] as const;

export type Device = (typeof DEVICES)[number];

/** The toolkit whose version tells one device's builds apart. A goal gives a range for it under this key. */
export const TOOLKIT = 'cuda';
