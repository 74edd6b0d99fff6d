// Light or dark, for the pages and the playground: the reader's choice, or else the system's.
// It is the first thing in a page's body, so the page is never drawn in the wrong colours.
// A choice that differs from the system's is in localStorage, as "light" or "dark".
{
  const key = "pushdown site: theme", system = matchMedia("(prefers-color-scheme: dark)");
  const systemTheme = () => system.matches ? "dark" : "light";

  function showTheme(theme) {
    document.documentElement.dataset.theme = theme;
    document.body.dataset.mdColorScheme = theme === "dark" ? "slate" : "default"; // Material's names
    dispatchEvent(new Event("themechange"));
  }

  function showChosenTheme() {
    try {
      showTheme(localStorage.getItem(key) ?? systemTheme());
    } catch {
      showTheme(systemTheme());
    }
  }

  showChosenTheme();
  system.addEventListener("change", showChosenTheme);
  addEventListener("pageshow", ({ persisted }) => persisted && showChosenTheme());
  addEventListener("click", ({ target }) => {
    if (!target.closest?.("#theme")) return;
    const theme = document.documentElement.dataset.theme === "dark" ? "light" : "dark";
    showTheme(theme);
    try {
      theme === systemTheme() ? localStorage.removeItem(key) : localStorage.setItem(key, theme);
    } catch {
      // The choice then lasts for this page only.
    }
  });
}
