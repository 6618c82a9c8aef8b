// Turns the page into a reveal.js deck. Its elements are moved, so sliders and questions go on working.
import Reveal from "reveal.js";
import "reveal.js/reveal.css";
import { ROOT } from "../network.js";
import { topicsOf } from "../slides/choose.js";
import { addSlide, addTopic, fit, SIZES } from "../slides/fit.js";
import "../slides/slides.css";

const FRAME = `<main class="reveal"><div class="slides md-typeset"></div>
  <nav class="slide-tools" aria-label="These slides"><a href="./">Back to the page</a>
  <button type="button">Print</button><span>F: full screen. ?: all keys</span></nav></main>`;
const CONTROL = "input, button, summary";

function loadStyles() {
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: new URL("assets/slides.css", ROOT) });
  return new Promise((onload, onerror) => document.head.append(Object.assign(link, { onload, onerror })));
}

function addCover(deck, title) {
  const { site } = document.getElementById("cite").dataset;
  const body = addSlide(deck, title);
  for (const textContent of [document.querySelector("meta[name=description]").content, site]) {
    body.append(Object.assign(document.createElement("p"), { textContent }));
  }
  deck.lastChild.className = "cover";
}

/** A control keeps the keys that work it. A clicker's keys always turn the slide, and Escape lets go. */
function shareKeys(reveal) {
  document.addEventListener("keydown", (event) => {
    const turn = { PageDown: reveal.next, PageUp: reveal.prev, Escape: () => {} }[event.key];
    if (!turn || !event.target.matches("input")) return;
    event.preventDefault();
    event.stopPropagation();
    event.target.blur();
    turn();
  }, true);
}

/** An upright phone gets the same slides in a tall shape, so turning it keeps the place. */
function followShape(reveal, frame) {
  const upright = matchMedia("(orientation: portrait) and (max-width: 600px)");
  function reshape() {
    frame.classList.toggle("upright", upright.matches);
    reveal.configure(upright.matches ? SIZES.upright : SIZES.wide);
  }
  upright.addEventListener("change", reshape);
  if (upright.matches) reshape();
}

export async function present() {
  await loadStyles();
  const article = document.querySelector("article");
  document.body.insertAdjacentHTML("afterbegin", FRAME);
  const frame = document.querySelector(".reveal");
  const deck = frame.firstChild;
  // The second class turns off reveal.js's own styles for paper.
  document.documentElement.classList.add("presenting", "print-pdf");
  document.body.append(...article.querySelectorAll(".glyphs"));
  const topics = topicsOf(article);
  addCover(deck, topics[0].title);
  for (const topic of topics) addTopic(deck, topic);
  deck.querySelectorAll(".slide-body").forEach(fit);
  for (const control of deck.querySelectorAll(".slider, form")) control.dataset.preventSwipe = "";
  frame.querySelector(".slide-tools button").addEventListener("click", () => print());

  const reveal = new Reveal(frame, {
    ...SIZES.wide,
    margin: 0.02,
    maxScale: 4,
    center: false,
    hash: true,
    hashOneBasedIndex: true,
    slideNumber: "c/t",
    transition: "none",
    controlsTutorial: false,
    scrollActivationWidth: null,
    viewDistance: Infinity, // so that every slide is fitted before it is printed
    mobileViewDistance: Infinity,
    keyboard: { 191: (event) => event.key === "?" && reveal.toggleHelp() }, // plain "/" is our search
    keyboardCondition: ({ key, target }) => !target.closest("dialog") && !(key === " " && target.matches(CONTROL)),
  });
  shareKeys(reveal);
  await reveal.initialize();
  followShape(reveal, frame);
}
