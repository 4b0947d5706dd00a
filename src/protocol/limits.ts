// What a server allows. A class of forty behind one address stays far inside all of it.

/** In bytes, for a socket message and for the body of a request. */
export const MAX_MESSAGE_BYTES = 16 * 1024;

/** In characters. */
export const MAX_CHAT_LENGTH = 500;

/** How many lines one person may say in one game. */
export const CHAT_LINES_EACH = 500;

export const MIN_PASSWORD_LENGTH = 8;
export const MAX_PASSWORD_LENGTH = 200;

/** The unfinished games that one player may have made. */
export const OPEN_GAMES_EACH = 50;

/** The games that one socket may watch at once. */
export const WATCHES_EACH = 50;

export const MAX_CREW_SIZE = 200;

/** How many games a page of a list holds. */
export const PAGE_SIZE = 50;
