import { BookOpen } from "lucide-react";
import { Link, useLocation } from "wouter";
import { useAccounts } from "../access/open-account.tsx";
import { useCan } from "../access/rights.tsx";
import { SignOutButton } from "../access/sign-out-button.tsx";
import { chosenAccount } from "../access/stored.ts";
import { useSession } from "../api/queries.ts";
import { BASE_PATH } from "../base-path.ts";
import { Brand } from "./brand.tsx";
import { SECTIONS, sectionAt } from "./sections.ts";
import { ThemeButton } from "./theme-button.tsx";

export function Sidebar() {
  const [path, navigate] = useLocation();
  const { accounts, current } = useAccounts();
  const user = useSession().data?.user;
  const section = sectionAt(path);
  const can = useCan();

  return (
    <header className="sidebar">
      <Brand href="/dashboard" />
      <select
        aria-label="Account"
        value={current?.id}
        onChange={(event) => {
          // The filters, app or event in the address belong to the account being left.
          navigate(section?.href ?? "/dashboard");
          chosenAccount.set(event.target.value);
        }}
      >
        {accounts.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
      <nav aria-label="Sections">
        {SECTIONS.filter(({ needs }) => can(...needs)).map(({ href, label, icon: Icon }) => (
          <Link key={href} href={href} aria-current={href === section?.href ? "page" : undefined}>
            <Icon />
            {label}
          </Link>
        ))}
        <a className="reference" href={`${BASE_PATH}/openapi.json`}>
          <BookOpen />
          OpenAPI
        </a>
      </nav>
      <div className="sidebar-footer">
        <span className="truncate muted">{user?.email ?? <Link href="/dashboard/sign-in">Sign in</Link>}</span>
        <ThemeButton />
        {user && <SignOutButton compact />}
      </div>
    </header>
  );
}
