/**
 * Guesses the encoding of a file that does not declare one. The evidence is often just two names, which
 * is too little for general detectors, so each candidate is scored by how surprising its reading would
 * be, in bits: everyday characters are cheap, rare ones and broken brackets are dear.
 */

/** Decodes with U+FFFD for bad bytes. Streaming keeps Node from reading Windows-1252 as Latin-1. */
export function decodeLoosely(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

/** Characters, and the bits that one of them costs. The first tier that holds a character counts. */
type Tiers = readonly (readonly [characters: string | RegExp, bits: number])[];

const ASCII_BITS = 5;
const RARE_BITS = 21;
const INVALID_BITS = 36;
/** For a letter beside one that real words do not put there. */
const MISFIT_BITS = 7;
const UNCLOSED_BRACKET_BITS = 8;
const SAMPLE_BYTES = 65_536;

// Frequent in names, in talk about Go, and in general.
const HAN_IN_COMMON =
  '的一是不了在人有我他中大上下子出也年生以要就可好手棋黑白方局段目先后左右角死活地分秒先王李林山田本井高小石川村木藤野日月名第九八七六五四三二十盤定打用文和平明金周朴古';
const SIMPLIFIED =
  '这个们来为时说对会级胜负贴让围战赛盘劫杀张刘陈杨黄赵吴孙马聂罗业国无没过还错谢请选误认输应该优势';
const TRADITIONAL =
  '這個們來為時說對會級勝負貼讓圍戰賽劫殺張劉陳楊黃趙吳孫馬聶羅業國無沒過還錯謝請選誤認輸應該優勢後';
const HANGUL =
  '이다는에의을를가은하고지서기로한사리도자대수시어나아인정있니습합입것들만해일없그보부상전주요면게제구스라' +
  '김박최강조윤장임오신권황안송유홍원영현준민진성호훈세창동재우연승경희흑백돌단급국집바둑계불패선초분';

const WIDE_PUNCTUATION = '，。、：！？（）「」・ー　';

/** The characters that a two-byte encoding files under these first bytes. Each puts its commoner ones together. */
function block(encoding: string, firstLead: number, lastLead: number, firstTrail: number): string {
  const bytes: number[] = [];
  for (let lead = firstLead; lead <= lastLead; lead++) {
    for (let trail = firstTrail; trail < 0xff; trail++) bytes.push(lead, trail, 0x20);
  }
  return decodeLoosely(Uint8Array.from(bytes), encoding);
}

/** Korean syllables made of the commonest initials, vowels and finals. */
function plainSyllables(): string {
  const finals = ['', ...'ᆨᆫᆯᆷᆸᆼ'];
  const open = [...'ᄀᄂᄃᄅᄆᄇᄉᄋᄌᄎᄏᄐᄑᄒ'].flatMap((initial) =>
    [...'ᅡᅢᅥᅦᅧᅩᅮᅳᅵ'].map((vowel) => initial + vowel),
  );
  return open
    .flatMap((start) => finals.map((final) => start + final))
    .join('')
    .normalize('NFC');
}

function candidates(): Record<string, Tiers> {
  const han = [HAN_IN_COMMON + WIDE_PUNCTUATION, 9] as const;
  return {
    'windows-1252': [
      ['éüöäèáíóçñàãåøßêúô', 7],
      [/[À-ÖØ-öø-ÿŒœŠšŽž’“”–—…«»°½©€\u00a0]/, 10],
    ],
    gb18030: [
      han,
      [SIMPLIFIED, 9],
      [block('gb18030', 0xb0, 0xd7, 0xa1), 13],
      [block('gb18030', 0xd8, 0xf7, 0xa1), 17],
    ],
    big5: [han, [TRADITIONAL, 9], [block('big5', 0xa4, 0xc5, 0x40), 13.5]],
    shift_jis: [[/[ぁ-ヶ]/, 7.5], han, [block('shift_jis', 0x88, 0x98, 0x40), 12.5], [/[ｦ-ﾟ]/, 11]],
    'euc-kr': [
      [HANGUL, 8],
      [plainSyllables(), 11.5],
      [/[가-힣]/, 15.5],
      [/\p{Script=Han}/u, 18],
    ],
    'windows-1251': [
      ['оеаинтсрвлкмдпу', 4.5],
      [/[а-я]/, 6.5],
      [/[А-Я]/, 8],
      [/[ёЁіїєІЇЄ«»–—№]/, 11],
    ],
    // Damaged UTF-8, such as a name that a server cut off in the middle of a character.
    'utf-8': [[/./su, 2]],
  };
}

const MISFITS = [
  /[a-z](?=[\p{Script=Cyrillic}\p{Script=Han}\p{Script=Hangul}])/giu,
  /[\p{Script=Cyrillic}\p{Script=Han}\p{Script=Hangul}](?=[a-z])/giu,
  /\p{Ll}(?=[À-ÞА-Я])/gu,
  /[À-ÿ](?=[À-ÿ])/g,
  /(?<=[a-z] )\p{Script=Cyrillic}(?!\p{Script=Cyrillic})/giu,
];

function surprise(text: string, tiers: Tiers): number {
  const counts = new Map<string, number>();
  for (const character of text) counts.set(character, (counts.get(character) ?? 0) + 1);
  const occurrences = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  let bits = UNCLOSED_BRACKET_BITS * occurrences(/\[(?=[^[\]]*(\[|$))/g);
  for (const misfit of MISFITS) bits += MISFIT_BITS * occurrences(misfit);
  for (const [character, count] of counts) bits += count * bitsFor(character, tiers);
  return bits;
}

function bitsFor(character: string, tiers: Tiers): number {
  if (character < '\x80') return ASCII_BITS;
  if (character === '\ufffd') return INVALID_BITS;
  const tier = tiers.find(([set]) =>
    typeof set === 'string' ? set.includes(character) : set.test(character),
  );
  return tier?.[1] ?? RARE_BITS;
}

let models: [string, Tiers][] | undefined;

export function guessEncoding(bytes: Uint8Array): string {
  const start = Math.max(0, bytes.findIndex((byte) => byte >= 0x80) - 1);
  const sample = bytes.subarray(start, start + SAMPLE_BYTES);
  models ??= Object.entries(candidates());
  const scored = models.map(([name, tiers]) => ({
    name,
    bits: surprise(decodeLoosely(sample, name), tiers),
  }));
  return scored.reduce((best, next) => (next.bits < best.bits ? next : best)).name;
}
