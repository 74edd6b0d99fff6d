// A task's drafts in localStorage, which are only ever added to.
//
// A page that is typed in gets a key of its own, `pushdown playground: TASK #ID`, and no other page
// writes that. `TASK` has no number, and is empty for free play. The value has the text of each edited
// file, and the last good text of each:
//
//     {"format": 1, "time": 1798761600000, "edits": {"flow": "..."}, "good": {"flow": "..."}}
//
// The key `pushdown playground: TASK` is read too. It has `{"format": 1, "drafts": [...]}`, the latest first.
const format = 1;

const isTexts = (texts) => texts instanceof Object && Object.values(texts).every((text) => typeof text === "string");
const isDraft = (draft) => isTexts(draft?.edits) && isTexts(draft.good);
const textOf = (draft) => JSON.stringify(draft.edits, Object.keys(draft.edits).sort());
export const isSame = (a, b) => textOf(a) === textOf(b);
export const noDraft = { edits: {}, good: {} };

export function makeDrafts(task) {
  const listKey = `pushdown playground: ${task}`, prefix = `${listKey} #`;
  const ownId = crypto.getRandomValues(new Uint32Array(2)).join("-");

  function valueOf(key) {
    try {
      const value = JSON.parse(localStorage.getItem(key));
      return value.format === format ? value : {};
    } catch {
      return {};
    }
  }

  // One at a time, so that a search can stop early. A browser that blocks the storage has none.
  function* stored() {
    try {
      for (const key of Object.keys(localStorage).filter((key) => key.startsWith(prefix))) {
        const draft = { ...valueOf(key), id: key.slice(prefix.length) };
        if (isDraft(draft)) yield draft;
      }
      yield* (valueOf(listKey).drafts ?? []).map((draft, place) => ({ ...draft, time: -place, id: `listed-${place}` })).filter(isDraft);
    } catch {}
  }

  const all = () => [...stored()].sort((a, b) => b.time - a.time); // the latest first

  // Those that are worth going to: each has some edit, and none is like a later one.
  function choices() {
    const seen = new Set([textOf(noDraft)]);
    return all().filter((draft) => !seen.has(textOf(draft)) && seen.add(textOf(draft)));
  }

  return {
    ownId,
    withId: (id) => all().find((draft) => draft.id === id),
    like: (draft) => all().find((other) => isSame(other, draft)),
    latest: () => choices()[0],
    hasOtherThan(draft) {
      for (const other of stored()) if (!isSame(other, draft) && !isSame(other, noDraft)) return true;
      return false;
    },
    // The next older one, and after the oldest the latest. There is none if this is the only one.
    after(draft) {
      const drafts = choices(), next = drafts[(drafts.findIndex((other) => isSame(other, draft)) + 1) % drafts.length];
      return next && !isSame(next, draft) ? next : undefined;
    },
    // Throws if the browser refuses.
    save: (draft) => localStorage.setItem(prefix + ownId, JSON.stringify({ format, time: Date.now(), ...draft })),
  };
}
