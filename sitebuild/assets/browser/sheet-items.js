// The exercises and questions that can be set, and their texts, which load as they are read.
import { element } from "./catalogue.js";
import { drawGlyphs, unpack } from "./deck.js";
import { loadJson, ROOT } from "./network.js";

/** The pages with their `items`, and every item by its id. */
export async function loadItems() {
  const pages = await loadJson("assets/exercises.json");
  const byId = new Map();
  for (const page of pages) {
    for (const item of page.items) {
      Object.assign(item, { page, id: `${page.slug}/${item.anchor}` });
      byId.set(item.id, item);
    }
  }
  return { pages, byId };
}

function block(className, html) {
  const { content } = Object.assign(element("template"), { innerHTML: html });
  for (const image of content.querySelectorAll("img")) image.src = new URL(image.getAttribute("src"), ROOT);
  return Object.assign(element("div", content), { className });
}

async function cutFromPage(item, file) {
  const texts = await loadJson(`${item.page.slug}/${file}.json`);
  drawGlyphs(texts);
  return texts.html[item.anchor];
}

export async function statement(item, variant) {
  if (!item.deck) return block("statement", await cutFromPage(item, "exercises"));
  const deck = await loadJson(item.deck);
  const { wording, field } = deck.variants[variant] ?? deck.variants[0];
  return block("statement", unpack(deck, [...wording, ...field]));
}

function shownAnswer({ answer, whole, unit }, isChoice) {
  const value = Number(answer.value);
  if (isChoice) return `(${String.fromCharCode(97 + value)})`;
  const number = String(whole ? value : Number(value.toPrecision(4)));
  return `${number.replace("Infinity", "∞").replace(/^-/, "−")} ${unit}`;
}

export async function solution(item, variant) {
  if (!item.deck) {
    return block("worked", (await cutFromPage(item, "solutions")) ?? "<p>This site does not publish the solution.</p>");
  }
  const deck = await loadJson(item.deck);
  const card = deck.variants[variant] ?? deck.variants[0];
  const worked = block("worked", unpack(deck, card.steps));
  worked.prepend(element("p", element("b", `Answer: ${shownAnswer(card, item.kind === "choice")}`)));
  return worked;
}
