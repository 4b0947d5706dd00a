// The planted fault, loaded into a server with --import: an append is reported as stored 50 ms before it is begun.
import { EventLog } from '../../dist/server/storage/event-log.js';

const { append } = EventLog.prototype;

EventLog.prototype.append = async function (entry) {
  setTimeout(() => append.call(this, entry).catch(() => {}), 50);
  return true;
};
