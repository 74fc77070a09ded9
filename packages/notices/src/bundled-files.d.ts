export function recordBundledFiles(build: string, paths: string[]): void;
export function bundledFiles(): string[];
