import { existsSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { builtInCatalogue } from '../../catalogue/built-in.js';
import { explainRegistration } from '../../server/http/registration.js';
import { hasCredentials, readServerOptions } from '../../server/options.js';
import { startServer } from '../../server/server.js';
import { UsageError } from '../usage-error.js';

export async function serve(): Promise<void> {
  if (existsSync('.env')) process.loadEnvFile('.env');
  if (!hasCredentials(process.env)) {
    process.stderr.write(explainRegistration(process.env));
    throw new UsageError('APP_ID, PRIVATE_KEY and WEBHOOK_SECRET are not set');
  }
  const { options, problems } = readServerOptions(process.env);
  if (!options) throw new UsageError(problems.join('; '));

  // Left alone on a large machine, V8 lets the heap grow to four times its live size between collections.
  setFlagsFromString('--heap-growing-percent=25');
  // The listeners stay: npm and the terminal may each pass on the same signal, and the second must not cut a drain short.
  const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
  const playground = options.playground
    ? (await import('../../web/playground/handler.js')).playgroundHandler(builtInCatalogue())
    : undefined;
  const stop = await startServer(options, playground).catch((error: NodeJS.ErrnoException) => {
    if (error.syscall !== 'listen' && error.syscall !== 'getaddrinfo') throw error;
    throw new UsageError(`Can't listen on HOST ${options.host} and PORT ${options.port}: ${error.message}`);
  });

  await signalled;
  await stop();
  // Connections to Redis, and any call that outlasted the drain, would keep the process alive.
  process.exit(0);
}
