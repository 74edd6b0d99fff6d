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
export const isSame = (a, b) => [...Object.keys(a.edits), ...Object.keys(b.edits)].every((name) => a.edits[name] === b.edits[name]);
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

  // The latest first.
  function all() {
    try {
      const own = Object.keys(localStorage).filter((key) => key.startsWith(prefix)).map((key) => ({ ...valueOf(key), id: key.slice(prefix.length) }));
      const listed = (valueOf(listKey).drafts ?? []).map((draft, place) => ({ ...draft, id: `listed-${place}` }));
      return [...own.sort((a, b) => b.time - a.time), ...listed].filter(isDraft);
    } catch {
      return [];
    }
  }

  // Those that are worth going to: each has some edit, and none is like a later one.
  const choices = () => all().filter((draft, place, drafts) =>
    !isSame(draft, noDraft) && drafts.findIndex((other) => isSame(other, draft)) === place);

  return {
    ownId,
    withId: (id) => all().find((draft) => draft.id === id),
    like: (draft) => all().find((other) => isSame(other, draft)),
    latest: () => choices()[0],
    // The next older one, and after the oldest the latest. There is none if this is the only one.
    after(draft) {
      const drafts = choices(), next = drafts[(drafts.findIndex((other) => isSame(other, draft)) + 1) % drafts.length];
      return next && !isSame(next, draft) ? next : undefined;
    },
    // Throws if the browser refuses.
    save: (draft) => localStorage.setItem(prefix + ownId, JSON.stringify({ format, time: Date.now(), ...draft })),
  };
}
