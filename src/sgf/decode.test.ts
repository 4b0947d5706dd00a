import { describe, expect, it } from 'vitest';
import { summaryOf } from './read.fixtures.ts';
import { readGame } from './read.ts';

/** A file whose players' names are given in hexadecimal. */
function file(black, white, more = '') {
  const hex = (digits) => Buffer.from(digits, 'hex');
  return Buffer.concat([
    Buffer.from('(;PB['),
    hex(black),
    Buffer.from(']PW['),
    hex(white),
    Buffer.from(`]${more};B[aa])`),
  ]);
}

describe.each([
  ['gb18030', '王小明', '陈静', 'cdf5d0a1c3f7', 'b3c2beb2'],
  ['gb18030', '柯洁', '唐韦星', 'bfc2bde0', 'ccc6cea4d0c7'],
  ['big5', '許皓鋐', '林君諺', 'b35cb571e862', 'aa4ca767bfce'],
  ['shift_jis', 'さくら', '山下能子', '82b382ad82e7', '8e5289ba945c8e71'],
  ['shift_jis', '一力遼', '芝野虎丸', '88ea97cd97c9', '8ec596ec8cd58adb'],
  ['euc-kr', '김민수', '박지은', 'b1e8b9cebcf6', 'b9dac1f6c0ba'],
  ['windows-1251', 'Иван', 'Ольга', 'c8e2e0ed', 'ceebfce3e0'],
  ['windows-1252', 'Håkan', 'André', '48e56b616e', '416e6472e9'],
  ['windows-1252', 'Šimon', 'D’Arcy', '8a696d6f6e', '449241726379'],
])('%s with the names %s and %s', (encoding, black, white, ...bytes) => {
  const expected = { black, white, moves: 'B A19' };

  it('is guessed, with a warning', () => {
    expect(summaryOf(file(...bytes))).toMatchObject({ ...expected, warnings: ['encoding'] });
  });

  it('is guessed when the file wrongly declares UTF-8', () => {
    expect(summaryOf(file(...bytes, 'CA[UTF-8]'))).toMatchObject({ ...expected, warnings: ['encoding'] });
  });

  it('is read as declared, or as told', () => {
    expect(summaryOf(file(...bytes, `CA[${encoding}]`))).toMatchObject({ ...expected, warnings: [] });
    expect(summaryOf(file(...bytes, 'CA[koi8-r]'), { encoding })).toMatchObject({
      ...expected,
      warnings: [],
    });
  });
});

it('is not fooled by second bytes that look like a bracket or a backslash', () => {
  expect(summaryOf(file('835d', '955c', 'CA[SJIS]'))).toMatchObject({
    black: 'ゾ',
    white: '表',
    moves: 'B A19',
  });
});

const TEXT = '(;CA[Big5]PB[Åke 碁])';
const utf16 = (text) => Buffer.from(text, 'utf16le');

it.each([
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16LE without one', utf16(TEXT)],
  ['undeclared UTF-8', Buffer.from(TEXT.replace('CA[Big5]', ''))],
])('reads %s', (_, bytes) => {
  expect(summaryOf(bytes)).toMatchObject({ black: 'Åke 碁', warnings: [] });
});

it('obeys a declaration that looks wrong, but says so', () => {
  expect(summaryOf(Buffer.from('(;CA[ISO-8859-1]PB[é])'))).toMatchObject({
    black: 'Ã©',
    warnings: ['encoding'],
  });
});

it('saves the rest of a UTF-8 file in which one character is cut in half', () => {
  const summary = summaryOf(file('e9bb91e6a3', 'e799bde6a38b'));
  expect(summary).toMatchObject({ black: '黑\ufffd', white: '白棋', warnings: ['encoding'] });
});

it('refuses an encoding that does not exist, or does not fit', () => {
  expect(readGame(file('41', '42'), { encoding: 'klingon' }).error.code).toBe('unknown-encoding');
  const bytes = Buffer.from('(;\nPB[\xff])', 'latin1');
  expect(readGame(bytes, { encoding: 'utf-8' }).error).toMatchObject({ code: 'wrong-encoding', line: 2 });
});
