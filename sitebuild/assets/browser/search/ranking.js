// Ranks pages for a query: first those that it names, then the rest by their words.
import MiniSearch from "minisearch";
import { speller } from "./spelling.js";
import { hasPhrase, initials, joined, keywords, stem, terms } from "./words.js";

const BOOSTS = {
  title: 6, aliases: 5, functions: 4, defined: 3, description: 2.5, headings: 2, calls: 2, numbers: 4, text: 1,
};
const MOST_HITS = 8;
const MOST_WORDS = 16;
const ASKING = /^(?:what do(?:es)? (.+) mean\W*$|define |(?:definition|meaning) of )| (?:definition|meaning|explained)$/i;
// The ways in which a query can name a page, from the weakest.
export const NAMED = { not: 0, byStart: 1, byFirstWords: 2, byAlias: 3, byTitle: 4, byFunction: 5 };

function indexOf(pages) {
  const importance = new Map();
  function tokenize(text, field) {
    let found = keywords(text);
    // 2.317e-5 also answers to 2.317, and "cross-entropy" to "crossentropy".
    if (field === "numbers") return found.flatMap((n) => [...new Set([n, n.split("e")[0]])]);
    if (field === "defined") found = found.concat(text.split("\n").map(keywords).filter((name) => name.length > 2).map(initials));
    if (field === "title" || field === "aliases") {
      found = found.concat(text.split("\n").map((name) => keywords(name).join("")));
    }
    for (const word of found) importance.set(word, (importance.get(word) ?? 0) + BOOSTS[field] ** 2);
    return found.map(stem);
  }
  const index = new MiniSearch({
    fields: Object.keys(BOOSTS),
    extractField: (page, field) => [page[field]].flat().join("\n"),
    tokenize,
  });
  index.addAll(pages);
  return { index, ...speller(importance) };
}

function withNames(page) {
  const title = terms(page.title);
  const names = [title, ...[...page.aliases, ...page.functions].map(terms)];
  // People say "the normal" for "the normal distribution".
  const short = names.filter((name) => name.at(-1) === "distribution").map((name) => name.slice(0, -1));
  const spelt = [page.title, ...page.aliases].map((name) => name.toLowerCase());
  const defined = page.defined.map((name) => joined(terms(name)));
  return { page, title, names, spelt, defined, short: page.id.startsWith("distributions/") ? short : [] };
}

// "np.cov(x)" is a library's function, and "kl_terms" surely ours. "entropy" may be ours.
function asCode(query) {
  const [, library, name] = query.match(/^(?:snippets\.)?((?:[a-z]\w*\.)*)([a-z]\w*) *(?:\(|$)/i) ?? [];
  return { [library ? "theirs" : "ours"]: name, sure: /[_.(]/.test(query) };
}

function naming({ page, title, names, short }, wanted, code) {
  const isQuery = (name) => joined(name) === joined(wanted);
  if (code.sure && page.functions.includes(code.ours)) return NAMED.byFunction;
  if (isQuery(title)) return NAMED.byTitle;
  const isReordered = (name) => String(name.toSorted()) === String(wanted.toSorted());
  if ([...names, ...short].some(isQuery) || names.some(isReordered)) return NAMED.byAlias;
  if (!page.concept || wanted.join("").length < 2) return NAMED.not;
  if (`${title.join(" ")} `.startsWith(`${wanted.join(" ")} `)) return NAMED.byFirstWords;
  return title.join(" ").startsWith(wanted.join(" ")) ? NAMED.byStart : NAMED.not;
}

/** How much the page's score is worth, beyond the words that match. */
function weight({ page, names, short, defined }, wanted, code) {
  const quoted = Math.max(0, ...[...names, ...short].filter((name) => hasPhrase(wanted, name)).map((name) => name.length));
  const partOfName = names.some((name) => wanted.every((term) => name.includes(term)));
  const isCalled = code.theirs && page.calls.some((call) => call.endsWith(`.${code.theirs}`));
  const isNamesake = code.theirs && names.some((name) => joined(name) === joined(terms(code.theirs)));
  const isDefined = defined.includes(joined(wanted));
  const factors = [[!page.concept, 0.4], [partOfName, 1.5], [isDefined, 2], [isCalled, 2], [isNamesake, 3]];
  return factors.reduce((all, [holds, factor]) => (holds ? all * factor : all), 1 + (0.5 * quoted) / wanted.length);
}

/** A function from a query to its terms and its hits, each `{page, named, functionName}`. */
export function ranker(pages) {
  const { index, spell, isWord } = indexOf(pages);
  const entries = pages.map(withNames);
  return (query) => {
    const wanted = keywords(query.replace(ASKING, "$1")).slice(0, MOST_WORDS).map(spell);
    if (!wanted.length) return { wanted, hits: [] };
    const code = asCode(query);
    const found = index.search(wanted.join(" "), {
      tokenize: (text) => text.split(" "),
      boost: BOOSTS,
      prefix: (term, i) => !isWord(term) && (term.length > 2 || i > 0),
      // A decimal tells pages apart. A single letter is most often just a variable.
      boostTerm: (term) => (/\d\.\d/.test(term) ? 3 : term.length === 1 ? 0.3 : 1),
      weights: { prefix: 0.3 },
    });
    const scores = new Map(found.map((hit) => [hit.id, hit.score]));
    const hits = entries.map((entry, order) => {
      const { page } = entry;
      const named = naming(entry, wanted, code);
      const score = (scores.get(page.id) ?? 0) * weight(entry, wanted, code);
      const isConcept = !code.sure && (hasPhrase(entry.title, wanted) || page.aliases.includes(code.ours));
      const functionName = !isConcept && page.functions.includes(code.ours) ? code.ours : null;
      // Of the titles that begin alike, the one that is taught first is the most basic.
      const byOrder = named === NAMED.byFirstWords || named === NAMED.byStart;
      // "Pivot" and "pivoting" share a stem, but not a page.
      const asSpelt = named === NAMED.byFunction || entry.spelt.includes(query.toLowerCase());
      return { page, named, asSpelt, functionName, score: byOrder ? pages.length - order : score };
    });
    hits.sort((a, b) => b.asSpelt - a.asSpelt || b.named - a.named || b.score - a.score);
    return { wanted, hits: hits.filter((hit) => hit.named || hit.score).slice(0, MOST_HITS) };
  };
}
