import { Check, Copy } from "lucide-react";
import { type ComponentProps, useEffect, useState } from "react";
import { Button } from "./button.tsx";

const LABELS = { idle: "Copy", copied: "Copied", refused: "Select it to copy" };

interface Props {
  text: string;
  /** What is copied, for screen readers. */
  what: string;
  tone?: ComponentProps<typeof Button>["tone"];
}

export function CopyButton({ text, what, tone = "quiet" }: Props) {
  const [state, setState] = useState<keyof typeof LABELS>("idle");
  useEffect(() => {
    if (state === "idle") return;
    const timer = setTimeout(() => setState("idle"), 2000);
    return () => clearTimeout(timer);
  }, [state]);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setState("copied");
    } catch {
      // Browsers offer no clipboard to a page on plain http.
      setState("refused");
    }
  }
  return (
    <Button tone={tone} icon={state === "copied" ? Check : Copy} onClick={copy}>
      <span aria-live="polite">{LABELS[state]}</span>
      <span className="visually-hidden"> {what}</span>
    </Button>
  );
}

export function Copyable({ text, what }: Props) {
  return (
    <div className="copyable">
      <code>{text}</code>
      <CopyButton text={text} what={what} />
    </div>
  );
}
