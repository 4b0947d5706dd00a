import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import serveFiles from '@fastify/static';
import Fastify, { type FastifyInstance } from 'fastify';

/**
 * Everything comes from this server, and nothing inline runs. There is no `upgrade-insecure-requests`: a
 * club reaches the server over plain HTTP, and a phone would ask for every script on a port without TLS.
 */
const CONTENT_POLICY = {
  'default-src': ["'self'"],
  'img-src': ["'self'", 'data:'],
  'object-src': ["'none'"],
  'base-uri': ["'none'"],
  'form-action': ["'self'"],
  'frame-ancestors': ["'none'"],
};

const FOR_EVER = 'public, max-age=31536000, immutable';

/** Serves the built app in `folder`. Games are played and kept in the browser, so it takes no input. */
export async function createServer(folder: string): Promise<FastifyInstance> {
  const server = Fastify({ forceCloseConnections: true, bodyLimit: 1024, requestTimeout: 30_000 });
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    xFrameOptions: { action: 'deny' },
    // Whether a domain is HTTPS-only is for whoever puts TLS in front of us to say.
    strictTransportSecurity: false,
    // Browsers ignore these two over plain HTTP, and complain of them in the console.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  // The build puts a hash of its content into the name of every asset. All else must be checked each time.
  const assets = join(folder, 'assets') + sep;
  await server.register(serveFiles, {
    root: folder,
    dotfiles: 'ignore',
    cacheControl: false,
    setHeaders: (response, path) =>
      response.setHeader('cache-control', path.startsWith(assets) ? FOR_EVER : 'no-cache'),
  });

  server.get('/healthz', (_, reply) => reply.header('cache-control', 'no-store').send({ status: 'ok' }));
  server.setNotFoundHandler((_, reply) =>
    reply.code(404).type('text/plain').send('There is no such page.\n'),
  );
  return server;
}
