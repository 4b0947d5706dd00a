// What a socket's owner may do in a game that it watches.
import { isCrew, isPlayer } from '../../protocol/roles.ts';
import type { SeatAction } from '../../protocol/socket.ts';
import type { Command } from '../../table/commands.ts';
import { Refused } from '../refused.ts';
import type { Services } from '../services.ts';
import { addLine } from '../storage/chat.ts';
import { mayChat } from '../storage/gatherings.ts';
import { isSuspended, type StoredPlayer, standingOf } from '../storage/players.ts';
import type { Room } from './room.ts';

export interface Request {
  readonly room: Room;
  readonly player: StoredPlayer;
  /** The message's own id. */
  readonly id: string;
}

/** The seat comes from the session and never from the message. Which seat may do what is the table's business. */
export async function act(
  { db, time, chat }: Services,
  { room, player, id }: Request,
  action: SeatAction,
): Promise<void> {
  const by = room.roleOf(player);
  if (!isPlayer(by) && !isCrew(by)) throw new Refused('not-allowed');
  if (isSuspended(player, time.now()) && action.type !== 'resign') throw new Refused('suspended');
  if ('text' in action && action.text !== '' && !(chat && (await mayChat(db.sql, player))))
    throw new Refused('chat-off');
  const sender = isCrew(by) ? { by, member: player.name, voter: player.id } : { by };
  // On Node 20, a spread that is followed by new keys makes a hidden class each time, which only a full collection frees.
  const command = Object.assign({}, action, sender) as Command;
  return room.send(command, { receipt: `${player.id} ${id}` });
}

export async function say(
  { db, time }: Services,
  { room, player, id }: Request,
  text: string,
): Promise<void> {
  const role = room.roleOf(player);
  const { status, chat } = room.info;
  // A word from a crew would reach its lead.
  if (isCrew(role) && status !== 'over') throw new Refused('not-allowed');
  if (isSuspended(player, time.now())) throw new Refused('suspended');
  if (!(chat && (await mayChat(db.sql, player))) && role !== 'moderator') throw new Refused('chat-off');
  const channel = role === 'spectator' ? 'spectators' : 'public';
  const line = {
    channel,
    at: time.now(),
    name: player.name,
    standing: standingOf(player),
    role,
    text,
  } as const;
  return addLine(db, { ...line, game: room.id, author: player.id, receipt: id });
}

/** It is not answered, and nothing here waits for the crew. So a lead cannot tell whether anyone listens. */
export function speak(
  { db, time, chat }: Services,
  { room, player }: Omit<Request, 'id'>,
  sound: string,
): void {
  const lead = room.roleOf(player);
  const { settings, status } = room.info;
  if (!isPlayer(lead) || settings.crews[lead]?.kind !== 'people') throw new Refused('not-allowed');
  if (!settings.voice || !chat || status !== 'running') throw new Refused('chat-off');
  if (isSuspended(player, time.now())) throw new Refused('suspended');
  if (!room.airtime[lead].take(time.now())) throw new Refused('too-fast');
  setImmediate(() => db.broadcast(['voice', room.id, lead, sound]).catch(() => {}));
}
