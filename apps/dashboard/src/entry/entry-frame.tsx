import type { ReactNode } from "react";
import { Brand } from "../shell/brand.tsx";
import { ThemeButton } from "../shell/theme-button.tsx";
import { useTitle } from "../ui/layout.tsx";

interface Props {
  title: string;
  wide?: boolean;
  link?: ReactNode;
  children: ReactNode;
}

/** The frame of the pages that come before the dashboard. */
export function EntryFrame({ title, wide, link, children }: Props) {
  useTitle(title);
  return (
    <div className="entry">
      <header>
        <Brand href="/" />
        <div className="row">
          <ThemeButton />
          {link}
        </div>
      </header>
      <main className={wide ? "front stack" : "entry-card card stack"}>{children}</main>
    </div>
  );
}
