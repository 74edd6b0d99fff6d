// Mends four things in the theme's search.

// The index has the parts of a name such as fsm::Raises or flow.toml, and a result must have all of
// them. A file with that very name comes first: render.py spells its title in character codes.
function termsFor(word) {
  const parts = word.split(/[-:.,/=()[\]{}<>"*^~\\]/).map((part) => part.replace(/^\W+|\W+$/g, "")).filter(Boolean);
  if (parts.length < 2) return parts;
  const title = Array.from(word.split("/").pop(), (character) => `x${character.codePointAt(0).toString(16)}`).join(";&#");
  return [title, ...parts.map((part) => `+${part}`)];
}
window.__search = { transform: (query) => query.split(/\s+/).flatMap(termsFor).join(" ") }; // the theme looks for this

// The theme searches only when a key is released, which pasting on a phone doesn't do.
document.forms.search.query.addEventListener("input", ({ target }) => target.dispatchEvent(new Event("keyup")));

// A phone opens its keyboard only for a field that takes the focus during the tap.
document.querySelector(".md-header__button[for=__search]").addEventListener("click", (event) => {
  event.preventDefault();
  document.querySelector("[data-md-toggle=search]:not(:checked)")?.click();
  document.forms.search.query.focus();
});

// On a phone, the theme locks the page under the results, and then scrolls back to where it was.
// That would undo the jump to a result on the same page.
document.querySelector(".md-search-result").addEventListener("click", ({ target }) => {
  if (!target.closest("a")) return;
  document.body.removeAttribute("data-md-state");
  document.body.style.top = "";
  document.querySelector("[data-md-toggle=search]:checked")?.click();
});
