// The playground's routes. They keep nothing and log nothing.
import type { IncomingMessage, OutgoingHttpHeaders, ServerResponse } from 'node:http';
import { z } from 'zod';
import type { Catalogue } from '../../catalogue/catalogue.js';
import { MAX_REPORT_BYTES } from '../../read/text/read.js';
import type { RenderedPage } from '../page.js';
import type { Reply } from './api.js';
import { entryDetails } from './entry-list.js';
import { playgroundPage } from './page.js';
import { searchEntries } from './search.js';
import { diagnoseTrial, draftTrial } from './trial.js';

export const PLAYGROUND_PATH = '/playground';

const MAX_ENTRY_LENGTH = 65_536;

const text = z.string().default('');
/** The fields of every action's request. */
const requestSchema = z.object({
  title: text,
  body: text,
  entry: text,
  repository: text,
  package: text,
  query: text,
  id: text,
});

type Fields = z.infer<typeof requestSchema>;

const ACTIONS = new Map<string, (fields: Fields, catalogue: Catalogue) => Reply>([
  [`${PLAYGROUND_PATH}/diagnose`, diagnoseTrial],
  [`${PLAYGROUND_PATH}/draft`, draftTrial],
  [`${PLAYGROUND_PATH}/search`, searchEntries],
  [`${PLAYGROUND_PATH}/entry`, entryDetails],
]);

class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

/** The handler returns false for a request that is not the playground's. */
export function playgroundHandler(
  catalogue: Catalogue,
): (request: IncomingMessage, response: ServerResponse) => boolean {
  let page: RenderedPage | undefined;
  return (request, response) => {
    const [path = ''] = (request.url ?? '').split('?');
    const action = request.method === 'POST' && ACTIONS.get(path);
    if (action) {
      void answer(request, response, (fields) => action(fields, catalogue));
    } else if (path === PLAYGROUND_PATH && (request.method === 'GET' || request.method === 'HEAD')) {
      page ??= playgroundPage(catalogue);
      const policy = `${page.policy}; frame-ancestors 'none'`;
      response.writeHead(200, { ...headersFor('text/html'), 'content-security-policy': policy }).end(page.text);
    } else {
      return false;
    }
    return true;
  };
}

async function answer(
  request: IncomingMessage,
  response: ServerResponse,
  act: (fields: Fields) => Reply,
): Promise<void> {
  const send = (status: number, reply: Reply): void => {
    response.writeHead(status, headersFor('application/json')).end(JSON.stringify(reply));
  };
  try {
    send(200, act(await readFields(request)));
  } catch (error) {
    if (error instanceof Refusal) send(error.status, { status: error.message });
    else send(500, { status: `The diagnosis failed: ${String(error)}` });
  }
}

async function readFields(request: IncomingMessage): Promise<Fields> {
  // This keeps other sites out: a browser lets them send JSON only with a CORS header, and we send none.
  if (!request.headers['content-type']?.startsWith('application/json')) throw new Refusal(415, 'Send JSON.');
  const fields = parseFields(await readBody(request));
  if (fields.entry.length > MAX_ENTRY_LENGTH) {
    throw new Refusal(413, `The entry is larger than ${MAX_ENTRY_LENGTH / 1024} KB.`);
  }
  return fields;
}

/** Too large a body is still read to its end, because a browser whose upload is cut off never shows our answer. */
async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_REPORT_BYTES) chunks.push(chunk);
  }
  if (size > MAX_REPORT_BYTES) throw new Refusal(413, `The report is larger than ${MAX_REPORT_BYTES / 2 ** 20} MB.`);
  return Buffer.concat(chunks).toString();
}

function parseFields(json: string): Fields {
  try {
    return requestSchema.parse(JSON.parse(json));
  } catch {
    throw new Refusal(400, 'Send a JSON object whose values are text.');
  }
}

function headersFor(type: string): OutgoingHttpHeaders {
  return { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store', 'x-content-type-options': 'nosniff' };
}
