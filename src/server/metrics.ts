import { Counter, Gauge, Histogram, Registry } from 'prom-client';

export type Metrics = ReturnType<typeof createMetrics>;

export function createMetrics() {
  const registry = new Registry();
  const named = (name: string, help: string) => ({ name: `skipstone_${name}`, help, registers: [registry] });
  return {
    registry,
    sockets: new Gauge(named('sockets', 'Open WebSockets.')),
    rooms: new Gauge(named('open_games', 'Games that this node holds in memory.')),
    thinking: new Gauge(named('thinking_games', 'Games that wait for a bot or the referee on this node.')),
    answers: new Counter({
      ...named('messages_total', 'Commands and chat lines, by their answer.'),
      labelNames: ['answer'],
    }),
    appends: new Histogram({
      ...named('append_seconds', 'From deciding on events to their being on disk.'),
      buckets: [0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
    }),
    peakMemory: new Gauge({
      ...named('peak_memory_bytes', 'The most resident memory that the process has had.'),
      collect() {
        this.set(1024 * process.resourceUsage().maxRSS);
      },
    }),
    slowReaders: new Counter(named('slow_readers_total', 'Sockets dropped because they did not read.')),
  };
}
