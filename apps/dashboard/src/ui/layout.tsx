import { ChevronLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Link } from "wouter";

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · anyhook-relay`;
  }, [title]);
}

interface PageProps {
  title: string;
  badge?: ReactNode;
  lead?: ReactNode;
  back?: { href: string; label: string };
  actions?: ReactNode;
  /** For pages of data. The others keep to a width that is easy to read. */
  wide?: boolean;
  children: ReactNode;
}

export function Page({ title, badge, lead, back, actions, wide, children }: PageProps) {
  useTitle(title);
  return (
    <div className={wide ? "page wide" : "page"}>
      <header className="page-header">
        <div>
          {back && (
            <Link className="back" href={back.href}>
              <ChevronLeft />
              {back.label}
            </Link>
          )}
          <div className="row">
            <h1>{title}</h1>
            {badge}
          </div>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children}
    </div>
  );
}

interface CardProps {
  title: string;
  lead?: ReactNode;
  actions?: ReactNode;
  /** For tables and lists, which run to the card's edges. */
  flush?: boolean;
  children?: ReactNode;
}

export function Card({ title, lead, actions, flush, children }: CardProps) {
  return (
    <section className="card">
      <header className="card-header">
        <div>
          <h2>{title}</h2>
          {lead && <p className="muted">{lead}</p>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </header>
      {children && <div className={flush ? "card-flush" : "card-body stack"}>{children}</div>}
    </section>
  );
}

/** Where a table is too wide, as with enlarged text, it scrolls, and neither breaks its words nor loses a column. */
export function Table({ className = "", children }: { className?: string; children: ReactNode }) {
  return (
    <div className="table-frame">
      <table className={`table ${className}`}>{children}</table>
    </div>
  );
}

export function Fact({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}
