// Material's menu is check boxes and labels. This gives it a keyboard.

const drawer = document.getElementById("__drawer");
const opener = document.querySelector(".md-header [for=__drawer]");
const menu = document.querySelector(".md-sidebar--primary");
const labels = [opener, ...menu.querySelectorAll("label.md-nav__link, label.md-nav__title:not([for=__drawer])")];
const isShown = (element) => element.checkVisibility({ visibilityProperty: true });

function centre(entry, pane) {
  pane.scrollTop += entry.getBoundingClientRect().top - pane.getBoundingClientRect().top - pane.clientHeight / 2;
}

function update() {
  for (const label of labels) label.ariaExpanded = label.control.checked;
  // In the drawer, one panel covers another.
  if (drawer.checked && !(menu.contains(document.activeElement) && isShown(document.activeElement))) {
    const shown = [...menu.querySelectorAll(".md-nav__link")].filter(isShown);
    const link = shown.find((link) => link.matches(".md-nav__link--active")) ?? shown[0];
    if (!link) return;
    link.focus({ preventScroll: true });
    centre(link, link.closest(".md-nav__list"));
  }
}

function close() {
  drawer.checked = false;
  update();
}

for (const label of labels) {
  Object.assign(label, { role: "button", tabIndex: 0 });
  if (!label.textContent.trim()) label.ariaLabel ??= label.parentElement.textContent.trim();
  label.control.addEventListener("change", update);
  label.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    label.click();
  });
}
menu.addEventListener("click", ({ target }) => target.closest("a") && close());
document.addEventListener("focusin", ({ target }) => drawer.checked && !menu.contains(target) && close());
document.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape" || !drawer.checked) return;
  close();
  opener.focus();
});
update();

// Beside the page, a long menu starts at this page's entry.
const entry = menu.querySelector("a.md-nav__link--active");
if (entry && !isShown(opener)) centre(entry, menu.querySelector(".md-sidebar__scrollwrap"));
