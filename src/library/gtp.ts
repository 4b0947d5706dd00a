// `skipstone/gtp`, for Node only.
export { EngineFault } from '../gtp/fault.ts';
export { type OutsideBot, type OutsideBotOptions, outsideBot } from '../gtp/outside-bot.ts';
export { type GtpEngine, serveGtp } from '../gtp/serve-gtp.ts';
