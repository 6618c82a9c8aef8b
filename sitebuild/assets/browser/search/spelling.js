// Takes a word that no page has for a slip, and finds the likeliest word meant.
import SearchableMap from "minisearch/SearchableMap";
import { stem } from "./words.js";

function swaps(word) {
  return [...word.slice(1)].map((next, i) => word.slice(0, i) + next + word[i] + word.slice(i + 2));
}

/** `importance` is a Map of all the words. `spell` turns a typed word into a term. */
export function speller(importance) {
  const vocabulary = SearchableMap.from(importance);
  const stems = new Set([...importance.keys()].map(stem));
  const isWord = (term) => stems.has(term);
  function spell(word) {
    if (word.length < 3 || /\d/.test(word) || isWord(stem(word))) return stem(word);
    const near = vocabulary.fuzzyGet(word, word.length < 4 ? 0 : word.length < 6 ? 1 : 2);
    const guesses = [...near].map(([guess, [weight, edits]]) => [guess, weight / 100 ** edits]);
    for (const swap of swaps(word)) guesses.push([swap, (importance.get(swap) ?? 0) / 30]);
    // An unfinished word is no slip.
    for (const weight of vocabulary.atPrefix(word).values()) guesses.push([word, weight]);
    // Failing all those, the longest word that it begins with: "moral" for "moralisation".
    const root = [...word].map((_, i) => word.slice(0, i)).findLast((start) => start.length > 4 && isWord(start));
    const [best] = guesses.reduce((a, b) => (b[1] > a[1] ? b : a), [root ?? word, 0]);
    return stem(best);
  }
  return { isWord, spell };
}
