// The review page: one question at a time from the pages done, and the progress file.
import { counted, element, linkTo } from "../catalogue.js";
import { loadJson, loadScript } from "../network.js";
import { fileOf, merged, readFile } from "../progress-file.js";
import { change, NOT_KEPT, progress, watch } from "../progress.js";
import { save } from "../save.js";

const part = (name) => document.querySelector(`.review-${name}`);
const [place, holder, next, report] = ["place", "question", "next", "report"].map(part);
const asked = new Set(); // in this round
let showing; // a question, from when it is chosen

async function questionsOfPagesDone() {
  if (!progress().done.length) return [];
  const { pages, blank } = await loadJson("assets/questions.json");
  const { done } = progress();
  return pages
    .filter((page) => done.includes(page.slug))
    .flatMap((page) => page.questions.map(({ name, deck }) => ({ id: `${page.slug}#${name}`, deck, page, blank })));
}

/** Those missed, then those never tried, then the rest. The longest unseen comes first. */
function mostDue(questions) {
  const { answers } = progress();
  const ranked = questions.map((question) => {
    const answer = answers[question.id];
    return { ...question, rank: !answer ? 1 : answer.right ? 2 : 0, at: answer?.at ?? Math.random() };
  });
  return ranked.sort((a, b) => a.rank - b.rank || a.at - b.at)[0];
}

function say(message, button, ...question) {
  place.replaceChildren(...message);
  holder.replaceChildren(...question);
  Object.assign(next, { textContent: button, hidden: !button });
  part("rest").classList.add("placed");
}

async function ask(question, total) {
  const [{ show }, deck] = await Promise.all([loadScript("question"), loadJson(question.deck)]);
  if (showing !== question) return;
  const box = Object.assign(element("div"), { innerHTML: question.blank }).firstChild;
  Object.assign(box.dataset, { question: question.id, deck: question.deck });
  if (deck.variants.length === 1) box.querySelector("[name=another]").remove();
  show(box, deck, Math.floor(Math.random() * deck.variants.length));
  asked.add(question.id);
  const missed = question.rank ? "" : " You missed this one last time.";
  say([`Question ${asked.size} of ${total}, from `, linkTo(question.page), `.${missed}`], "Next question", box);
}

async function advance() {
  try {
    const all = await questionsOfPagesDone();
    const left = all.filter(({ id }) => !asked.has(id));
    showing = mostDue(left);
    if (showing) return await ask(showing, asked.size + left.length);
    if (all.length) say([`That was the last of ${counted(asked.size, "question")}.`], "Go round again");
    else if (progress().done.length) say(["The pages that you have done have no questions."], "");
    else say(["Nothing to review yet. Mark a page as done, at its foot, and its questions will come up here."], "");
    asked.clear();
  } catch {
    showing = undefined;
    say(["The question did not load. Try again, or reload the page."], "Try again");
  }
}

next.addEventListener("click", async () => {
  await advance();
  place.focus();
});

// A question stays on screen for as long as its page is done.
let drawnFor;
watch(() => {
  const { done } = progress();
  if (String(done) !== drawnFor && !done.includes(showing?.page.slug)) advance();
  drawnFor = String(done);
});

const picker = part("files").querySelector("input");
part("export").addEventListener("click", () => save(fileOf(progress()), "bits-and-priors-progress.json"));
part("import").addEventListener("click", () => picker.click());
picker.addEventListener("change", async () => {
  const [file] = picker.files;
  if (!file) return;
  try {
    const theirs = await readFile(file);
    const news = `${counted(theirs.done.length, "page")} done and ${counted(Object.keys(theirs.answers).length, "answer")}`;
    report.textContent = change((ours) => merged(ours, theirs)) ? `Merged ${news} with what was here.` : NOT_KEPT;
  } catch (error) {
    report.textContent = `${file.name} was not imported: ${error.message}.`;
  }
  picker.value = ""; // so that the same file can be chosen again
});
