// Marks the section being read in the table of contents.

const links = [...document.querySelectorAll(".md-sidebar--secondary a")];
const passed = (link) => document.getElementById(link.hash.slice(1))?.getClientRects()[0]?.top < 120; // a hidden heading has no box

function mark() {
  const current = links.findLast(passed);
  for (const link of links) link.classList.toggle("md-nav__link--active", link === current);
}

addEventListener("scroll", mark, { passive: true });
