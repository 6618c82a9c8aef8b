// Marks an answer against the variant on screen. The build did the mathematics.
import { unpack } from "../deck.js";
import { ROOT } from "../network.js";
import { readAnswer } from "../typed-answer.js";

const variantOf = (question, deck) => deck.variants[question.dataset.variant ?? 0];
const matches = (x, mark) => x === Number(mark.value) || Math.abs(x - mark.value) <= mark.within;

/** Right but for rounding: cut to fewer digits, or off a little in the last one. */
function isClose(x, { answer, whole }) {
  const value = Number(answer.value);
  if (whole || !value || !Number.isFinite(value)) return false;
  const rounded = [1, 2].map((digits) => Number(value.toPrecision(digits)));
  return rounded.includes(x) || Math.abs(x - value) <= Math.min(3 * answer.within, Math.abs(value) / 50);
}

/** What a wrong number has to do with the answer, where that is unlikely to be chance. */
function likeness(x, { answer, whole, unit }) {
  const value = Number(answer.value);
  const log = /^(bit|nat)s?\b/.exec(unit)?.[1];
  const power = Math.round(Math.log10(value / x));
  const guesses = [
    [-x, "The size is right. Check the sign."],
    [Math.abs(power) === 2 && x * 10 ** power, "That is out by a factor of 100. Check for a percentage: 5% is 0.05."],
    [x * 10 ** power, "The digits are right. Check the decimal point."],
    [log === "bit" && x / Math.LN2, "That is in nats. For bits, take logarithms to base 2."],
    [log === "nat" && x * Math.LN2, "That is in bits. For nats, take natural logarithms."],
    [log && x * (log === "bit" ? Math.log2(10) : Math.LN10), `That takes logarithms to base 10, and the answer is in ${log}s.`],
    [!whole && 0 < x && x < 1 && 1 - x, "That is one minus the answer."],
    [!whole && 1 / x, "That is one over the answer."],
    [!whole && x > 0 && Math.sqrt(x), "That is the square of the answer."],
    [!whole && x > 0 && x * x, "That is the square root of the answer."],
  ];
  const guess = guesses.find(([mended]) => mended && Number.isFinite(mended) && matches(mended, answer));
  return guess?.[1] ?? (whole && !Number.isInteger(x) ? "The answer is a whole number." : undefined);
}

function judge(typed, variant, isChoice) {
  if (!typed.trim()) return ["unread", isChoice ? "Choose an answer first." : "Type an answer first."];
  const { values, doubt } = readAnswer(typed, variant.unit);
  if (values.some((x) => matches(x, variant.answer))) return ["right", "Right."];
  if (doubt) return ["unread", doubt];
  const [x] = values;
  const slip = variant.slips.find((slip) => matches(x, slip));
  if (slip) return ["wrong", "Not yet.", slip];
  if (isClose(x, variant)) {
    return ["close", "Close. Give three significant digits, and keep more than that along the way."];
  }
  const read = Number(typed) === x ? "" : ` That comes to ${Number(x.toPrecision(4))}.`;
  const advice = (!isChoice && likeness(x, variant)) || "Try again, or show the steps and compare them with yours.";
  return ["wrong", `Not yet.${read} ${advice}`];
}

export function check(question, deck) {
  const typed = new FormData(question.querySelector("form")).get("answer") ?? "";
  const isChoice = question.querySelector(".options") !== null;
  const [verdict, text, slip] = judge(typed, variantOf(question, deck), isChoice);
  const reply = question.querySelector(".reply");
  reply.dataset.verdict = verdict;
  reply.append(Object.assign(document.createElement("b"), { textContent: text }));
  if (slip) {
    reply.insertAdjacentHTML("beforeend", ` ${unpack(deck, slip.reply)} `);
    const link = { href: new URL(slip.href, ROOT), textContent: slip.title };
    reply.append("See ", Object.assign(document.createElement("a"), link), ".");
  }
  // An answer copied from the steps says nothing about what the reader knows.
  if (["right", "wrong"].includes(verdict) && !question.dataset.revealed) {
    const detail = { id: question.dataset.question, right: verdict === "right" };
    question.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail }));
  }
}

function showSteps(question, html) {
  const button = question.querySelector("[name=steps]");
  button.ariaExpanded = Boolean(html);
  button.textContent = html ? "Hide the steps" : "Show the steps";
  question.querySelector(".steps").innerHTML = html;
}

export function steps(question, deck) {
  const shown = question.querySelector(".steps").hasChildNodes();
  showSteps(question, shown ? "" : unpack(deck, variantOf(question, deck).steps));
  question.dataset.revealed = "true";
}

/** Puts variant `index` on screen, unanswered. */
export function show(question, deck, index) {
  question.dataset.variant = index;
  delete question.dataset.revealed;
  const variant = variantOf(question, deck);
  question.querySelector(".wording").innerHTML = unpack(deck, variant.wording);
  question.querySelector(".answer, .options").outerHTML = unpack(deck, variant.field);
  showSteps(question, "");
}

const unseen = new WeakMap();

export function another(question, deck) {
  // At random, for new numbers on a later visit, and none again until all have been seen.
  if (!unseen.get(question)?.length) {
    const others = [...deck.variants.keys()].filter((index) => index !== Number(question.dataset.variant ?? 0));
    unseen.set(question, others);
  }
  const left = unseen.get(question);
  show(question, deck, left.splice(Math.random() * left.length, 1)[0] ?? 0);
  // Screen readers read the new wording, and Tab leads on to the answer.
  Object.assign(question.querySelector(".wording"), { tabIndex: -1 }).focus();
}
