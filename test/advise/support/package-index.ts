// A package index on loopback, with wheels that hold only their version.

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const WRITE_WHEELS = `
import json, os, sys, zipfile
for index, name, version, requires in json.load(sys.stdin):
    module, folder = name.replace("-", "_"), os.path.join(sys.argv[1], index, name)
    info = f"{module}-{version}.dist-info"
    extras = sorted({r.split('"')[1] for r in requires if "extra" in r})
    fields = [f"Name: {name}", f"Version: {version}"]
    fields += [f"Provides-Extra: {e}" for e in extras] + [f"Requires-Dist: {r}" for r in requires]
    files = {
        f"{module}.py": "",
        f"{info}/METADATA": "\\n".join(["Metadata-Version: 2.1", *fields, ""]),
        f"{info}/WHEEL": "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n",
    }
    files[f"{info}/RECORD"] = "".join(f"{path},,\\n" for path in [*files, f"{info}/RECORD"])
    os.makedirs(folder, exist_ok=True)
    with zipfile.ZipFile(os.path.join(folder, f"{module}-{version}-py3-none-any.whl"), "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)
`;

/** Each wheel is `[index, name, version, requirements]`, and is served under `/INDEX/NAME/`. */
export async function servePackages(folder, wheels) {
  execFileSync('python3', ['-c', WRITE_WHEELS, folder], { input: JSON.stringify(wheels) });
  const server = createServer((request, response) => {
    const path = join(folder, decodeURIComponent(new URL(request.url, 'http://index').pathname));
    try {
      const isWheel = path.endsWith('.whl');
      const body = isWheel
        ? readFileSync(path)
        : readdirSync(path)
            .map((file) => `<a href="${file}">${file}</a>`)
            .join('');
      response.writeHead(200, {
        'content-type': isWheel ? 'application/zip' : 'text/html',
        'content-length': body.length,
      });
      response.end(body);
    } catch {
      response.writeHead(404).end();
    }
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
