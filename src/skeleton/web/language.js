// The page's own words, in the player's language. Once the game runs, it says which that is.
let words = {};
const say = (english) => (words[english] || english).replace("{game}", () => document.title);

function setLanguage(code) {
  words = translations[code] ?? {};
  document.documentElement.lang = code;
  for (const each of document.querySelectorAll("[data-says]")) each.textContent = say(each.dataset.says);
  for (const each of document.querySelectorAll("[data-label]")) each.setAttribute("aria-label", each.title = say(each.dataset.label));
}

// These two follow platform::standard_code and engine::Languages::find.
const standardCode = (code) => code.toLowerCase().replaceAll("_", "-").replace(/[.@].*/, "").replace(/^no\b/, "nb")
  .replace(/^zh(?=-(tw|hk|mo)\b)/, "zh-hant").replace(/^zh\b(?!-han)/, "zh-hans");
function findLanguage(wish) {
  const parts = standardCode(wish).split("-"), codes = ["en", ...Object.keys(translations)];
  for (let count = parts.length; count >= (parts[0] === "zh" ? 2 : 1); --count) {
    const wanted = parts.slice(0, count).join("-");
    const found = codes.find((code) => standardCode(code) === wanted) ?? codes.find((code) => standardCode(code).startsWith(`${wanted}-`));
    if (found) return found;
  }
}

function firstLanguage() {
  const wishes = [...navigator.languages];
  try {
    const chosen = Object.keys(translations).length > 0 && localStorage.getItem(`${folder}settings.toml`)?.match(/^language = "(.*)"/m);
    if (chosen) wishes.unshift(chosen[1]);
  } catch {} // the game reports storage that is closed
  return wishes.map(findLanguage).find(Boolean) ?? "en";
}
setLanguage(firstLanguage());
