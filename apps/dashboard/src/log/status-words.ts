import { isOutcome, STANDING_NAMES, STANDINGS, type Standing } from "../ui/status.tsx";

const asWord = (text: string) => text.trim().toLowerCase().replace(/[ -]/g, "_");
const wordFor = (standing: Standing) => asWord(STANDINGS[standing].label);

const meaningOf = (word: string) =>
  STANDING_NAMES.filter((name) => [name, wordFor(name), isOutcome(name) && "success"].includes(word));

/** An address may use the words on screen or the API's. */
export function readStatusWords(text: string): { standings: Standing[]; unknown: string[] } {
  const words = text.split(",").map(asWord).filter(Boolean);
  const meant = words.flatMap(meaningOf);
  return {
    standings: STANDING_NAMES.filter((name) => meant.includes(name)),
    unknown: words.filter((word) => meaningOf(word).length === 0),
  };
}

export const writeStatusWords = (standings: Standing[]) => standings.map(wordFor).join();
