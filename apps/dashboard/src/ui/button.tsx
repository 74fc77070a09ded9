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
      // The second click of a double click would act again, or on whatever has taken the button's place.
      onClick={(event) => (busy || event.detail > 1 ? event.preventDefault() : onClick?.(event))}
      {...rest}
    >
      {Icon && <Icon />}
      {children}
    </button>
  );
}
