import websocket from '@fastify/websocket';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { MAX_MESSAGE_BYTES } from '../protocol/limits.ts';
import { SOCKET_PATH } from '../protocol/routes.ts';
import { Api, NO_BODY } from './http/api.ts';
import { classRoutes } from './http/classes.ts';
import { clientAddress } from './http/client-address.ts';
import { gameRoutes } from './http/games.ts';
import { homeworkRoutes } from './http/homework.ts';
import { moderationRoutes } from './http/moderation.ts';
import { operatorRoutes } from './http/operator.ts';
import { organisingRoutes } from './http/organising.ts';
import { ownDataRoutes } from './http/own-data.ts';
import { playerRoutes } from './http/players.ts';
import { pushRoutes } from './http/push.ts';
import { boardRoutes } from './http/shared-boards.ts';
import { tournamentRoutes } from './http/tournaments.ts';
import { CLOSE } from './live/connection.ts';
import { type Node, type NodeOptions, startNode } from './node.ts';
import type { ObjectionOf } from './seating/engines.ts';

export interface OnlineOptions extends NodeOptions {
  /** Where a proxy shows this server. */
  readonly publicUrl?: string;
  /** Where other devices on the local network reach it. */
  readonly nearby?: () => readonly string[];
  readonly metricsToken?: string;
  readonly objectionOf?: ObjectionOf;
}

/** Adds online play to a server. Closing the server stops it; the database stays the caller's to close. */
export async function addOnlinePlay(server: FastifyInstance, options: OnlineOptions): Promise<Node> {
  const { publicUrl, nearby = () => [], metricsToken } = options;
  const node = await startNode(options, server.log);
  const { services, rooms, connections } = node;

  const logFailure = (err: Error): void => server.log.debug({ err }, 'socket failed');

  await server.register(websocket, {
    options: { maxPayload: MAX_MESSAGE_BYTES },
    errorHandler: logFailure,
    async preClose() {
      // The games stop first, so that nobody is taken to have left.
      await node.stop();
      for (const socket of server.websocketServer.clients) {
        socket.close(CLOSE.restart, 'restart');
        socket.terminate();
      }
    },
  });
  operatorRoutes(server, services, metricsToken);

  await server.register(async (scope) => {
    const api = await Api.on(scope, services, publicUrl);
    playerRoutes(api, services);
    ownDataRoutes(api, services, rooms);
    gameRoutes(api, services, rooms, options.objectionOf);
    moderationRoutes(api, services, rooms);
    organisingRoutes(api, services, rooms);
    classRoutes(api, services, rooms);
    pushRoutes(api, services);
    boardRoutes(api, services);
    homeworkRoutes(api, services);
    tournamentRoutes(api, services);
    api.route('GET /api/server', NO_BODY, async () => {
      const { db, chat, bots } = services;
      const moderator = db.sql.selectFrom('players').select('id').where('moderator', '=', 1).limit(1);
      const moderators = (await moderator.execute()).length > 0;
      return { chat, moderators, bots, addresses: publicUrl ? [publicUrl] : nearby() };
    });
    scope.get(SOCKET_PATH, { websocket: true, preHandler: releaseReply }, (socket, request) => {
      // The plugin's own listener holds on to the request.
      socket.removeAllListeners('error').on('error', logFailure);
      connections.add(
        { socket, stream: request.socket },
        api.sessions.visitorOf(request),
        clientAddress(request),
      );
    });
  });
  return node;
}

/** A handshake's request and reply would live as long as its socket, and be a quarter of what a game holds. */
async function releaseReply(request: FastifyRequest, reply: FastifyReply): Promise<void> {
  if (request.ws && reply.raw.socket) reply.raw.detachSocket(reply.raw.socket);
}
