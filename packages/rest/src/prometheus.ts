export const PROMETHEUS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

export type Sample = [value: number, labels?: Record<string, string>];

/** JSON escapes a backslash, a quote and a line break as Prometheus does, and a label holds no other control character. */
function labelText(labels: Record<string, string>): string {
  const pairs = Object.entries(labels).map(([name, value]) => `${name}=${JSON.stringify(value)}`);
  return pairs.length > 0 ? `{${pairs.join(",")}}` : "";
}

export function gaugeText(name: string, help: string, samples: Sample[]): string {
  const lines = samples.map(([value, labels = {}]) => `anyhook_${name}${labelText(labels)} ${value}\n`);
  return `# HELP anyhook_${name} ${help}\n# TYPE anyhook_${name} gauge\n${lines.join("")}`;
}
