// Finds the passage of a page that answers a query, and the words to show from it.
import { hasPhrase, initials, joined, stem, terms, withSynonyms, words } from "./words.js";

const WORDS_BEFORE = 7;
const WORDS_SHOWN = 28;
const PREFERENCE = { opening: 0.15, section: 0, exercise: -0.2, solution: -0.2, hint: -0.2, mistake: -0.35 };

// "The Viterbi algorithm" and "Viterbi" name the same thing.
const KINDS_OF_THING = new Set(terms(
  "algorithm approximation correction distribution estimator formula function law matrix method model notation " +
    "principle probability problem property rule theorem",
));

const begins = (term, wanted) => term === wanted || (wanted.length > 2 && term.startsWith(wanted));
/** Also words that differ only in their endings, as "invariance" and "invariant" do. */
const matches = (term, wanted) =>
  begins(term, wanted) || (term.length > 4 && wanted.startsWith(term.slice(0, Math.max(6, term.length - 2))));
const has = (all, term) => withSynonyms(term).some((form) => all.some((other) => matches(other, form)));
const covers = (all, some) => some.length > 0 && some.every((term) => has(all, term));

function bare(name) {
  const kept = name.filter((term) => !KINDS_OF_THING.has(term));
  return kept.length ? kept : name;
}

function read(passage) {
  const heading = terms(passage.title);
  const own = ["proof", "solution", "hint"].includes(passage.kind) ? [passage.kind] : heading;
  // A library's function of the same name defines nothing.
  passage.prose ??= terms(passage.text.replace(/\S*\w[._]\w\w\S*/g, ""));
  passage.terms ??= [...own, ...terms(passage.text), ...terms(passage.symbols)];
  return { passage, heading, prose: passage.prose, all: passage.terms, defined: passage.defined.map(terms) };
}

const isBody = ({ passage }) => passage.kind === "opening" || passage.kind === "section";
const isSame = (name, wanted) => joined(bare(name)) === joined(bare(wanted)) || initials(name) === wanted.join("");
// On a page about priors, to define "improper" is to define "improper prior".
const defines = ({ defined }, wanted, topic) =>
  defined.some((name) => isSame(name, wanted) || (covers(wanted, name) && covers([...name, ...topic], bare(wanted))));

/** The terms, with each abbreviation that the page never uses spelt out from a heading or a defined term. */
function speltOut(wanted, candidates) {
  const names = candidates.flatMap(({ passage }) => [...passage.defined, passage.title]).map(words);
  return wanted.flatMap((term) => {
    if (term.length < 2 || candidates.some(({ all }) => has(all, term))) return term;
    const name = names.find((name) => (term.length > 2 ? initials(name).includes(term) : initials(name).startsWith(term)));
    const start = name && initials(name).indexOf(term);
    return name ? terms(name.slice(start, start + term.length).join(" ")) : term;
  });
}

/** The passage that best covers the terms. The first passage is the page's opening. */
export function bestPassage(passages, typed, page) {
  const candidates = passages.map(read);
  const wanted = speltOut(typed, candidates);
  const topic = terms(page.title);
  if (covers(topic, bare(wanted))) return passages[0];
  candidates[0].all = [...terms(page.description), ...candidates[0].all];
  const defining = candidates.filter(isBody).find((candidate) => defines(candidate, wanted, topic));
  if (defining) return defining.passage;
  // The page's own name points to no part of it. Another term counts for more the fewer passages have it.
  const rarity = wanted.map((term) => {
    const count = candidates.filter(({ all }) => has(all, term)).length;
    const isVague = term.length === 1 || topic.includes(term) || term === initials(topic) || KINDS_OF_THING.has(term);
    return count && (isVague ? 0.2 : 1) / Math.sqrt(count);
  });
  const total = rarity.reduce((a, b) => a + b) || 1;
  const share = (all) => wanted.reduce((sum, term, i) => sum + has(all, term) * rarity[i], 0) / total;
  const isAsked = (name) => bare(name).every((term) => wanted.some((other) => matches(term, other)));
  const preference = { ...PREFERENCE, proof: wanted.includes("proof") ? 1 : -0.15 };
  // An opening that has it all is the place to start.
  if (share(candidates[0].all) > 0.85) preference.opening += 0.3;
  const score = ({ passage, heading, all, defined }) =>
    share([...topic, ...heading, ...all]) +
    0.5 * share(heading) +
    0.4 * share(defined.filter(isAsked).flat()) +
    0.2 * hasPhrase(all, wanted) +
    preference[passage.kind];
  const scores = candidates.map(score);
  return passages[scores.indexOf(Math.max(...scores))];
}

/** ECDF shortens "empirical CDF", and LOOCV begins with "leave-one-out". */
const abbreviates = (short, name) => short === name[0]?.[0] + name[1] || (name.length > 2 && short.startsWith(initials(name)));

/** Where an alias is defined: the first passage to pass the surest test that any passes. */
export function definition(passages, wanted, page) {
  const candidates = passages.filter(({ anchor }) => anchor !== "check-yourself").map(read);
  const [opening] = candidates;
  const body = candidates.filter(isBody);
  // "PCA" is defined wherever "principal component analysis" is.
  const forms = [wanted, speltOut(wanted, candidates), ...[page.title, ...page.aliases].map(terms).filter((name) => isSame(name, wanted))];
  const says = (all) => forms.some((form) => hasPhrase(all, form));
  // "PSD" is in "positive semidefinite", and "PDF" in "probability density" and one more word.
  const letters = [...wanted.join("")];
  const title = terms(page.title);
  const isTitle = new RegExp(`^${letters.join(".*")}`).test(title.join("")) ||
    letters.slice(0, -1).join("") === initials(title) || wanted.every((term) => term.length === 1);
  // The words that the opening lacks are the ones to look for.
  const news = bare(wanted).filter((term) => !has(opening.all, term) && candidates.some(({ all }) => has(all, term)));
  const tests = [
    [[opening], ({ heading }) => says(heading)],
    [body, (candidate) => forms.some((form) => defines(candidate, form, title))],
    [[opening], ({ prose }) => says(prose)],
    [body, ({ heading }) => forms.some((form) => covers(heading, form))],
    [[opening], ({ all }) => isTitle || covers(all, wanted)],
    [body, ({ heading }) => covers(heading, bare(wanted))],
    [body, ({ defined }) => defined.some((name) => covers(name, bare(wanted)) || abbreviates(wanted[0], name))],
    [body, ({ prose }) => says(prose)],
    [candidates, ({ heading, prose }) => says(heading) || says(prose)],
    [body, ({ heading, defined }) => covers([...heading, ...defined.flat()], news)],
    [candidates, ({ all }) => news.length && covers(all, wanted)],
  ];
  return (tests.flatMap(([among, test]) => among.find(test) ?? [])[0] ?? opening).passage;
}

/** The stretch of `text` with the most terms in it, as strings and <mark> elements. */
export function excerpt(text, wanted) {
  const pieces = text.split(" ");
  const found = pieces.map((piece) => wanted.find((term) => words(piece).some((word) => matches(stem(word), term))));
  const variety = found.map((term, i) => term ? new Set(found.slice(i, i + WORDS_SHOWN - WORDS_BEFORE)).size : 0);
  const start = Math.max(0, variety.indexOf(Math.max(...variety)) - WORDS_BEFORE);
  const shown = pieces.slice(start, start + WORDS_SHOWN).flatMap((piece, i) => [
    found[start + i] ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece,
    " ",
  ]);
  return [start ? "… " : "", ...shown, start + WORDS_SHOWN < pieces.length ? "…" : ""];
}
