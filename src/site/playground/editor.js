// An editor for each machine's file, each with its own undo, and the checker's marks.
import { StreamLanguage, forceParsing, syntaxHighlighting } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, basicSetup } from "codemirror";

export function makeEditor({ parent, machine, text, onEdit }) {
  const view = new EditorView({
    parent,
    state: EditorState.create({
      doc: text,
      extensions: [
        basicSetup, StreamLanguage.define(toml), lintGutter(), EditorView.lineWrapping,
        syntaxHighlighting(classHighlighter), // so the style sheet has the colours, light and dark
        EditorView.contentAttributes.of({ "aria-label": `${machine}.toml` }),
        EditorView.updateListener.of((update) => update.docChanged && onEdit()),
      ],
    }),
  });
  forceParsing(view, view.state.doc.length, 1000); // or its colours wait until the game leaves the browser idle
  const lineAt = (number) => view.state.doc.line(Math.min(Math.max(number, 1), view.state.doc.lines));
  let marked;

  return {
    text: () => view.state.doc.toString(),
    focus: () => view.focus(),
    goTo(number) {
      const { from, to } = lineAt(number);
      view.dispatch({ selection: { anchor: to } });
      // Its lines have no heights until it is in sight, which on a phone is further down the page.
      const sight = new IntersectionObserver((changes) => {
        if (!changes.at(-1).isIntersecting) return;
        sight.disconnect();
        view.dispatch({ effects: EditorView.scrollIntoView(from, { y: "center" }) });
      }, { threshold: 0.6 });
      sight.observe(view.dom);
    },
    mark(findings) {
      if (findings === marked) return;
      marked = findings;
      const marks = findings.filter(({ line }) => line > 0).map(({ line, level, message }) =>
        ({ from: lineAt(line).from, to: lineAt(line).to, severity: level, message }));
      view.dispatch(setDiagnostics(view.state, marks));
    },
  };
}
