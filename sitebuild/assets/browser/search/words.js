// Splits text into terms, spelt uniformly, for the index and the query alike.

const STOP_WORDS = new Set(
  ("a an and are as at be between by can do does for from how in is it its my of on or " +
    "that the this to vs versus what when which why with").split(" "),
);
const GREEK = (
  "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho " +
  "sigma sigma tau upsilon phi chi psi omega"
).split(" ");

export function words(text) {
  const plain = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}|['’]s\b|['’]/gu, "")
    .replace(/[α-ω]/g, (letter) => ` ${GREEK[letter.charCodeAt() - "α".charCodeAt()]} `)
    .replace(/(\de-?)\+?0*(?=\d)/g, "$1");
  return plain.match(/\d+\.\d+(e-?\d+)?|[\p{L}\d]+/gu) ?? [];
}

const stems = new Map();

export function stem(word) {
  if (!stems.has(word)) {
    const root = word
      .replace(/([iy])s(e[drs]?|ing|ations?)$/, "$1z$2")
      .replace(/(?<=..)our/, "or")
      .replace(/^matrices$/, "matrix")
      .replace(/^(vert|ind)ices$/, "$1ex")
      .replace(/ies$/, "y")
      .replace(/ll(?=ed$|ing$)/, "l")
      .replace(/(?<=..[^su])s$/, "")
      .replace(/(?<=.{4})(at(ion|ing|ed?)|ing|ed|e)$/, "")
      .replace(/^(maxim|minim|optim)(iz|um|al?)$/, "$1");
    stems.set(word, root);
  }
  return stems.get(word);
}

/** The words that carry meaning: all of them if none does, as in "IS". */
export function keywords(text) {
  const all = words(text);
  const kept = all.filter((word) => !STOP_WORDS.has(word));
  return kept.length ? kept : all;
}

export const terms = (text) => keywords(text).map(stem);

// What readers type, and what the pages say for it.
const SYNONYMS = new Map(Object.entries({
  asymptotic: "large limit", derivative: "gradient jacobian slope", expected: "mean", normal: "gaussian",
  normality: "gaussian", pdf: "density", pmf: "mass", sum: "add",
}).map(([typed, said]) => [stem(typed), terms(said)]));
export const withSynonyms = (term) => [term, ...(SYNONYMS.get(term) ?? [])];

/** The same for "log-sum-exp" as for "logsumexp". */
export const joined = (name) => stem(name.join(""));

export const initials = (name) => name.map((term) => term[0]).join("");

/** Whether the terms of `phrase` stand together, in order, in `all`. */
export const hasPhrase = (all, phrase) => ` ${all.join(" ")} `.includes(` ${phrase.join(" ")} `);
