// Times, counts and lists, worded as the command line words them.

export const DAY = 86400;

/** @param {number} seconds */
export function timeOfDay(seconds) {
  const clock = new Date((((seconds % DAY) + DAY) % DAY) * 1000).toISOString().slice(11, 19);
  return clock.replace(/:00$/, "");
}

/** @param {number} seconds */
export const moment = (seconds) => `day ${Math.floor(seconds / DAY) + 1} ${timeOfDay(seconds)}`;

/** @param {number} number @param {string} one */
export function count(number, one, many = `${one}s`) {
  return `${number.toLocaleString("en")} ${number === 1 ? one : many}`;
}

/** @param {number} share */
export const percent = (share) => `${Math.round(share * 100)}%`;

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string} text @param {number} most */
export function shortened(text, most) {
  const letters = [...text];
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trimEnd()}…`
    : text;
}

/** A, B, and after Z, AA. @param {number} number @returns {string} */
export function letter(number) {
  const last = String.fromCharCode(65 + (number % 26));
  return number < 26 ? last : letter(Math.floor(number / 26) - 1) + last;
}

/** @type {Record<string, string>} */
const BASES = {
  kin: "family",
  employer: "through work",
  faction: "in one faction",
  acquaintance: "an acquaintance",
  meetings: "from meeting",
  opinion: "only an opinion",
};

/** What a tie rests on. @param {{basis: string}} tie */
export const basisOf = ({ basis }) => BASES[basis] ?? basis;
