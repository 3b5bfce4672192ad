import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import type { Metrics } from '../monitoring/metrics.js';

/** Room for the largest event we take, an edited comment: three texts of 256 KB, with every character escaped. */
const MAX_DELIVERY_BYTES = 5 * 1024 * 1024;

/** Returns true if it has taken the request. */
export type Handler = (request: IncomingMessage, response: ServerResponse) => boolean;

export interface RouteOptions {
  webhookPath: string;
  /** The middleware that checks the signature. */
  receive: (request: IncomingMessage, response: ServerResponse) => unknown;
  isReady: () => boolean;
  metrics: Metrics;
  extra?: Handler;
  log: Logger;
}

export function createRoutes({ webhookPath, receive, isReady, metrics, extra, log }: RouteOptions): RequestListener {
  async function webhook(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const started = performance.now();
    const body = await readBody(request);
    // The middleware would read a body of any size, unless it finds one read already.
    if (body === undefined) refuseOversized(request, response);
    else await receive(Object.assign(request, { body, url: webhookPath }), response);
    metrics.responded(response.statusCode, (performance.now() - started) / 1000);
  }

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const path = request.url?.split('?', 1)[0]?.replace(/(?<=.)\/$/, '');
    switch (`${request.method === 'HEAD' ? 'GET' : request.method} ${path}`) {
      case `POST ${webhookPath}`:
        return webhook(request, response);
      case 'GET /ping':
        return send(response, 200, 'PONG');
      case 'GET /healthz':
        return send(response, 200, 'ok\n');
      case 'GET /readyz':
        return isReady() ? send(response, 200, 'ready\n') : send(response, 503, 'Redis is unreachable\n');
      case 'GET /metrics':
        return send(response, 200, await metrics.registry.metrics(), metrics.registry.contentType);
      default:
        if (!extra?.(request, response)) send(response, 404, 'Not found\n');
    }
  }

  return (request, response) => {
    route(request, response).catch((err: unknown) => {
      // A client that hangs up is no fault of ours.
      if (request.complete) log.error({ err }, 'Request failed');
      if (response.headersSent) response.destroy();
      else send(response, 500, 'Internal error\n');
    });
  };
}

function send(response: ServerResponse, status: number, text: string, type = 'text/plain'): void {
  response.writeHead(status, { 'content-type': type }).end(text);
}

/** Undefined as soon as the body is known to be too large, whether it said so or not. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  if (Number(request.headers['content-length']) > MAX_DELIVERY_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > MAX_DELIVERY_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Answers at once but discards the rest before closing, or a client that is still sending would see only a reset. */
function refuseOversized(request: IncomingMessage, response: ServerResponse): void {
  const text = `A delivery may have at most ${MAX_DELIVERY_BYTES} bytes\n`;
  response.writeHead(413, { 'content-type': 'text/plain', 'content-length': text.length, connection: 'close' });
  response.write(text);
  request.once('end', () => response.end()).resume();
}
