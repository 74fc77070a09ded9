import { figure } from "../output.ts";
import { CONTENDERS } from "./contenders.ts";
import { type Measure, type Results, spreadOf } from "./report.ts";

const WIDTH = 720;
const LABEL_WIDTH = 150;
const LONGEST_BAR = 490;
const ROW_HEIGHT = 26;

/** Bars for the medians, with a line from the least run to the most. */
export function chart(results: Results, ratePerS?: number): string {
  const panels: [Measure, string][] = [["deliveredPerS", "Events delivered a second (more is better)"]];
  if (ratePerS)
    panels.push(["endToEndP99Ms", `End to end at ${ratePerS} a second: 99th percentile in ms (less is better)`]);

  const shapes: string[] = [];
  let y = 0;
  for (const [measure, title] of panels) {
    y += ROW_HEIGHT + 8;
    shapes.push(`<text x="16" y="${y}" font-weight="bold">${title}</text>`);
    const bars = [...results.keys()]
      .filter((name) => name !== "relay-bucket")
      .flatMap((name) => {
        const spread = spreadOf(results, name, measure);
        return spread ? { name, ...spread } : [];
      });
    const longest = Math.max(...bars.map(({ most }) => most));
    const length = (value: number) => Math.round((value / longest) * LONGEST_BAR);
    for (const { name, median, least, most } of bars) {
      y += ROW_HEIGHT;
      const colour = name.startsWith("relay") ? "#3b82f6" : "#b6bcc6";
      shapes.push(
        `<text x="16" y="${y}">${CONTENDERS[name].title}</text>`,
        `<rect x="${LABEL_WIDTH}" y="${y - 14}" width="${length(median)}" height="18" fill="${colour}"/>`,
        `<path d="M${LABEL_WIDTH + length(least)} ${y - 5}H${LABEL_WIDTH + length(most)}" stroke="#111"/>`,
        `<text x="${LABEL_WIDTH + length(most) + 8}" y="${y}">${figure(median)}</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + 20}" font-family="sans-serif" font-size="13">`,
    "<title>The relay beside its alternatives</title>",
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
