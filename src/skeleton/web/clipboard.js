// A browser may refuse the clipboard, as it does in most frames. A dialog then lets the player do it.
let notice = "";

async function copy(text, ifCopied) {
  try {
    await navigator.clipboard.writeText(text);
    notice = ifCopied;
  } catch {
    element("#copying textarea").value = text;
    element("#copying").showModal();
    element("#copying textarea").select();
  }
}

async function share(text, ifCopied) {
  if (!Module.page.isForFingers() || !navigator.share) return copy(text, ifCopied);
  try {
    await navigator.share({ text });
  } catch (error) {
    if (error.name !== "AbortError") await copy(text, ifCopied); // that one is the player's "no"
  }
}

async function paste() {
  try {
    typed += await navigator.clipboard.readText();
  } catch {
    element("#pasting").showModal();
  }
}
element("#pasting textarea").addEventListener("input", ({ target }) => {
  typed += target.value;
  target.value = "";
  element("#pasting").close();
});

Object.assign(Module.page, {
  copy(text) { copy(text, ""); },
  share(text, ifCopied) { share(text, ifCopied); },
  paste() { paste(); },
  takeNotice() {
    const text = notice;
    notice = "";
    return text;
  },
});
