import { parentPort, workerData } from 'node:worker_threads';
import { SqliteConnection, type Statement } from './sqlite-connection.ts';

const connection = new SqliteConnection(workerData);

parentPort?.on('message', (message: Statement | 'close') => {
  if (message !== 'close') return parentPort?.postMessage(connection.execute(message));
  connection.close();
  parentPort?.close();
});
