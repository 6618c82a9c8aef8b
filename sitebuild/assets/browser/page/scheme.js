// The colours follow the system, unless the reader has switched to the other scheme.
import { record } from "../storage.js";

const choice = record("scheme", 1); // partials/header.html reads it too
const dark = matchMedia("(prefers-color-scheme: dark)");
const button = document.querySelector(".md-header .scheme");
const system = () => (dark.matches ? "slate" : "default");
const current = () => choice.read() ?? system();

function apply() {
  // Setting it to what it already is would restyle the whole page.
  if (document.body.dataset.mdColorScheme !== current()) document.body.dataset.mdColorScheme = current();
  button.title = button.ariaLabel = `Switch to the ${current() === "slate" ? "light" : "dark"} scheme`;
}

button.addEventListener("click", () => {
  const wanted = current() === "slate" ? "default" : "slate";
  if (wanted === system()) choice.remove();
  else choice.write(wanted);
  apply();
});
dark.addEventListener("change", apply);
addEventListener("storage", apply);
addEventListener("pageshow", apply);
apply();
