import { sgfOf } from '../../table/sgf.ts';
import type { TableView } from '../../table/view.ts';

const BLOB_LIFETIME = 60_000;

export function downloadSgf(view: TableView, startedAt: number): void {
  const started = new Date(startedAt);
  const date = [started.getFullYear(), started.getMonth() + 1, started.getDate()]
    .map((part) => String(part).padStart(2, '0'))
    .join('-');
  const { black, white } = view.setup.players;
  downloadText(`${date} ${black.name} ${white.name}`, sgfOf(view, date));
}

/** Saves SGF text. The name is made safe for any file system, and given its extension. */
export function downloadText(name: string, sgf: string): void {
  const link = document.createElement('a');
  link.download = `${name.replace(/[^\p{L}\p{N}]+/gu, '-')}.sgf`;
  link.href = URL.createObjectURL(new Blob([sgf], { type: 'application/x-go-sgf' }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), BLOB_LIFETIME);
}
