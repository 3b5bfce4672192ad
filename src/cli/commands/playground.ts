import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { PLAYGROUND_PATH, playgroundHandler } from '../../web/playground/handler.js';
import { openCatalogue } from '../catalogue-option.js';
import { UsageError } from '../usage-error.js';

export interface PlaygroundOptions {
  catalogue: string[];
  port?: string;
  host?: string;
}

const MAX_PORT = 65_535;

export async function playground({ catalogue, port = '3000', host = '127.0.0.1' }: PlaygroundOptions): Promise<void> {
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new UsageError(`--port takes a number from 0 to ${MAX_PORT}, not "${port}"`);
  }
  // Node would take an empty host, as from an unset variable, to mean every interface.
  if (host === '') throw new UsageError('--host takes an address, such as 127.0.0.1');

  const handle = playgroundHandler(await openCatalogue(catalogue));
  const server = createServer((request, response) => {
    if (request.url === '/') response.writeHead(302, { location: PLAYGROUND_PATH }).end();
    else if (!handle(request, response)) response.writeHead(404).end();
  });
  await once(server.listen(Number(port), host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const reason = error.code === 'EADDRINUSE' ? 'it is in use; choose another with --port' : error.message;
    throw new UsageError(`cannot listen on ${host} port ${port}: ${reason}`);
  });
  const origin = `http://${isIPv6(host) ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  console.log(`The playground is at ${origin}${PLAYGROUND_PATH}`);
}
