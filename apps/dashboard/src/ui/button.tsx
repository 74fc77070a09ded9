import type { LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";

interface Props extends ComponentProps<"button"> {
  tone?: "plain" | "primary" | "danger" | "quiet" | "link";
  icon?: LucideIcon;
  /** Ignores presses but, unlike `disabled`, keeps the keyboard's place. */
  busy?: boolean;
}

export function Button({ tone = "plain", icon: Icon, busy, children, onClick, ...rest }: Props) {
  return (
    <button
      type="button"
      className={tone === "link" ? "link" : `button ${tone}`}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
