import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { square } from '../../rules/point.ts';
import { startPosition, termsFor } from '../../rules/position.ts';
import { recordOf } from '../../rules/record.ts';
import { writeSgf } from '../../sgf/write.ts';
import { addressOf } from '../route.ts';
import { Button } from '../ui/button.tsx';
import { Input, Select } from '../ui/fields.tsx';
import { Page } from '../ui/page.tsx';
import { type Collection, collection } from './collection.ts';
import { REVIEWING, setAside, source } from './open.ts';
import { fileFault, openContent, openFiles, openSource } from './opening.ts';
import { OPENING } from './words.ts';

const BOARDS = [9, 13, 19];
const GAMES_AT_A_TIME = 30;

export function OpenPage({ fault }: { fault?: string }): VNode {
  const [pasted, setPasted] = useState('');
  const file = collection.value;
  const edited = setAside.value;
  const only = file?.games.length === 1 ? file.games[0] : null;
  const problem = fileFault.value ?? (only && !only.ok ? only.error : fault);
  function onChosen({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    if (input.files?.length) void openFiles([...input.files]);
    // Otherwise the same file could not be chosen again once it is mended.
    input.value = '';
  }
  return (
    <Page title={OPENING.title}>
      <section class="card fields drop-zone">
        <p>
          {OPENING.about} {OPENING.private}
        </p>
        <label class="button primary">
          {OPENING.choose}
          <input class="unseen" type="file" onChange={onChosen} />
        </label>
        <div role="alert" hidden={!problem}>
          <p class="warning">{problem}</p>
        </div>
        {file && (file.games.length > 1 || (problem && file.encoding)) && <EncodingField file={file} />}
      </section>
      {file && file.games.length > 1 && <Games file={file} />}
      {source.value && (
        <a class="button" href={addressOf(REVIEWING)}>
          {OPENING.resume}
        </a>
      )}
      {edited && <Button onPress={() => openSource(edited)}>{OPENING.resumeEdited}</Button>}
      <a class="button" href={addressOf({ page: 'games' })}>
        {OPENING.ownGames}
      </a>
      <section class="card fields">
        <label class="field">
          <span>{OPENING.paste}</span>
          <textarea
            rows={3}
            value={pasted}
            spellcheck={false}
            onInput={(event) => setPasted(event.currentTarget.value)}
          />
        </label>
        <Button unavailable={pasted.trim() === ''} onPress={() => openContent(pasted)}>
          {OPENING.openPasted}
        </Button>
      </section>
      <fieldset class="field">
        <legend>{OPENING.emptyBoard}</legend>
        <div class="actions">
          {BOARDS.map((lines) => (
            <Button
              key={lines}
              onPress={() => openSource({ sgf: writeSgf(recordOf(startPosition(termsFor(square(lines))))) })}
            >
              {lines}×{lines}
            </Button>
          ))}
        </div>
      </fieldset>
    </Page>
  );
}

type Encoding = keyof typeof OPENING.encodings;

/** Pasted text has been decoded already, so it has no such field. */
export function EncodingField({ file: { content, encoding } }: { file: Collection }): VNode | null {
  if (typeof content === 'string') return null;
  const options = Object.keys(OPENING.encodings) as Encoding[];
  return (
    <Select
      label={OPENING.encoding}
      value={options.find((option) => option === encoding) ?? 'auto'}
      options={options}
      show={(option) => OPENING.encodings[option]}
      onChange={(option) => openContent(content, option === 'auto' ? undefined : option)}
    />
  );
}

function Games({ file: { games, isComplete } }: { file: Collection }): VNode {
  const [wanted, setWanted] = useState('');
  const [shown, setShown] = useState(GAMES_AT_A_TIME);
  const sought = wanted.trim().toLowerCase();
  const found = games
    .map((game, place) => ({ game, number: place + 1 }))
    .filter(
      ({ game }) =>
        !sought || (game.ok && `${game.value.title} ${game.value.details}`.toLowerCase().includes(sought)),
    );
  return (
    <section class="fields">
      <h2>{isComplete ? OPENING.holds(games.length) : OPENING.reading(games.length)}</h2>
      {games.length > GAMES_AT_A_TIME && <Input label={OPENING.search} value={wanted} onChange={setWanted} />}
      <ol class="choices">
        {found.slice(0, shown).map(({ game, number }) => (
          <li key={number}>
            {game.ok ? (
              <Button onPress={() => openSource(game.value.source)}>
                <span>
                  {number}. {game.value.title} <small>{game.value.details}</small>
                </span>
              </Button>
            ) : (
              <p class="warning">{OPENING.faulty(number, game.error)}</p>
            )}
          </li>
        ))}
      </ol>
      {found.length > shown && <Button onPress={() => setShown(shown * 2)}>{OPENING.more}</Button>}
    </section>
  );
}
