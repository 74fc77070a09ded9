import { Moon, Sun } from "lucide-react";
import { useLayoutEffect } from "react";
import { chosenTheme } from "../access/stored.ts";
import { Button } from "../ui/button.tsx";

export function ThemeButton() {
  const chosen = chosenTheme.useValue();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? "system";
  }, [chosen]);

  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const other = (chosen ?? system) === "dark" ? "light" : "dark";
  return (
    <Button
      tone="quiet"
      icon={other === "dark" ? Moon : Sun}
      aria-label={`Use the ${other} theme`}
      // Choosing what the system has goes back to following it.
      onClick={() => chosenTheme.set(other === system ? null : other)}
    />
  );
}
