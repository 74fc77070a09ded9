import { spawnSync } from "node:child_process";

export function refuse(reason: string): never {
  console.error(reason);
  process.exit(2);
}

export function countOf(flag: string, text: string): number {
  const count = Number(text);
  return Number.isInteger(count) && count > 0 ? count : refuse(`--${flag} must be a whole number above 0.`);
}

export function requireProgram(name: string, advice = `On Debian: apt-get install ${name}`): void {
  if (spawnSync(name, ["--version"]).error) refuse(`This needs ${name}. ${advice}`);
}
