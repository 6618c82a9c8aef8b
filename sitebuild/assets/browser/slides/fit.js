// Deals a topic's elements onto as many slides as they need.

export const SIZES = { wide: { width: 1280, height: 720 }, upright: { width: 640, height: 1280 } };
const SLIDE = '<section><h2></h2><div class="slide-room"><div class="slide-body"></div></div></section>';
const SQUEEZE = 0.85; // a slide shrinks this far before it spills onto another

function scaleOf(body) {
  const room = body.parentElement;
  return Math.min(1, room.clientHeight / body.offsetHeight, room.clientWidth / body.scrollWidth);
}

/** Each shape keeps its own scale, so that a phone still prints wide slides. */
export function fit(body) {
  if (body.offsetHeight) body.style.setProperty(body.closest(".upright") ? "--upright-fit" : "--fit", scaleOf(body));
}

// A question grows as it is answered.
const fitting = new ResizeObserver((entries) => entries.forEach(({ target }) => fit(target)));

export function addSlide(deck, title) {
  deck.insertAdjacentHTML("beforeend", SLIDE);
  const [heading, body] = deck.lastChild.querySelectorAll("h2, .slide-body");
  heading.textContent = title;
  fitting.observe(body);
  return body;
}

/** The elements in runs that stay together: a sentence is not parted from its formula, table or code. */
function runsOf(blocks) {
  const runs = [];
  for (const block of blocks) {
    const before = runs.at(-1)?.at(-1);
    const unfinished = before?.matches("p") && !/[.?!]["”)]?$/.test(before.textContent.trim());
    const goesOn = before?.matches(".formula") && block.matches("p") && /^[a-z]/.test(block.textContent);
    const introduces = before?.matches("p") && before.textContent.length < 160 && block.matches(".snippet");
    if ((unfinished || goesOn || introduces) && !block.matches("figure")) runs.at(-1).push(block);
    else runs.push([block]);
  }
  return runs;
}

export function addTopic(deck, { title, blocks }) {
  let body;
  for (const run of runsOf(blocks)) {
    const alone = run[0].matches("figure");
    if (!alone) body?.append(...run);
    if (alone || !body || scaleOf(body) < SQUEEZE) (body = addSlide(deck, title)).append(...run);
    if (alone) body = undefined;
  }
}
