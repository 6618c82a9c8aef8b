// Runs axe's `rules`, sparing it what it cannot judge and the looks that it has `judged` before.
async ({ rules, judged }) => {
  const known = new Set(JSON.parse(judged));
  const all = (selector, root = document) => [...root.querySelectorAll(selector)];
  // axe gives no verdict on punctuation or on a single letter.
  const isWords = ({ nodeName, data }) => nodeName === "#text" && /\w/.test(data) && data.trim().length > 1;
  const hasWords = (element) => element.matches("input, select, textarea") || [...element.childNodes].some(isWords);

  const backdrops = new Map([[null, ""]]);
  function backdrop(element) {
    if (!backdrops.has(element)) {
      const { backgroundColor, opacity } = getComputedStyle(element);
      const layer = backgroundColor === "rgba(0, 0, 0, 0)" && opacity === "1" ? "" : `${backgroundColor} ${opacity}/`;
      backdrops.set(element, backdrop(element.parentElement) + layer);
    }
    return backdrops.get(element);
  }
  function look(element) {
    const { color, fontSize, fontWeight, textDecorationLine } = getComputedStyle(element);
    // axe passes over a control that is disabled or empty.
    const kind = [element.tagName, element.className, element.disabled, !element.value];
    return [kind, color, fontSize, fontWeight, textDecorationLine, backdrop(element)].join();
  }
  const linkLook = (link) => [look(link), look(link.parentElement), hasWords(link.parentElement)].join();
  function unjudged(elements, lookOf) {
    const visible = elements.filter((element) => element.checkVisibility({ visibilityProperty: true }));
    return new Map(visible.map((element) => [element, lookOf(element)]).filter(([, its]) => !known.has(its)));
  }

  // axe is told to skip the drawings, but would still walk their every stroke.
  for (const drawing of all("mjx-container > svg, .plot > svg, .glyphs")) drawing.replaceChildren();
  for (const spoken of all("mjx-assistive-mml")) spoken.remove();

  const looks = {
    "color-contrast": unjudged(all("body *").filter(hasWords), look),
    "link-in-text-block": unjudged(all("a[href], [role=link]"), linkLook),
  };
  for (const [id, elements] of Object.entries(looks)) {
    for (const element of all(`[data-${id}]`)) element.removeAttribute(`data-${id}`);
    for (const element of elements.keys()) element.setAttribute(`data-${id}`, "");
    axe.configure({ rules: [{ id, selector: `[data-${id}]` }] });
  }
  if (rules.every((id) => looks[id]?.size === 0)) return { faults: [], judged: [] };

  // Highlighting is most of a page's elements, and has only its colours to judge.
  const isToken = (element) =>
    element.matches("span:not([data-color-contrast])") && element.getAttributeNames().every((name) => ["class", "id"].includes(name));
  const plain = all("pre > code").filter((code) => all("*", code).every(isToken));
  const tokens = plain.map((code) => [...code.childNodes]);
  for (const code of plain) code.replaceChildren(code.textContent);
  const { violations, incomplete } = await axe.run(
    { exclude: [["mjx-container"], [".plot > svg"]] },
    { runOnly: rules, resultTypes: ["violations", "incomplete"], elementRef: true, selectors: false },
  );
  plain.forEach((code, at) => code.replaceChildren(...tokens[at]));

  const undecided = new Set(incomplete.flatMap(({ nodes }) => nodes.map(({ element }) => element)));
  const decided = Object.values(looks).flatMap((elements) => [...elements].filter(([element]) => !undecided.has(element)));
  return {
    faults: violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 200)}`),
    judged: decided.map(([, its]) => its),
  };
}
