import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { bracketMatching, HighlightStyle, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { type Ref, useEffect, useEffectEvent, useImperativeHandle, useRef, useState } from "react";

const COLOURS = HighlightStyle.define([
  { tag: tags.keyword, color: "var(--code-key)" },
  { tag: [tags.string, tags.regexp], color: "var(--code-string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--code-literal)" },
  { tag: tags.comment, color: "var(--muted)" },
]);

const THEME = EditorView.theme({
  "&": { height: "100%" },
  "&.cm-focused": { outline: "2px solid var(--accent)", outlineOffset: "-2px" },
  ".cm-scroller": { fontFamily: "var(--mono)", fontVariantLigatures: "none", lineHeight: "1.6" },
  ".cm-content": { caretColor: "var(--text)", padding: "12px 0" },
  ".cm-gutters": { background: "var(--sunken)", color: "var(--muted)", border: "none" },
  ".cm-tooltip": { background: "var(--surface)", border: "1px solid var(--line-strong)" },
  // The library's own marks are data: images, which the content security policy refuses.
  ".cm-lintRange-error": { backgroundImage: "none", textDecoration: "underline wavy var(--code-fault)" },
  ".cm-lint-marker-error": { content: "normal", background: "var(--code-fault)", borderRadius: "50%", scale: "0.7" },
});

interface Props {
  /** What it starts with. It keeps its own text from then on, as a render can lag behind the typing. */
  initialCode: string;
  /** Replaces the text, in a way that can be undone. */
  ref?: Ref<{ replace(code: string): void }>;
  /** Absent for someone who may only read. */
  onChange?: (code: string) => void;
  fault?: { line: number; message: string };
}

export function CodeEditor({ initialCode, ref, onChange, fault }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const changed = useEffectEvent((text: string) => onChange?.(text));
  const [{ doc, isReadOnly }] = useState({ doc: initialCode, isReadOnly: !onChange });

  useEffect(() => {
    const element = frame.current as HTMLDivElement;
    // In a shadow root its styles are constructed, where in the page they would be a tag that the policy refuses.
    const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    const made = new EditorView({
      doc,
      root,
      parent: root,
      extensions: [
        [lintGutter(), lineNumbers(), EditorView.lineWrapping, THEME],
        [javascript(), syntaxHighlighting(COLOURS), indentOnInput(), bracketMatching()],
        [history(), keymap.of([...defaultKeymap, ...historyKeymap]), EditorState.readOnly.of(isReadOnly)],
        EditorView.contentAttributes.of({ "aria-label": "Script", tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
      ],
    });
    view.current = made;
    return () => made.destroy();
  }, [doc, isReadOnly]);

  useImperativeHandle(ref, () => ({
    replace: (insert) => view.current?.dispatch({ changes: { from: 0, to: view.current.state.doc.length, insert } }),
  }));

  const { line, message = "" } = fault ?? {};
  useEffect(() => {
    const editor = view.current as EditorView;
    const at = line && editor.state.doc.line(Math.min(line, editor.state.doc.lines));
    editor.dispatch(setDiagnostics(editor.state, at ? [{ from: at.from, to: at.to, severity: "error", message }] : []));
  }, [line, message]);

  return <div ref={frame} className="code-editor" />;
}
