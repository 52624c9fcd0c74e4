// A longer text is compared by its start.
const MAX_LENGTH = 300;

/** @type {(letter: string) => boolean} */
const isDigit = (letter) => letter >= "0" && letter <= "9";
/** @type {(letter: string) => boolean} */
const isLetter = (letter) => (letter >= "a" && letter <= "z") || (letter >= "A" && letter <= "Z");

/** Returns a text with each number, and each word that has a digit, as one 0. @type {(text: string) => string} */
export const shapeOf = (text) => {
  let shape = "";
  let word = "";
  let counts = false;
  for (let i = 0; i < text.length && i < MAX_LENGTH; i++) {
    counts ||= isDigit(text[i]);
    if (isDigit(text[i]) || isLetter(text[i])) word += text[i];
    else {
      shape += (counts ? "0" : word) + text[i];
      word = "";
      counts = false;
    }
  }
  return shape + (counts ? "0" : word);
};
