// Tells somebody's own words from a placeholder or a paste, in any language.

/** In these scripts spaces do not mark words, or one word can be a sentence, so each character counts by itself. */
const UNSPACED = String.raw`\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const WORD = new RegExp(String.raw`(?=\p{L})[${UNSPACED}]|(?:(?!(?=\p{L})[${UNSPACED}])[\p{L}\p{N}\p{M}]){1,64}`, "gu");
const CHARACTER = new RegExp(`^[${UNSPACED}]$`, "u");

/** Words in a row that mark text as copied. */
const PHRASE = 4;
const STEM = 5;

/** Text made of these alone asks for nothing: it is a label, a pleasantry, a note on a cut or a gap to be filled. */
const FILLER = new Set(
  `a an and are as at be for from i in is it me my of on or s so that the these this to was were with you your
  above add below block content enter fill fixme goal goes here insert instruction instructions message new paste
  placeholder prompt put redirect replace something tbd text todo type user words write
  ahead asked call carry continue done go going hello hey hi just keep no now ok okay please proceed requested
  thank thanks then yes
  attached characters cut dump error full head line lines log logs more omitted output result results see tail tool toolu
  trimmed truncated asdf bar baz blah foo null qwerty test testing undefined world`.split(/\s+/),
);

export function wordsOf(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

export function hasLetters(words: readonly string[]): boolean {
  return words.some((word) => /\p{L}/u.test(word));
}

/** Whether these are a few real words, enough to tell Claude something. */
export function saysSomething(words: readonly string[]): boolean {
  const weight = [...new Set(words)].filter(isReal).reduce((sum, word) => sum + (CHARACTER.test(word) ? 0.5 : 1), 0);
  return weight >= 2 && words.some(isTelling);
}

/** The words that carry meaning, figures included. */
export function keyWords(words: readonly string[]): string[] {
  return words.filter((word) => isTelling(word) || /\p{N}/u.test(word));
}

/** The same figure, or the same longish word but for its ending, as "summary" is to "summarise". */
export function isAkin(word: string, other: string): boolean {
  if (/\p{N}/u.test(word)) return word === other;
  return word.length >= STEM && other.startsWith(word.slice(0, STEM));
}

/** A word that carries meaning by itself. */
export function isTelling(word: string): boolean {
  return isReal(word) && !FILLER.has(word) && (word.length > 1 || CHARACTER.test(word));
}

function isReal(word: string): boolean {
  return !/\p{N}|^(.)\1+$/u.test(word);
}

/** Text that is nothing but a gap to be filled, such as `<what the user wants>` or `TODO: the new goal`. */
export function isPlaceholder(text: string): boolean {
  return /^\s*(<[^<>]*>|\{\{[^{}]*\}\}|\$\{[^{}]*\})\s*$|^\s*(TODO\b|[Ll]orem ipsum)/.test(text);
}

/** The words of `text` that are not copied from `sources`. What `spared` says too is never counted as copied. */
export function ownWords(text: string, sources: readonly string[], spared = ""): string[] {
  const words = wordsOf(text);
  const size = Math.min(PHRASE, words.length);
  const copied = new Set(sources.flatMap((source) => phrasesOf(wordsOf(source), size)));
  for (const phrase of phrasesOf(wordsOf(spared), size)) copied.delete(phrase);
  const phrases = phrasesOf(words, size);
  let copiedUpTo = 0;
  return words.filter((_, index) => {
    if (copied.has(phrases[index] ?? "")) copiedUpTo = index + size;
    return index >= copiedUpTo;
  });
}

function phrasesOf(words: readonly string[], size: number): string[] {
  return words.slice(size - 1).map((_, start) => words.slice(start, start + size).join(" "));
}

/** The start of some text, in quotation marks, to show in a message. */
export function quote(text: string): string {
  const characters = [...text.trim().slice(0, 400).replace(/\s+/g, " ").replaceAll("`", "'")];
  return `“${characters.slice(0, 70).join("")}${characters.length > 70 ? "…" : ""}”`;
}
